"""Replacing, removing and rerunning a character lose none of an artist's work."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from devtools.figures import animated, idle, run
from pipeline.cast.kept import find_copy
from pipeline.cast.options import IngestOptions
from pipeline.cast.removal import remove
from pipeline.games.monster_block.ingest import ingest
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.support.errors import InputError
from pipeline.support.files import draft_beside, read_files
from tests.pipeline.documents import GLB
from tests.pipeline.editing import append, edit, rebuilt, restored, worded


def test_every_replaced_or_removed_copy_is_kept_and_comes_back(add, project):
    home, versions = project.characters_dir / "figure", []
    for height in (2, 3, 4):
        add(GLB, height=height, replace=True)
        (home / "notes.txt").write_text(f"try {height}")
        versions.append(read_files(home))
    remove(project, "figure")
    kept = [read_files(project.removed_dir / name) for name in ("figure", "figure.2", "figure.3")]
    assert kept == versions

    restored(project, "figure", replace=False)
    assert (read_files(home), Project(project.root).roster()[-1]) == (versions[2], "figure")
    with pytest.raises(InputError, match="--replace"):
        restored(project, "figure.1", replace=False)
    replaced = restored(project, "figure.1", replace=True).replaced
    assert (read_files(home), read_files(replaced.folder)) == (versions[0], versions[2])


def test_the_commands_say_where_the_copy_is_and_how_to_get_it_back(warm_project, export, cli):
    before = read_files(warm_project.characters_dir)
    said = cli("ingest", export(GLB), "--id", "bolt", "--replace", "--quick", cwd=warm_project.root).stdout
    assert "kept in .monster-block/removed/bolt." in said
    assert "bolt.1" in cli("restore", cwd=warm_project.root).stdout
    assert "The kept copies are bolt.1" in cli("restore", "blot", cwd=warm_project.root).stderr
    command = said.partition("To go back: monster-block ")[2].splitlines()[0]
    assert cli(*command.split(), cwd=warm_project.root).returncode == 0
    assert read_files(warm_project.characters_dir) == before


def test_a_copy_that_a_build_would_refuse_does_not_come_back(add, warm_project, stored):
    remove(warm_project, "munch")
    add(GLB, id="monster")
    before = stored()
    with pytest.raises(InputError, match=r"monster also ships as assets/monster-animated\.glb"):
        restored(warm_project, "munch", replace=False)
    assert stored() == before


@pytest.mark.parametrize("name", ["Bongo", "BONGO", "橘拳", "bongo/"])
def test_a_character_is_removed_by_the_name_that_is_shown(project, name):
    assert remove(project, name).id == "bongo"
    assert Project(project.root).roster() == ["munch", "bolt"]


def test_a_name_that_two_share_removes_neither(add, project):
    add(GLB, name="橘拳")
    with pytest.raises(InputError, match="Give an id: bongo, figure"):
        remove(project, "橘拳")


def rerun_while(project, meanwhile, **options):
    def progress(step):
        if step.startswith("Preparing"):
            meanwhile()

    return ingest(Project(project.root), IngestOptions(id="figure", quick=True, **options), progress)


def test_a_file_that_is_added_during_a_rerun_stays(add, project):
    added = add(GLB).recipe.parent / "source" / "sketch.txt"
    assert rerun_while(project, lambda: added.write_text("mine"), height=3).character.height == 3
    assert added.read_text() == "mine"


@pytest.mark.parametrize("name", ["character.toml", "source/figure.glb"])
def test_an_edit_during_a_rerun_is_noticed_and_stays(add, project, name):
    file = add(GLB).recipe.parent / name
    edited = file.read_bytes() + b"    "
    with pytest.raises(InputError, match="changed while ingest was running"):
        rerun_while(project, lambda: file.write_bytes(edited), height=3)
    assert file.read_bytes() == edited


def test_a_rerun_leaves_the_artists_other_files_as_they_are(add, tmp_path):
    home = add(GLB).recipe.parent
    (home / "converted").mkdir()
    (home / "converted" / "mine.glb").write_text("mine")
    (home / "drawings").symlink_to(tmp_path / "exports")
    add(id="figure", height=3)
    assert (home / "converted" / "mine.glb").read_text() == "mine"
    assert (home / "drawings").is_symlink()


@pytest.fixture
def reviewed(add, warm_project):
    return add(GLB, quick=False)


def test_a_retouched_preview_is_kept_aside_and_ours_is_not(add, project, reviewed):
    add(id="figure", facing="-z", quick=False)
    assert not project.overwritten_dir.exists()
    Image.new("RGBA", (8, 8), (1, 2, 3, 255)).save(reviewed.character.preview)
    drawn = reviewed.character.preview.read_bytes()
    assert "the old one is kept in" in worded(add(id="figure", quick=False).character.baked.warnings[-1])
    assert read_files(project.overwritten_dir) == {"figure/preview.png": drawn}


def test_an_unmarked_preview_with_our_outline_is_kept_aside_with_no_warning(add, project, reviewed):
    with Image.open(reviewed.character.preview) as ours:
        Image.merge("RGBA", [ours.getchannel(band) for band in "BGRA"]).save(reviewed.character.preview)
    earlier, baked = reviewed.character.preview.read_bytes(), add(id="figure", quick=False).character.baked
    assert "preview-kept" not in {each.code for each in baked.warnings}
    assert str(project.overwritten_dir) in baked.decisions[-1].text
    assert read_files(project.overwritten_dir) == {"figure/preview.png": earlier}


@pytest.mark.parametrize("change", ["replace", "rerun", "edit", "remove"])
def test_a_report_goes_once_it_no_longer_shows_what_ships(add, project, reviewed, change):
    add(id="figure")
    assert reviewed.report.exists()
    if change == "replace":
        add(animated(idle(), run()), replace=True)
    elif change == "rerun":
        add(id="figure", height=3)
    elif change == "edit":
        edit(reviewed.recipe, "height = 4.9", "height = 3")
        rebuilt(project)
    else:
        remove(project, "figure")
    assert not reviewed.report.exists()


def test_a_full_disk_stops_a_removal_with_the_systems_own_error(project, stored, monkeypatch):
    def full(source, target):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(target))

    before = stored()
    monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(OSError, match="No space") as caught:
        remove(project, "bolt")
    assert (caught.value.errno, stored(), list(project.removed_dir.iterdir())) == (errno.ENOSPC, before, [])


def test_a_failed_init_can_be_run_again(tmp_path, project):
    shutil.copytree(project.locales_dir, tmp_path / "half" / "locales")
    draft_beside(tmp_path / "half" / "source_assets").mkdir()
    assert read_files(create_project(tmp_path / "half").root) == read_files(project.root)
    assert not list((tmp_path / "half").glob(".*draft*"))


def test_init_leaves_a_strangers_locales_alone(tmp_path, project):
    append(shutil.copytree(project.locales_dir, tmp_path / "app" / "locales") / "en.toml", "# mine")
    with pytest.raises(InputError, match="already has a locales folder"):
        create_project(tmp_path / "app")


def test_the_drafts_of_a_killed_run_are_cleared_and_a_users_are_not(project):
    places = (
        project.root / "monster-block.zip",
        project.assets_dir / "site.toml",
        project.reports_dir / "a.html",
    )
    project.reports_dir.mkdir(parents=True)
    for file in [*map(draft_beside, places), mine := project.characters_dir / ".notes.draft-2"]:
        file.touch()
    remove(project, "bolt")
    assert list(project.root.rglob(".*.draft-*")) == [mine]


def test_a_command_says_that_it_is_waiting_for_another(project):
    command = [sys.executable, "-m", "pipeline", "remove", "bolt"]
    with project.lock():
        waiting = subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE, text=True)
        assert waiting.stderr.readline().startswith("Waiting for another monster-block command")
    waiting.communicate()
    assert waiting.returncode == 0


def test_a_character_is_restored_by_the_name_that_it_was_removed_by(project):
    remove(project, "橘拳")
    assert find_copy(project, "橘拳").name == "bongo.1"
    edit(project.characters_dir / "bolt" / "character.toml", '"Bolt"', '"橘拳"')
    remove(project, "bolt")
    with pytest.raises(InputError, match=r"Give one of bolt\.1, bongo\.1"):
        find_copy(project, "橘拳")
