"""What the renderer shows of materials, on cards that face the camera."""

import io

import numpy as np
import PIL.Image
import pytest

from pipeline.gltf.model import Image, Mesh, Model, Node, Primitive, Texture
from pipeline.gltf.portrait import Camera, photograph, portrait

FRONT = Camera(azimuth=0, elevation=0, distance=np.inf, fill=1)
CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


def paint(*colour, **more):
    return {"pbrMetallicRoughness": {"baseColorFactor": colour}, **more}


def cards(*materials, **more):
    """Each stands in front of the one before."""
    faces = np.array([[0, 1, 2], [0, 2, 3]], np.uint32)
    parts = tuple(
        Primitive(
            {"POSITION": np.insert(CORNERS, 2, index / 10, axis=1), "TEXCOORD_0": CORNERS}, faces, index
        )
        for index in range(len(materials))
    )
    return Model("cards", (Node(mesh=0),), (Mesh("", parts),), materials=materials, **more)


def pixels(model):
    return np.asarray(portrait(model, 16, FRONT), int)


def test_the_nearer_face_hides_the_farther_and_leaves_no_gap():
    seen = pixels(cards(paint(1, 0, 0, 1), paint(0, 0, 1, 1)))
    assert (seen[..., 3] == 255).all()
    assert (seen[..., 2] > seen[..., 0] + 100).all()


@pytest.mark.parametrize(("mode", "alpha"), [("BLEND", 85), ("MASK", 0), ("OPAQUE", 255)])
def test_glass_is_seen_through_and_a_cut_out_is_not_seen(mode, alpha):
    assert (pixels(cards(paint(1, 1, 1, 0.35, alphaMode=mode)))[..., 3] == alpha).all()


def test_a_black_face_glows():
    red, green, _, _ = pixels(cards(paint(0, 0, 0, 1, emissiveFactor=[0, 1, 0])))[8, 8]
    assert green > 220 > 100 > red


def test_a_texture_runs_the_way_of_its_coordinates():
    PIL.Image.fromarray(np.array([[[255, 0, 0], [0, 0, 255]]], np.uint8)).save(file := io.BytesIO(), "PNG")
    material = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
    seen = pixels(cards(material, textures=(Texture(0),), images=(Image(file.getvalue(), "image/png"),)))
    assert (seen[8, 4, :3].argmax(), seen[8, 12, :3].argmax()) == (0, 2)


def test_a_shadow_falls_on_the_ground_and_is_no_part_of_the_outline():
    shot = photograph(cards(*[paint(1, 1, 1, 1)] * 6), 64, Camera(fill=0.6), ground_shadow=0.5)
    beside = np.asarray(shot.picture.getchannel("A"))[np.asarray(shot.coverage) == 0]
    assert 10 < beside.max() <= 128
