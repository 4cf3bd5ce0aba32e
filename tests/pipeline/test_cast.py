"""The three monsters, as they ship."""

import numpy as np
import pytest
import shapely
import trimesh
from PIL import Image

from devtools.balance import balance
from pipeline.gltf.pose import blend, clip_span, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.prepare import prepare_character

CAST = {"munch": ("Munch", "阿猛", 5.6), "bongo": ("Bongo", "橘拳", 4.5), "bolt": ("Bolt", "蓝电", 4.9)}


@pytest.mark.parametrize("name", CAST)
def test_it_turns_anywhere_at_its_height_within_the_budgets(default_project, name):
    character = prepare_character(default_project, name)
    model = read_model(character.model)
    assert (character.names["en"], character.names["zh-Hans"], character.height) == CAST[name]
    assert 2 * shapely.minimum_bounding_radius(shapely.Polygon(character.footprint)) <= 5.4
    assert sum(len(part.triangles) for mesh in model.meshes for part in mesh.primitives) <= 15_000
    with Image.open(character.preview) as preview:
        assert preview.getchannel("A").getextrema() == (0, 255)


@pytest.mark.parametrize("name", CAST)
def test_its_footprint_is_within_12_percent_of_its_poses(default_project, name):
    character = prepare_character(default_project, name)
    model, dice = read_model(character.model), np.random.default_rng(1)
    surface = surface_of(model)
    outline = surface.subset(surface.outermost())

    def poses(clip):
        return sample(model, clip, dice.random(400) * clip_span(clip)[1])

    mixes = [
        blend(poses(a), poses(b), dice.random(400) * (a is not b)) for a in model.clips for b in model.clips
    ]
    hull = shapely.LineString(
        np.concatenate([outline.posed(mix)[..., ::2].reshape(-1, 2) for mix in mixes])
    ).convex_hull
    footprint = shapely.Polygon(character.footprint)
    assert footprint.contains(hull)
    assert footprint.area <= 1.12 * hull.area


@pytest.mark.parametrize("name", CAST)
def test_its_source_is_a_sound_mesh_exported_as_tripo_does(default_project, name):
    source = default_project.characters_dir / name / "source" / f"{name}.glb"
    mesh = trimesh.load_mesh(source, process=False)
    assert mesh.is_winding_consistent
    assert [mesh.bounds[0, 1], mesh.extents.max()] == pytest.approx([0, 1], abs=0.02)
    model = read_model(source)
    assert {clip.name for clip in model.clips} == {"preset:idle", "preset:run", "preset:slash"}
    assert {"Root", "Hip", "L_ToeBase", "R_ForearmTwist02", "NeckTwist01"} <= {
        node.name for node in model.nodes
    }


def test_the_round_is_balanced(default_project):
    rows = [balance(default_project, name) for name in CAST]
    assert all(row.cleared_by_claws < 0.5 < row.cleared_with_5_to_15_left for row in rows)
    assert max(row.score for row in rows) <= 1.1 * min(row.score for row in rows)
