"""The three monsters, as they ship."""

import pytest
import shapely
import trimesh
from PIL import Image

from devtools.balance import balance
from pipeline.games.monster_block.profile import load_monster
from pipeline.gltf.read import read_model
from tests.contract import assert_footprint_is_snug

CAST = {"munch": ("Munch", "阿猛", 5.6), "bongo": ("Bongo", "橘拳", 4.5), "bolt": ("Bolt", "蓝电", 4.9)}


@pytest.mark.parametrize("name", CAST)
def test_it_turns_anywhere_at_its_height_within_the_budgets(default_project, name):
    character = load_monster(default_project, name)
    model = read_model(character.model)
    assert (character.names["en"], character.names["zh-Hans"], character.height) == CAST[name]
    assert 2 * shapely.minimum_bounding_radius(shapely.Polygon(character.details.footprint)) <= 5.4
    assert sum(len(part.triangles) for mesh in model.meshes for part in mesh.primitives) <= 15_000
    with Image.open(character.preview) as preview:
        assert preview.getchannel("A").getextrema() == (0, 255)


@pytest.mark.parametrize("name", CAST)
def test_its_footprint_is_within_12_percent_of_its_poses(default_project, name):
    assert_footprint_is_snug(load_monster(default_project, name))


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
