"""The pipeline serves a game that it has never heard of."""

import json
import subprocess
import sys
import zipfile
from dataclasses import dataclass, replace

import pytest
from typer.testing import CliRunner

from devtools.figures import animated, idle, run, slash
from pipeline.cast.attempt import attempt
from pipeline.cast.cached import load_character
from pipeline.cast.contract import contract_faults
from pipeline.cast.options import IngestOptions
from pipeline.cast.profile import Budget, Profile
from pipeline.cast.shipping import load_roster, ship
from pipeline.cli import app_for
from pipeline.cli.games import GAMES, ROOT_GAME
from pipeline.gltf.pose import clip_span, rest_pose
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.project import Project
from pipeline.rig.roles import ClipRole
from pipeline.site.build import build_site
from pipeline.site.game import Content, Game
from pipeline.support.files import read_files, write_files
from pipeline.support.resources import DEFAULTS
from tests.pipeline.editing import rebuilt, retitle, shipped_data


@dataclass(frozen=True)
class Spells:
    count: int


PROFILE = Profile(
    roles=(
        ClipRole("wait", "idle"),
        ClipRole("cast", "blow", 0.9, ("spell",)),
        ClipRole("poke", "blow", 0.3),
    ),
    budget=Budget(triangles=20_000, texture_side=32, kilobytes=400),
    finish=lambda model, recipe, notes: (2.0, Spells(len(model.clips) - 1)),
    details=Spells,
    settings=None,
)
SOURCES = {
    "main.ts": b'import { greeting } from "#data";\ndocument.title = greeting;\n',
    "templates/index.html.jinja": b'{% include "head.html.jinja" %}<script src="{{ script }}"></script>',
    "locales/en.toml": b'[language]\nname = "English"\n'
    b'[page]\ntitle = "Tiny"\ndescription = "Small"\nnot_found = "Gone"\nback = "Back"\n',
}


def content(project, locales, output, progress):
    cast, warnings = load_roster(project, PROFILE, locales.strings, progress)
    return Content(
        {"greeting": "hello", "hero": ship(output, project, cast[0], locales.strings)}, warnings=warnings
    )


def test_a_profile_has_its_own_roles_budget_and_finish(project, export, stored):
    source, before = export(animated(idle(), run(), slash(), slash("Spell_A"))), stored()
    with attempt(project, PROFILE, IngestOptions((source,)), lambda _: None) as tried:
        wizard = tried.character
    model = read_model(wizard.model)
    assert [choice.source for choice in wizard.baked.choices] == ["idle", "Spell_A", "slash"]
    assert contract_faults(wizard.model.read_bytes(), ["wait", "cast", "poke"]) == []
    assert [clip_span(clip)[1] for clip in model.clips] == pytest.approx([2, 0.9, 0.3], abs=0.002)
    assert surface_of(model).posed(rest_pose(model))[..., 1].max() == pytest.approx(2, abs=0.01)
    assert (wizard.details, wizard.baked.after.texture_side, wizard.baked.run_speed) == (Spells(2), 32, None)
    assert stored() == before, "an attempt changes nothing"


def test_a_role_that_a_character_has_no_clip_for_is_supplied(project):
    choices = load_character(project, PROFILE, "bolt").baked.choices
    assert [choice.source for choice in choices] == ["preset:idle", "preset:slash", None]


def test_a_second_game_is_built_into_a_subfolder_and_neither_harms_the_other(built_project, tmp_path):
    write_files(SOURCES, tmp_path)
    game = Game(tmp_path / "main.ts", tmp_path / "templates", tmp_path / "locales", content, "tiny")
    write_files({"tiny/en.toml": b'[page]\ntitle = "Teeny"'}, built_project.locales_dir)
    (built_project.assets_dir / "site.toml").write_text('public_url = "https://toys.example/play"')
    first = read_files(built_project.dist_dir)
    tiny = build_site(Project(built_project.root), game)
    in_folder = {f"tiny/{name}": content for name, content in tiny.files.items()}
    assert read_files(built_project.dist_dir) == first | in_folder
    assert b"<title>Teeny</title>" in tiny.files["index.html"]

    data = shipped_data(tiny)
    assert (list(data["strings"]), len(data["strings"]["en"])) == (["en"], 5)
    assert (data["hero"]["height"], data["site"]["publicUrl"]) == (2, "https://toys.example/play/tiny/")
    assert data["hero"]["model"].partition("?")[0] in json.loads(tiny.files["version.json"])["files"]
    assert not {"tuning", "roster"} & data.keys()

    retitle(built_project, "Changed")
    assert rebuilt(built_project).files | in_folder == read_files(built_project.dist_dir)


def test_the_cast_and_the_builder_load_no_game():
    script = (
        "import sys, pipeline.cast.attempt, pipeline.cast.bake, pipeline.site.assemble;"
        "print([n for n in sys.modules if n.startswith(('pipeline.games', 'trimesh', 'pygltflib'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=DEFAULTS, text=True).strip() == "[]"


def test_the_commands_build_one_game_or_all_that_are_listed(built_project, tmp_path, monkeypatch):
    write_files(SOURCES, tmp_path)
    game = Game(tmp_path / "main.ts", tmp_path / "templates", tmp_path / "locales", content, "tiny")
    monkeypatch.setitem(GAMES, "tiny", replace(GAMES[ROOT_GAME], game=game))
    root, dist, settings = built_project.root, built_project.dist_dir, built_project.assets_dir / "site.toml"

    def build(*options):
        return CliRunner().invoke(app_for(["build"]), ["build", "--project", str(root), *options])

    assert (build().exit_code, (dist / "tiny").exists()) == (0, False)
    assert build("--game", "huge").exit_code == 2
    settings.write_text('[build]\nother_games = ["tiny"]\n[languages]\noffered = ["zh-Hans"]')
    assert "tiny/index.html" in build("--zip").stdout
    for name, folder in (("tiny", dist / "tiny"), ("monster-block", dist)):
        with zipfile.ZipFile(root / f"{name}.zip") as archive:
            assert archive.read("index.html") == (folder / "index.html").read_bytes()

    settings.write_text('public_url = "https://toys.example/"\n[build]\nother_games = ["huge"]')
    assert build("--game", "tiny").exit_code == 0
    assert [b"toys.example" in (folder / "index.html").read_bytes() for folder in (dist, dist / "tiny")] == [
        False,
        True,
    ]
    assert "lists 'huge', which is not a game" in str(build().exception)
