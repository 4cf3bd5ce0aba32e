"""The packaged species' art, and the workshop's scripts that make it."""

from itertools import combinations

import numpy as np
import PIL.Image
import pytest

from bestia.reference import species_ids
from devtools import bestia_beasts
from pipeline.games.bestia.art.folder import MODEL, PICTURE, SILHOUETTE, SPECIES, STORED
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.read import read_model
from pipeline.project import Project
from pipeline.stages.bake_static_mesh import bake_static_mesh
from pipeline.support.resources import DEFAULTS

IDS = species_ids(DEFAULTS)
MOST_BYTES = {MODEL: 75_000, PICTURE: 30_000, SILHOUETTE: 6_000}


def shape(folder):
    with PIL.Image.open(folder / SILHOUETTE) as picture:
        return np.asarray(picture.getchannel("A").resize((96, 96))) > 127


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


def points(model, pose=None):
    return bake_static_mesh(model, pose).meshes[0].primitives[0].attributes["POSITION"]


def test_the_workshop_has_every_species_and_no_other():
    assert sorted(bestia_beasts.IDS) == sorted(IDS)


@pytest.mark.parametrize("species_id", IDS)
def test_a_species_has_small_art_and_three_clips_that_move_it(species_id):
    folder = DEFAULTS / SPECIES / species_id
    assert {file.name for file in folder.iterdir()} >= set(STORED)
    for name, most in MOST_BYTES.items():
        assert (folder / name).stat().st_size < most, name
    model = read_model(folder / MODEL)
    assert [clip.name for clip in model.clips] == ["idle", "run", "claw"]
    for clip in model.clips:
        start, later = (points(model, sample(model, clip, share * clip_span(clip)[1])) for share in (0, 0.3))
        assert np.abs(later - start).max() > 0.02, clip.name


def test_no_two_silhouettes_are_nearly_the_same():
    shapes = {species_id: shape(DEFAULTS / SPECIES / species_id) for species_id in IDS}
    assert [(a, b) for a, b in combinations(IDS, 2) if overlap(shapes[a], shapes[b]) > 0.82] == []


def test_a_beast_is_modelled_again_as_it_is_stored(tmp_path):
    (tmp_path / "source_assets").mkdir()
    (file,) = bestia_beasts.model(["hen"], tmp_path / "exports")
    stored = bestia_beasts.store(Project(tmp_path), file)
    assert stored.baked.warnings == ()
    assert overlap(shape(stored.folder), shape(DEFAULTS / SPECIES / "hen")) > 0.98


def test_the_sheet_shows_each_beast_in_its_own_place():
    sheet = np.asarray(bestia_beasts.sheet(["frog", "crab"]), int)
    frog, crab, nobody = (sheet[:96, start : start + 96].mean(axis=(0, 1)) for start in (0, 96, 192))
    assert frog.argmax() == 1
    assert crab.argmax() == 0
    assert nobody.min() > 220
