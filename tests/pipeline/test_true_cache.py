"""What ships follows the project's files, whatever has happened to the cache."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

from pipeline import blender
from pipeline.games.monster_block.profile import load_monster
from pipeline.gltf.read import read_model
from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import files_under, read_files
from tests.pipeline.editing import edit, rebuilt, retitle, shipped

RELEASED_FBX = Path(__file__).parents[1] / "release/data/0269905/project/source_assets/characters/tin"
RED = (200, 20, 20)


def test_a_rename_during_a_build_that_is_undone_does_not_ship(warm_project):
    recipe, renames = warm_project.characters_dir / "bolt" / "character.toml", ['"Blot"']

    def rename(step):
        if step == "Preparing bongo" and renames:
            edit(recipe, '"Bolt"', renames.pop())

    retitle(warm_project, "Renamed")
    assert shipped(rebuilt(warm_project, rename), "bolt")["names"]["en"] == "Blot"
    edit(recipe, '"Blot"', '"Bolt"')
    assert shipped(rebuilt(warm_project), "bolt")["names"]["en"] == "Bolt"


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("*", Path.unlink),
        ("*.glb", lambda file: file.write_bytes(b"")),
        ("*.json", lambda file: file.write_text("")),
    ],
)
def test_a_damaged_entry_is_made_again(built_project, pattern, damage):
    whole = read_files(built_project.dist_dir)
    stages = [built_project.cache_dir / name for name in ("site", "characters", "thumbnails")]
    damaged = [file for stage in stages for file in files_under(stage) if file.match(pattern)]
    assert len(damaged) > 5
    for file in damaged:
        damage(file)
    assert rebuilt(built_project).files == read_files(built_project.dist_dir) == whole


@pytest.fixture
def tin(project):
    return shutil.copytree(RELEASED_FBX, project.characters_dir / "tin")


def paint(tin, colour):
    Image.new("RGB", (32, 32), colour).save(tin / "source" / "skin.png")


def shipped_colour(project):
    (image,) = read_model(load_monster(Project(project.root), "tin").model).images
    return Image.open(io.BytesIO(image.data)).convert("RGB").getpixel((5, 5))


@pytest.mark.blender
def test_an_edit_to_the_texture_beside_an_fbx_takes_effect(add, project, tin, monkeypatch):
    paint(tin, RED)
    assert shipped_colour(project) == RED
    (tin / "source" / "skin.png").unlink()
    add(id="tin")
    paint(tin, RED[::-1])
    add(id="tin")
    monkeypatch.setattr(blender, "available", lambda: False)
    assert shipped_colour(project) == RED[::-1]
    paint(tin, RED)
    with pytest.raises(InputError, match="its textures have changed since Blender converted it"):
        shipped_colour(project)


def test_without_blender_a_released_conversion_is_used_and_a_doubt_is_named(project, tin, monkeypatch):
    monkeypatch.setattr(blender, "available", lambda: False)

    def doubts():
        return [each for each in load_monster(project, "tin").baked.warnings if each.code != "clip-supplied"]

    assert doubts() == []
    paint(tin, RED)
    assert "cannot take effect without Blender" in doubts()[0].text
