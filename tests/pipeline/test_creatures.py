"""A body of each plan, ingested with no flags; and the creatures of an older project."""

import base64
import shutil
import tomllib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from devtools.creatures import creature
from devtools.figures import placed
from pipeline.cli.summary import as_json
from pipeline.gltf.model import Clip, Mesh, Node, Track
from pipeline.gltf.read import read_model
from tests.contract import (
    assert_blow_reads,
    assert_footprint_is_snug,
    assert_is_large,
    assert_plays_as_the_cast_does,
    assert_ships_well,
)
from tests.pipeline.editing import edit, rebuilt, shipped
from tests.pipeline.test_true_cache import RELEASED_FBX


@pytest.mark.parametrize(
    "body", ["quadruped", "dinosaur", "winged", "many-legged", "serpent", "fish", "blob"]
)
def test_it_ships_large_with_a_blow_that_reads_and_scores_as_the_cast_does(add, default_project, body):
    monster = add(placed(creature(body), 90)).character
    assert (monster.baked.chosen["plan"], monster.baked.chosen["facing"]) == (
        body.replace("dinosaur", "biped"),
        90,
    )
    for check in (assert_ships_well, assert_footprint_is_snug, assert_is_large, assert_blow_reads):
        check(monster)
    assert_plays_as_the_cast_does(default_project, monster)


def test_a_flap_of_morph_targets_is_the_idle_and_the_run(add):
    (body,) = creature("winged").meshes[0].primitives
    points = body.attributes["POSITION"]
    beat = np.outer((np.abs(points[:, 0]) - 0.3).clip(0), [0, 0.6, 0])
    unskinned = {name: body.attributes[name] for name in ("POSITION", "NORMAL", "TEXCOORD_0")}
    flap = Clip("bird_A_", (Track(0, "weights", np.array([0, 0.3, 0.6]), np.array([[0.0], [1.0], [0.0]])),))
    meshes = (Mesh("", (replace(body, attributes=unskinned, targets=({"POSITION": beat},)),)),)
    bird = replace(
        creature("winged"), nodes=(Node(mesh=0, weights=np.zeros(1)),), meshes=meshes, skins=(), clips=(flap,)
    )
    monster = add(bird).character
    assert [choice.source for choice in monster.baked.choices] == ["bird_A_", "bird_A_", None]
    assert all("weights" in {track.path for track in clip.tracks} for clip in read_model(monster.model).clips)
    assert_blow_reads(monster)


def test_the_plan_can_be_stated_and_a_wrong_word_is_refused(add, refusal):
    added = add(creature("quadruped"), plan="blob")
    assert "squash" in added.character.baked.choices[1].reason
    assert (
        add(id="figure").character.baked.chosen["plan"]
        == tomllib.loads(added.recipe.read_text())["plan"]
        == "blob"
    )
    assert "Give one of biped, quadruped" in refusal(id="figure", plan="dog")


def test_a_full_ingest_draws_a_sheet_names_it_and_shows_it_in_the_report(add, warm_project):
    result = add(creature("quadruped"), quick=False)
    assert (as_json(result)["sheet"], as_json(result)["plan"]) == (str(result.sheet), "quadruped")
    assert base64.b64encode(result.sheet.read_bytes()).decode() in result.report.read_text(encoding="utf-8")
    pixels = np.asarray(Image.open(result.sheet), int)
    is_drawn = np.abs(pixels - pixels[0, 0]).sum(axis=2) > 30
    rows = [row[25:] for row in np.array_split(is_drawn, 3)]
    assert all(row.mean() > 0.1 for row in rows)
    assert all(row.mean(axis=1).max() > 0.6 for row in rows), "each has a ground line"
    add(id="figure", height=3)
    assert not result.sheet.exists()


@pytest.fixture
def worm(warm_project):
    """As release 0269905 ingested it, with a height of 2.5 that its artist set."""
    return (
        shutil.copytree(RELEASED_FBX.with_name("worm"), warm_project.characters_dir / "worm")
        / "character.toml"
    )


def test_a_build_says_that_an_older_creature_changes_until_it_is_ingested_again(add, warm_project, worm):
    built = rebuilt(warm_project)
    (warning,) = built.warnings
    assert warning.startswith("worm: This release makes it differently")
    assert shipped(built, "worm")["height"] == 2.5
    add(id="worm")
    again = rebuilt(warm_project)
    assert (again.warnings, again.files) == ([], built.files)


def test_an_older_creature_whose_height_no_longer_fits_still_builds(warm_project, worm):
    edit(worm, "height = 2.5", "height = 3.6")
    built = rebuilt(warm_project)
    assert f"Its height was 3.6 and is {shipped(built, 'worm')['height']:g}." in built.warnings[0]
