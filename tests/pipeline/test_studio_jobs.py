"""The studio's jobs, asked for as its page does: they are ingest's, and nothing is lost or overwritten."""

import io
import re
import subprocess
import tomllib
import zipfile

import pytest

from devtools.figures import animated, idle, run, slash
from devtools.studio_client import StudioClient
from pipeline.cast.options import IngestOptions
from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.ingest import ingest
from pipeline.gltf.codecs import khronos_errors
from pipeline.gltf.read import read_glb
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.project.reading import read_flat
from pipeline.site.build import build_site
from pipeline.studio.page import STRINGS
from pipeline.studio.server import serving_studio
from pipeline.support.files import files_under, read_files
from pipeline.support.resources import GAME_JS, PACKAGE, TEMPLATES

FIGURE = write_glb(animated(idle(), run(), slash("slash", 5, 2)))
NEW = {"uploads": [0]}


@pytest.fixture
def started(monkeypatch):
    """The studio's worker processes."""
    processes, start = [], subprocess.Popen

    def record(command, **options):
        process = start(command, **options)
        processes.extend([process] if "pipeline.studio.worker" in command else [])
        return process

    monkeypatch.setattr(subprocess, "Popen", record)
    return processes


@pytest.fixture
def studio(warm_project, started):
    with serving_studio(warm_project, {}) as address, StudioClient(address) as client:
        yield client
    assert all(process.poll() is not None for process in started)


def test_saving_writes_what_ingest_does_and_nothing_changes_before(project, studio, stored, export, tmp_path):
    before, work = stored(), studio.bring({"figure.glb": FIGURE})
    choices = NEW | {"name": "Rex", "height": 4, "facing": 0, "claw": "slash@1.7-2.6"}
    studio.job("bake", work=work, choices=choices | {"claw": "slash@1.2-2.3"})
    baked = studio.job("bake", work=work, choices=choices)["result"]
    assert baked["roles"]["claw"]["contact"] == pytest.approx(2, abs=0.1)
    source = studio.job("source", work=work, choices=choices)["result"]
    assert [clip["selector"] for clip in source["clips"]] == ["idle", "run", "slash"]
    rigged = studio.get(studio.job("glb", work=work, choices=choices)["result"]["address"]).content
    assert b"meshopt" not in rigged
    assert khronos_errors(rigged) == []
    assert [clip.name for clip in read_glb(rigged, "rigged").clips] == ["idle", "run", "claw"]
    assert (stored(), project.dist_dir.exists()) == (before, False)

    assert "result" in studio.job("save", work=work, choices=choices, quick=True)
    twin = create_project(tmp_path / "twin")
    flags = {"name": "Rex", "height": 4.0, "facing": "+z", "claw": "slash@1.7-2.6", "quick": True}
    made = ingest(twin, IngestOptions((export(FIGURE),), **flags))
    assert read_files(project.assets_dir) == read_files(twin.assets_dir)
    assert studio.get(baked["model"]).content == made.character.model.read_bytes()
    assert studio.get("overview").json()["works"] == []


def test_an_edit_made_meanwhile_is_noticed_and_then_kept_with_its_comment(project, studio):
    opened, recipe = studio.begin("bolt"), project.characters_dir / "bolt" / "character.toml"
    work, first = opened["id"], opened["history"]["steps"][0]
    mine = first | {"height": 3.5, "idle": "supplied"}
    studio.put(f"works/{work}", json={"steps": [first, mine], "position": 1}).raise_for_status()
    edited = recipe.read_text(encoding="utf-8").replace('en = "Bolt"', 'en = "Volt"  # Theirs')
    recipe.write_text(edited, encoding="utf-8")

    assert studio.job("save", work=work, choices=mine, quick=True)["refusal"]["code"] == "changed-meanwhile"
    assert recipe.read_text(encoding="utf-8") == edited
    merged = studio.post(f"works/{work}/catch-up").json()["history"]["steps"][-1]
    saved = studio.job("save", work=work, choices=merged, quick=True)["result"]
    assert "preview-outdated" in [warning["code"] for warning in saved["warnings"]]
    assert '"Volt"  # Theirs' in recipe.read_text(encoding="utf-8")
    assert tomllib.loads(recipe.read_text(encoding="utf-8"))["height"] == 3.5


def test_a_cancelled_or_crashed_save_changes_nothing_and_the_studio_goes_on(studio, started, stored):
    before, work = stored(), studio.bring({"figure.glb": FIGURE})

    def interrupted(interrupt):
        messages = studio.messages("1", "save", work=work, choices=NEW, quick=True)
        assert "phase" in next(messages)
        interrupt()
        return list(messages)[-1]

    assert interrupted(lambda: studio.delete("jobs/1")) == {"cancelled": True}
    assert interrupted(lambda: started[-1].kill())["refusal"]["code"] == "crashed"
    assert stored() == before
    assert studio.job("bake", work=work, choices=NEW)["result"]["plan"] == "biped"


def test_the_roster_is_edited_and_the_zip_is_the_site_that_a_build_makes(project, studio):
    for job, request in [
        ("arrange", {"order": ["bolt", "munch", "bongo"]}),
        ("arrange", {"character": "bolt"}),
        ("rename", {"character": "bolt", "choices": {"name": "Volt"}}),
        ("remove", {"character": "munch"}),
        ("restore", {"character": "munch.1"}),
    ]:
        assert studio.job(job, **request) == {"result": None}
    listed = studio.get("overview").json()
    assert [card["name"] for card in listed["roster"]] == ["Volt", "Bongo", "Munch"]
    assert (listed["default"], [copy["copy"] for copy in listed["kept"]]) == ("bolt", ["munch.1"])
    assert "changed meanwhile" in studio.job("arrange", order=["bolt", "munch"])["refusal"]["text"]

    archive = zipfile.ZipFile(io.BytesIO(studio.get(studio.job("zip")["result"]["address"]).content))
    assert not project.dist_dir.exists()
    assert {name: archive.read(name) for name in archive.namelist()} == build_site(
        Project(project.root), GAME
    ).files


def test_every_string_that_the_page_names_is_there_in_both_languages():
    def text_of(*folders):
        files = (file for folder in folders for file in files_under(folder))
        return "".join(
            file.read_text(encoding="utf-8") for file in files if file.suffix in (".ts", ".py", ".jinja")
        )

    english, chinese = (read_flat(STRINGS / f"{language}.toml") for language in ("en", "zh-Hans"))
    assert english.keys() == chinese.keys()
    tables = "|".join({key.partition(".")[0] for key in english})
    named = set(
        re.findall(
            rf'"((?:{tables})\.[\w-]*[a-z])"', text_of(GAME_JS / "src" / "studio", TEMPLATES / "studio")
        )
    )
    codes = set(re.findall(r'(?:warn|warn_if_played|Finding)\(\s*(?:\w+, )?"([a-z-]+)"', text_of(PACKAGE)))
    assert min(len(named), len(codes)) > 50
    # The studio neither builds an older recipe nor writes the file that `rig` does.
    headings = {f"finding.{code}" for code in codes - {"remade", "plinth-apart"}}
    assert sorted((named | headings) - english.keys()) == []
