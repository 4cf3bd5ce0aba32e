"""Whole ingests of a character that comes in several files, or with more than itself in one."""

import json
import tomllib
from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import SERPENT, animated, figure, idle
from pipeline.gltf.model import Clip
from pipeline.gltf.read import read_model
from pipeline.rig.triangles import triangles_of
from tests.pipeline.editing import append
from tests.units.parts import holding, side_by_side, with_triangles


def recipe_of(result):
    return tomllib.loads(result.recipe.read_text())


def codes(result):
    return {finding.code for finding in result.character.baked.warnings}


def triangles(result):
    return result.character.baked.after.triangles


def test_the_body_gives_the_name_and_a_flag_changes_it(add, export):
    clips, bear = export(animated(), "library.glb"), export(figure(triangles=500), "bear.glb")
    first = add(clips, bear)
    assert (first.character.id, first.character.names["en"]) == ("exports", "Bear")
    assert (recipe_of(first)["body"], recipe_of(first)["claw"]) == ("bear.glb", "slash")
    assert "body-chosen" in codes(first)
    second = add(id="exports", body=str(clips))
    assert triangles(second) > 2 * triangles(first)
    assert recipe_of(second)["files"] == ["library.glb", "bear.glb"]
    assert triangles(add(id="exports")) == triangles(second)


def test_hide_and_keep_are_remembered_and_undo_each_other(add, refusal):
    whole = triangles(add(holding(animated(), "Axe")))
    assert triangles(add(id="figure", hide=("Axe",))) == whole - 12
    assert recipe_of(add(id="figure"))["hide"] == ["Axe"]
    assert "Body, Axe" in refusal(id="figure", hide=("Ax",))
    again = add(id="figure", keep=("Axe",))
    assert (triangles(again), recipe_of(again)["hide"]) == (whole, [])
    append(again.recipe, 'hide = "Axe"')
    assert triangles(add(id="figure")) == whole - 12


def test_spare_figures_and_specks_leave_the_footprint_as_it_would_be(add):
    plain = add(animated(), id="plain").character
    speck = with_triangles(animated(), [(0, -0.5, 0), (0.01, -0.5, 0), (0, -0.5, 0.01)])
    for name, model in (("speck", speck), ("three", side_by_side([animated()] * 3, 3))):
        character = add(model, id=name).character
        assert character.height == plain.height
        np.testing.assert_allclose(
            np.ptp(character.details.footprint, axis=0), np.ptp(plain.details.footprint, axis=0), atol=0.02
        )


def test_a_stated_clip_that_cannot_be_mapped_is_passed_over(add, export):
    snake = replace(figure(SERPENT), clips=(Clip("bite", (replace(idle().tracks[-1], node=1),)),))
    result = add(export(animated(), "hero.glb"), export(snake, "snake.glb"), claw="bite@0.1-0.5")
    assert {"clip-unmapped", "clip-unplayable"} <= codes(result)
    assert result.character.baked.chosen["claw"] == "slash"


def test_list_names_what_a_file_holds_and_changes_nothing(cli, add, export, project, stored, tmp_path):
    model = holding(animated(), "Mug", "Axe")
    said = cli("ingest", export(model), "--list", cwd=tmp_path).stdout
    assert all(word in said for word in ("Mug", "left out", "LeftForeArm", "slash"))
    add(model, keep=("Mug",))
    before = stored()
    listing = cli("ingest", "--id", "figure", "--list", "--json", "--project", project.root).stdout
    (file,) = json.loads(listing)["files"]
    assert {mesh["name"]: mesh["ships"] for mesh in file["meshes"]} == {
        "Body": True,
        "Mug": True,
        "Axe": False,
    }
    assert file["bones"][1] == {"name": "Spine", "parent": "Hips"}
    assert file["clips"][2] == {"index": 2, "name": "slash", "seconds": 0.8, "fault": None}
    assert stored() == before


@pytest.mark.parametrize("order", [1, -1])
def test_the_panda_ships_with_the_foxs_clips(add, samples, order):
    result = add(*sorted((samples / "pairs/panda").iterdir())[::order])
    assert (recipe_of(result)["body"], recipe_of(result)["run"]) == ("panda.glb", "Run")
    assert triangles(result) == len(triangles_of(read_model(samples / "pairs/panda/panda.glb")).corners)


def test_the_barbarian_holds_one_axe_and_a_shield(add, samples):
    warnings = add(samples / "kaykit-barbarian.glb").character.baked.warnings
    said = " ".join(each.text for each in warnings if each.code == "prop-chosen")
    assert "keeps 1H_Axe." in said
    assert "keeps Barbarian_Round_Shield." in said
