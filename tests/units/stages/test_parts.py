"""The stages that decide which meshes are the character."""

import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from devtools.figures import HUMANOID, SERPENT, animated, figure, idle, slash
from pipeline.gltf.model import Clip, Image, Mesh, Node, Primitive, Texture
from pipeline.project.names import default_title
from pipeline.rig.meshes import find_meshes, mesh_labels
from pipeline.rig.triangles import triangles_of
from pipeline.stages.choose_body import choose_body
from pipeline.stages.drop_invisible import drop_invisible
from pipeline.stages.drop_specks import drop_specks
from pipeline.stages.hide_meshes import hide_meshes
from pipeline.stages.keep_one_figure import keep_one_figure
from pipeline.stages.keep_one_prop import keep_one_prop
from pipeline.support.findings import ChoiceError, Notes
from tests.units.parts import holding, side_by_side, with_box, with_triangles


def codes(notes):
    return [finding.code for finding in notes.warnings]


def meshes(model):
    return list(mesh_labels(model).values())


def file(name, triangles, *clips):
    return replace(figure(triangles=triangles, name=name), clips=clips)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("body", "other"),
    [
        (file("a.glb", 500), file("b.glb", 900, idle())),
        (file("bear.glb", 500, idle()), file("fox-animations.glb", 900, slash())),
        (file("idle.glb", 500, idle()), replace(file("punch.glb", 900, slash()), images=())),
        (
            file("a.glb", 500, idle()),
            replace(file("b.glb", 900), skins=figure({"x": SERPENT["bone_0"]}).skins),
        ),
    ],
    ids=["no clips", "file's name", "texture", "a rigged prop"],
)
def test_the_body_is_the_same_in_either_order_and_the_other_mesh_is_named(body, other, order):
    notes = Notes()
    assert choose_body([body, other][::order], None, [], notes) is body
    assert [(each.code, each.value) for each in notes.warnings] == [("body-chosen", other.name)]


def test_a_repeated_mesh_needs_no_warning_and_a_stated_body_wins():
    files = [file("idle.glb", 500, idle()), file("slash.glb", 500, slash()), file("fox.glb", 900)]
    notes = Notes()
    assert choose_body(files[:2], None, [], notes) is files[0]
    assert choose_body(files, "Slash", [], notes) is files[1]
    assert not notes.warnings
    with pytest.raises(ChoiceError, match=r"idle\.glb, slash\.glb, fox\.glb"):
        choose_body(files, "wolf.glb", [], notes)


@pytest.mark.parametrize(
    ("given", "body", "stated_id", "title"),
    [
        (["in/panda.glb", "in/fox.glb"], "panda.glb", None, "panda"),
        (["pig/idle.glb", "pig/run.glb"], "idle.glb", None, "pig"),
        (["pig/model.glb", "pig/run.glb"], "model.glb", None, "pig"),
        (["in/Death Knight@idle.fbx", "in/run.fbx"], "Death Knight@idle.fbx", None, "Death Knight"),
        (["in/export_12.glb"], "export_12.glb", "rex", "rex"),
        (["in/Señor Rex.glb"], "Señor Rex.glb", "senor-rex", "Señor Rex"),
    ],
)
def test_the_name_follows_the_id_or_the_body(given, body, stated_id, title):
    assert default_title(list(map(Path, given)), body, stated_id) == title


def test_a_hidden_mesh_goes_and_a_wrong_name_lists_the_right_ones():
    model = holding(figure(), "Mug")
    assert meshes(hide_meshes(model, ["mug"], Notes())) == ["Body"]
    with pytest.raises(ChoiceError, match="Body, Mug"):
        hide_meshes(model, ["Cup"], Notes())
    with pytest.raises(ChoiceError, match="leaves no mesh"):
        hide_meshes(model, ["Body", "Mug"], Notes())


@pytest.mark.parametrize("apart", [3, 0], ids=["in a row", "all on the origin"])
def test_one_figure_of_three_stays_with_its_own_clips(apart):
    model = keep_one_figure(side_by_side([animated()] * 3, apart), set(), notes := Notes())
    assert len(meshes(model)) == 1
    assert np.abs(triangles_of(model).points[:, 0]).max() < 1
    assert [bool(clip.fault) for clip in model.clips] == [False] * 3 + [True] * 6
    assert codes(notes) == ["figure-chosen"]


def test_the_suggested_figure_can_be_kept():
    model = side_by_side([animated()] * 2, 3)
    keep_one_figure(model, set(), notes := Notes())
    other = keep_one_figure(model, find_meshes(model, "keep", notes.warnings[0].value), Notes())
    assert triangles_of(other).points[:, 0].min() > 2


def test_clothes_on_a_rig_of_their_own_are_no_second_figure():
    model = side_by_side([animated(), figure()], 0)
    assert keep_one_figure(model, set(), Notes()) is model


def test_rigid_legs_are_no_figures():
    model = replace(figure(), nodes=(Node("Robot"),), meshes=(), skins=())
    for x in (-0.4, 0.4):
        for number in range(4):
            parent, step = (len(model.nodes) - 1, (0, -0.3, 0)) if number else (0, (x, 1, 0))
            model = with_box(model, f"Leg{number}", parent, step, (0.1, 0.3, 0.1))
    assert keep_one_figure(model, set(), Notes()) is model


@pytest.mark.parametrize(("blow", "prop"), [(None, "1H_Axe"), ("2H_Chop", "2H_Axe"), ("Stab", "Spear")])
def test_the_prop_that_suits_the_blow_stays(blow, prop):
    clips = [slash(name) for name in ("1H_Slash", "2H_Chop", "Stab")]
    model = holding(animated(*clips), "Mug", "2H_Axe", "1H_Axe", "Spear")
    notes = Notes()
    assert meshes(keep_one_prop(model, set(), blow, notes)) == ["Body", prop]
    assert codes(notes) == ["prop-chosen"]
    assert meshes(keep_one_prop(model, find_meshes(model, "keep", ["Mug"]), blow, notes)) == ["Body", "Mug"]


@pytest.mark.parametrize("names", [("Sword_Blade", "Sword_Hilt"), ("Glove", "Axe"), ("Cube", "Cylinder")])
def test_the_pieces_of_one_prop_are_not_rivals(names):
    model = holding(figure(), *names)
    assert keep_one_prop(model, set(), None, Notes()) is model


def test_props_that_a_clip_switches_stay():
    model = holding(figure(), "Axe", "Bow")
    away = replace(
        idle().tracks[0], node=len(model.nodes) - 1, path="scale", times=np.ones(1), values=np.zeros((1, 3))
    )
    model = replace(model, clips=(Clip("idle", (away,)),))
    assert keep_one_prop(model, set(), None, Notes()) is model


FOOT = figure().meshes[0].primitives[0].attributes["POSITION"][-1]


@pytest.mark.parametrize(
    "corners",
    [
        [(0, -0.5, 0), (0.01, -0.5, 0), (0, -0.5, 0.01)],
        [(0, 900, 0)] * 3,
        [FOOT, FOOT, (0, -2, 0)],
        [FOOT, FOOT + np.array([0.001, 0, 0]), (0, 0, 3)],
    ],
    ids=["speck", "far point", "line", "needle"],
)
def test_what_is_too_small_to_see_does_not_count(corners):
    mended = drop_specks(with_triangles(figure(), corners), set(), notes := Notes())
    np.testing.assert_allclose(triangles_of(mended).points, triangles_of(figure()).points)
    assert codes(notes) == ["specks-dropped"]


def test_eyes_beads_floating_hands_and_horns_stay():
    head = list(HUMANOID).index("Head")
    model = with_box(figure(), "Eye", head, (0.04, 0.15, 0.14), (0.01,) * 3)
    model = with_box(model, "Hand", 0, (1.3, 0, 0), (0.12,) * 3)
    for number in range(8):
        model = with_box(model, "Bead", head, (0, 0.32 + 0.035 * number, 0), (0.02,) * 3)
    rim = [(0.02 * np.cos(a), 1.3 + 0.02 * np.sin(a), 0.15) for a in np.linspace(0, 2 * np.pi, 65)]
    model = with_triangles(model, [[rim[n], rim[n + 1], (0, 1.3, 0.6)] for n in range(64)])
    assert drop_specks(model, set(), Notes()) is model


@pytest.mark.parametrize("source", ["factor", "vertices", "a clear corner of the texture"])
def test_an_invisible_part_is_dropped(source):
    picture = PIL.Image.new("RGBA", (64, 64), "red")
    picture.paste((0, 0, 0, 0), (0, 0, 32, 32))
    picture.save(encoded := io.BytesIO(), "PNG")
    attributes = {
        "POSITION": np.array([(0, -3, 0), (4, -3, 0), (0, -3, 4)], np.float32),
        "COLOR_0": np.full((3, 4), float(source != "vertices"), np.float32),
        "TEXCOORD_0": np.full((3, 2), 0.2 if "texture" in source else 0.8, np.float32),
    }
    surface = {"baseColorFactor": [1, 1, 1, int(source != "factor")], "baseColorTexture": {"index": 1}}
    body = figure()
    model = replace(
        body,
        nodes=(*body.nodes, Node("Shadow", 0, mesh=1)),
        meshes=(*body.meshes, Mesh("", (Primitive(attributes, np.array([[0, 1, 2]], np.uint32), 1),))),
        materials=(*body.materials, {"alphaMode": "BLEND", "pbrMetallicRoughness": surface}),
        textures=(*body.textures, Texture(1)),
        images=(*body.images, Image(encoded.getvalue(), "image/png")),
    )
    notes = Notes()
    assert meshes(drop_invisible(model, set(), notes)) == ["Body"]
    assert codes(notes) == ["invisible-dropped"]
    opaque = replace(model, materials=(*body.materials, {"pbrMetallicRoughness": surface}))
    assert drop_invisible(opaque, set(), notes) is opaque
