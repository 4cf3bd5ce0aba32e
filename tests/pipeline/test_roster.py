"""Adding, editing, replacing and removing characters, and what a project keeps."""

import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest
from PIL import Image

from devtools.figures import SERPENT, animated, figure, idle, run, slash
from pipeline import blender
from pipeline.cast.removal import remove
from pipeline.games.monster_block import playtest
from pipeline.games.monster_block.profile import load_monster
from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS
from tests.pipeline.documents import GLB
from tests.playing import playing

CAST = ["munch", "bongo", "bolt"]


def prepared(project, name="figure"):
    return load_monster(Project(project.root), name)


def test_json_is_one_object_that_names_the_file_that_ships(warm_project, export, cli):
    done = cli("ingest", export(GLB), "--json", "--quick", "--name-zh", "小人", cwd=warm_project.root)
    added = json.loads(done.stdout)
    assert (added["id"], added["height"], added["warnings"]) == ("figure", 4.9, [])
    assert added["footprint"] == [list(corner) for corner in prepared(warm_project).details.footprint]
    assert cli("build", cwd=warm_project.root).returncode == 0
    assert (warm_project.dist_dir / "assets/figure-animated.glb").read_bytes() == Path(
        added["model"]
    ).read_bytes()
    assert (warm_project.characters_dir / "figure/source/figure.glb").read_bytes() == GLB


def test_a_refusal_exits_with_1_and_no_traceback(project, export, cli):
    done = cli("ingest", export(GLB[:999]), "--json", cwd=project.root)
    assert (done.returncode, done.stdout) == (1, "")
    assert "figure.glb: the file is cut off" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_recipe_records_each_choice_and_a_rerun_repeats_it(add):
    first = add(animated(idle(seconds=12), slash(seconds=5, strike=2)))
    written = first.recipe.read_text()
    recorded = {"format": 1, "height": 4.9, "facing": "+z", "run": "supplied", "hand": "RightHand"}
    assert recorded.items() <= tomllib.loads(written).items()
    assert add(id="figure").character.model.read_bytes() == first.character.model.read_bytes()
    assert first.recipe.read_text() == written


def test_an_edit_to_the_recipe_or_the_model_rebakes_the_footprint(add, project, export):
    first = add(GLB)
    text = first.recipe.read_text().replace("height = 4.9", "height = 2.45  # half")
    first.recipe.write_text(text, encoding="utf-8-sig", newline="\r\n")
    halved = prepared(project)
    assert halved.details.footprint[0] == pytest.approx(
        [x / 2 for x in first.character.details.footprint[0]], abs=0.001
    )
    shutil.copyfile(export(animated(idle(), run())), first.recipe.parent / "source/figure.glb")
    assert prepared(project).details.footprint != halved.details.footprint
    assert add(id="figure").character.height == 2.45
    assert "# half" in first.recipe.read_text()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("height =", "hieght =", "hieght"),
        ("4.9", '"tall"', "height"),
        ("4.9", "4,9", "line 9"),
        ("format = 1", "format = 2", "format"),
    ],
)
def test_a_mistake_in_the_recipe_names_its_place(add, project, old, new, said):
    recipe = add(GLB).recipe
    recipe.write_text(recipe.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=rf"character\.toml.*{said}"):
        prepared(project)


def test_a_recipe_of_format_1_opens(project, export):
    folder = project.characters_dir / "old"
    shutil.copytree(export(GLB, "a b.glb").parent, folder / "source")
    (folder / "character.toml").write_text(
        'format = 1\nfiles = ["a b.glb"]\nheight = 4\nfacing = "+z"\nidle = "idle"\nrun = "supplied"\n'
        'claw = "slash@0.1-0.7"\nhand = "LeftHand"\nfile_stem = "older"\nstatic_model = true\n'
        'automatic = ["idle:000000"]\n[names]\nen = "Old"\n'
    )
    old = prepared(project, "old")
    assert (old.height, old.file_stem, old.names, old.static_model.is_file()) == (
        4,
        "older",
        {"en": "Old"},
        True,
    )


def test_replacing_keeps_the_place_the_names_and_the_shipped_files(add, project):
    character = add(GLB, id="munch", replace=True).character
    assert Project(project.root).roster() == CAST
    assert (character.file_stem, character.names["zh-Hans"], character.static_model.is_file()) == (
        "monster",
        "阿猛",
        True,
    )


def test_removing_keeps_the_files_and_spares_the_last_character(project):
    kept = [remove(project, name).folder for name in CAST[:2]]
    assert all((folder / "character.toml").is_file() for folder in kept)
    with pytest.raises(InputError, match="last character"):
        remove(project, "bolt")
    assert (Project(project.root).roster(), Project(project.root).site.roster.default) == (["bolt"], "bolt")


def test_the_preview_needs_no_blender_and_the_cast_is_compared(add, warm_project, monkeypatch):
    monkeypatch.setattr(blender, "available", lambda: False)
    result = add(figure(SERPENT), height=2.8, quick=False)
    assert not [each for each in result.character.baked.warnings if "preview" in each.text]
    with Image.open(result.character.preview) as preview:
        assert preview.getchannel("A").getextrema() == (0, 255)
    assert (result.playtest.blocks, result.playtest.faults, list(result.playtest.cast)) == (50, [], CAST)


@pytest.mark.parametrize("fault", ["overlaps", "stuck", "unreachable"])
def test_a_fault_in_the_playtest_refuses_the_character(refusal, warm_project, monkeypatch, fault):
    clean = dict.fromkeys(("overlaps", "stuck", "unreachable", "cleared", "score"), 0)
    monkeypatch.setattr(playtest, "play_blocks", lambda *_, **__: [clean | {fault: 2}])
    assert "in a playtest of 50 blocks" in refusal(GLB, quick=False)


INTERRUPTED = """
import errno, os, pathlib, signal, sys
from pipeline.cli import main
how = sys.argv.pop()
def interrupted(path, *_, **__):
    if how == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
pathlib.Path.write_text = interrupted
main()
"""


@pytest.mark.parametrize(("how", "status"), [("killed", -signal.SIGKILL), ("full", 1)])
def test_an_interrupted_ingest_leaves_the_roster_whole(add, project, export, stored, how, status):
    before = stored()
    command = [
        sys.executable,
        "-c",
        INTERRUPTED,
        "ingest",
        export(GLB),
        "--id",
        "bolt",
        "--replace",
        "--quick",
        how,
    ]
    assert subprocess.run(command, cwd=project.root).returncode == status
    assert before.items() <= stored().items()
    assert Project(project.root).roster() == CAST
    add(GLB)
    assert sorted(path.name for path in project.characters_dir.iterdir()) == sorted([*CAST, "figure"])


def test_two_ingests_at_once_both_land(project, export):
    command = [sys.executable, "-m", "pipeline", "ingest", export(GLB), "--quick", "--id"]
    runs = [subprocess.Popen([*command, name], cwd=project.root) for name in ("one", "two")]
    assert [each.wait() for each in runs] == [0, 0]
    assert sorted(Project(project.root).site.roster.order[3:]) == ["one", "two"]


def test_the_commands_of_the_artists_guide_work(warm_project, export, cli):
    shutil.copy(export(animated(idle(), run(), slash(seconds=3, strike=2)), "rex.glb"), warm_project.root)
    guide = (DEFAULTS / "docs" / "artists.md").read_text(encoding="utf-8")
    commands = [
        shlex.split(line, comments=True) for line in re.findall(r"^monster-block (.*)", guide, re.MULTILINE)
    ]
    assert len(commands) >= 5
    for command in commands:
        if command[0] == "play":
            with playing([sys.executable, "-m", "pipeline", *command], cwd=warm_project.root) as address:
                assert httpx.get(f"{address}assets/rex-animated.glb", trust_env=False).status_code == 200
        else:
            done = cli(*command, cwd=warm_project.root)
            assert done.returncode == 0, done.stderr
