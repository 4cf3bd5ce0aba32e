"""Facing, size, fit, weight and paint."""

import io
import re
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest
import shapely
from scipy.spatial import cKDTree

from bench.peers import cold_ingest
from devtools.figures import SERPENT, animated, figure, heavy, idle, picture, placed, run, slash
from pipeline.gltf.model import Clip, Mesh, Node, Skin, Track
from pipeline.gltf.pack import pack
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.read import read_glb, read_model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.transforms import rigid
from tests.contract import assert_is_large, assert_ships_well
from tests.pipeline.editing import worded


def posed(model):
    surface = surface_of(model)
    return np.concatenate(
        [surface.posed(sample(model, clip, np.linspace(*clip_span(clip), 5))) for clip in model.clips]
    )


def farthest_apart(one, other):
    """Vertices come in any order, so each is compared with the nearest of the other model's."""
    frames = list(zip(posed(one), posed(other), strict=True))
    return max(cKDTree(a).query(b)[0].max() for pair in frames for a, b in (pair, pair[::-1]))


def with_part(model, **changes):
    return replace(model, meshes=(Mesh("Body", (replace(model.meshes[0].primitives[0], **changes),)),))


@pytest.mark.parametrize("source", [animated(), figure()], ids=["own clips", "supplied clips"])
def test_turning_scaling_or_shifting_a_source_gives_the_same_character(add, source):
    plain, dice = add(source).character, np.random.default_rng(5)
    for degrees in (90, 180, 45, *dice.uniform(0, 360, 5)):
        scale = 10 ** dice.uniform(-2, 2.5)
        result = add(placed(source, degrees, scale, dice.uniform(-3, 3, 3) * scale), replace=True)
        assert result.character.baked.chosen["facing"] == pytest.approx(degrees, abs=0.2)
        assert result.character.height == plain.height
        assert (
            farthest_apart(read_model(result.character.model), read_model(plain.model)) < 0.01 * plain.height
        )


def test_a_stated_facing_wins_and_is_doubted_if_the_bones_disagree(add):
    result = add(animated(), facing="-z")
    assert result.character.baked.chosen["facing"] == 180
    assert "it faces +Z" in worded(result.character.baked.warnings[0])


def test_weak_evidence_of_facing_is_admitted(add):
    post = figure({"a": (None, (0, 0, 0), (0, 1, 0), 0.3), "b": ("a", (0, 1, 0), (0, 2, 0), 0.3)})
    assert any("facing is weak" in warning.text for warning in add(post).character.baked.warnings)


def test_a_long_character_is_made_to_fit_and_the_advice_is_true(add, refusal):
    fitted = add(figure(SERPENT)).character
    assert 2 * shapely.minimum_bounding_radius(shapely.Polygon(fitted.details.footprint)) == pytest.approx(
        7.68, abs=0.02
    )
    assert fitted.details.kind == "crossings"
    assert_is_large(fitted)
    advice = re.search(r"--height ([\d.]+) or less \(([\d.]+) to turn", refusal(id="figure", height=5.6))
    at_crossings, anywhere = map(float, advice.groups())
    assert "only at crossings" in worded(add(id="figure", height=at_crossings).character.baked.warnings[-1])
    assert add(id="figure", height=anywhere).character.details.kind == "anywhere"
    refusal(id="figure", height=at_crossings + 0.1)


def test_packing_moves_no_posed_vertex_by_half_a_percent():
    model = placed(animated(idle(), slash()), scale=1 / 1.8)
    packed, whole = posed(read_glb(pack(model), "packed")), posed(model)
    gaps = np.linalg.norm(whole[:, :, None] - packed[:, None], axis=3).min(axis=2)
    assert gaps.max() < 0.005


def test_a_heavy_mesh_is_simplified_and_keeps_its_outline(add):
    dense, light = add(animated(triangles=120_000)), add(animated(triangles=9000), id="light")
    assert 10_000 < dense.character.baked.after.triangles <= 15_000
    outlines = [shapely.Polygon(result.character.details.footprint) for result in (dense, light)]
    assert shapely.hausdorff_distance(*outlines) < 0.1


def test_80_megabytes_and_a_million_and_a_half_triangles_take_under_3_gigabytes(project, export):
    source = export(heavy(1_500_000))
    assert source.stat().st_size > 80e6
    # Python and Node run at once, so each gets half.
    assert cold_ingest(project, source).megabytes < 1500


def test_paint_is_shrunk_made_matte_and_keeps_its_transparency(add):
    material = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "alphaMode": "BLEND"}
    source = replace(animated(), images=(picture(2048, mode="RGBA"),), materials=(material,))
    shipped = read_model(add(source).character.model)
    assert shipped.materials[0]["alphaMode"] == "BLEND"
    assert shipped.materials[0]["pbrMetallicRoughness"]["metallicFactor"] == 0
    ours, theirs = (PIL.Image.open(io.BytesIO(model.images[0].data)) for model in (shipped, source))
    assert ours.size == (1024, 1024)
    assert np.abs(np.asarray(ours, float) - np.asarray(theirs.resize(ours.size))).mean() < 3


def test_a_large_webp_is_shrunk_and_a_cut_off_one_refused(add, refusal):
    source = picture(2048, "WEBP")
    shipped = read_model(add(replace(animated(), images=(source,))).character.model).images[0]
    ours, theirs = (PIL.Image.open(io.BytesIO(image.data)) for image in (shipped, source))
    assert np.abs(np.asarray(ours, float) - np.asarray(theirs.resize((1024, 1024)))).mean() < 3
    assert "damaged" in refusal(
        replace(animated(), images=(replace(source, data=source.data[:900]),)), id="cut"
    )


def test_vertex_colours_survive(add):
    attributes = animated().meshes[0].primitives[0].attributes
    colours = np.tile([0.2, 0.6, 0.9], (len(attributes["POSITION"]), 1))
    shipped = read_model(
        add(with_part(animated(), attributes=attributes | {"COLOR_0": colours})).character.model
    )
    assert np.abs(shipped.meshes[0].primitives[0].attributes["COLOR_0"][:, :3] - colours[0]).max() < 0.01


def test_rigid_parts_and_morphs_are_inside_the_footprint_and_strays_are_not(add):
    body = animated().meshes[0].primitives[0]
    points = body.attributes["POSITION"]
    prop = replace(body, attributes={"POSITION": points * 0.2}, targets=({"POSITION": points * (0, 0, 3)},))
    swell = Track(16, "weights", np.array([0, 0.4, 0.8]), np.array([[0.0], [1.0], [0.0]]))
    model = animated(idle(), run(), Clip("slash", (*slash().tracks, swell)))
    nodes = (Node("Hat", 2, mesh=1, weights=np.zeros(1)), Node("WGT-root", mesh=1, scale=np.full(3, 40.0)))
    result = add(replace(model, nodes=(*model.nodes, *nodes), meshes=(*model.meshes, Mesh("Hat", (prop,)))))
    assert result.character.baked.after.triangles == 2 * len(body.triangles)
    assert "WGT-root" in result.character.baked.warnings[0].text
    assert_ships_well(result.character)


def test_two_skins_that_order_and_bind_their_joints_differently_move_as_one(add):
    model = animated()
    (skin,), body = model.skins, model.meshes[0].primitives[0]
    trunk, legs = np.split(body.triangles, [len(body.triangles) * 3 // 5])
    last, shift = len(skin.joints) - 1, np.array([5.0, 0, 0])
    rebound = {
        "JOINTS_0": (last - body.attributes["JOINTS_0"]).astype(np.uint16),
        "POSITION": body.attributes["POSITION"] + shift,
    }
    split = replace(
        model,
        nodes=(*model.nodes, Node("Legs", mesh=1, skin=1)),
        meshes=(
            Mesh("Body", (replace(body, triangles=trunk),)),
            Mesh("Legs", (replace(body, attributes=body.attributes | rebound, triangles=legs),)),
        ),
        skins=(skin, Skin(skin.joints[::-1], skin.inverse_binds[::-1] @ rigid(translation=-shift))),
    )
    two, one = add(split).character, add(model, id="whole").character
    assert_ships_well(two)
    assert farthest_apart(read_model(two.model), read_model(one.model)) < 0.005 * one.height


def test_joints_without_transforms_are_rebuilt(add):
    model = figure()
    broken = add(replace(model, nodes=tuple(replace(node, translation=np.zeros(3)) for node in model.nodes)))
    assert "rebuilt from the inverse bind matrices" in broken.character.baked.warnings[0].text
    whole = add(model, id="whole")
    assert farthest_apart(read_model(broken.character.model), read_model(whole.character.model)) < 0.01
