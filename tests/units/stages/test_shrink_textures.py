import io
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest

from devtools.figures import figure, picture
from pipeline.gltf.model import Image, Mesh, Primitive, Texture
from pipeline.stages.shrink_textures import shrink_textures
from pipeline.support.cache import Cache
from pipeline.support.findings import Notes
from tests.units.models import codes, part_of

PBR = "pbrMetallicRoughness"


def painted(image, alpha=1.0, **more):
    material = {PBR: {"baseColorFactor": [1, 1, 1, alpha], "baseColorTexture": {"index": 0}}, **more}
    return replace(figure(), materials=(material,), images=(image,))


def shrunk(model, tmp_path):
    model = shrink_textures(model, 32, Cache(tmp_path), notes := Notes())
    return model, [PIL.Image.open(io.BytesIO(image.data)) for image in model.images], codes(notes)


def test_colour_fits_the_budget_relief_half_of_it_and_nothing_grows(tmp_path):
    model = painted(picture(64), normalTexture={"index": 1}, emissiveTexture={"index": 2})
    model = replace(
        model, textures=tuple(map(Texture, range(3))), images=(picture(64), picture(64), picture(8))
    )
    assert [(each.format, each.width) for each in shrunk(model, tmp_path)[1]] == [
        ("WEBP", 32),
        ("WEBP", 16),
        ("WEBP", 8),
    ]


@pytest.mark.parametrize(
    ("source", "mode", "shipped", "shipped_mode"),
    [
        ("RGBA", {"alphaMode": "BLEND"}, "RGBA", "BLEND"),
        ("RGBA", {}, "RGB", None),
        ("RGB", {"alphaMode": "BLEND"}, "RGB", None),
    ],
)
def test_alpha_ships_only_where_it_shows(tmp_path, source, mode, shipped, shipped_mode):
    model, (image,), warnings = shrunk(painted(picture(64, mode=source), **mode), tmp_path)
    assert (image.mode, model.materials[0].get("alphaMode"), warnings) == (shipped, shipped_mode, [])


@pytest.mark.parametrize(
    ("alpha", "mode"), [(0, {"alphaMode": "BLEND"}), (0.4, {"alphaMode": "MASK", "alphaCutoff": 0.5})]
)
def test_an_invisible_body_is_made_opaque(tmp_path, alpha, mode):
    model, _, warnings = shrunk(painted(picture(8), alpha, **mode), tmp_path)
    assert model.materials == painted(picture(8)).materials
    assert warnings == ["invisible-mesh"]


def test_a_small_invisible_part_stays_so(tmp_path):
    model, ghost = painted(picture(8)), painted(picture(8), 0, alphaMode="BLEND").materials[0]
    parts = part_of(model), replace(part_of(model), triangles=part_of(model).triangles[:9], material=1)
    model, _, warnings = shrunk(
        replace(model, meshes=(Mesh("", parts),), materials=(*model.materials, ghost)), tmp_path
    )
    assert (model.materials[1], warnings) == (ghost, ["invisible-mesh"])


@pytest.mark.parametrize(("repeats", "has_gutters"), [(1, True), (3, False)])
def test_only_what_no_face_shows_is_blurred(tmp_path, repeats, has_gutters):
    noise = np.random.default_rng(1).integers(0, 216, (160, 160, 1)) + np.random.default_rng(2).integers(
        0, 40, (160, 160, 3)
    )
    PIL.Image.fromarray(noise.astype(np.uint8)).save(file := io.BytesIO(), "PNG")
    model = painted(Image(file.getvalue(), "image/png"))
    places = np.array([[0, 0], [1, 0], [0, 1]], np.float32) * repeats
    part = Primitive({"POSITION": np.eye(3), "TEXCOORD_0": places}, np.array([[0, 1, 2]], np.uint32), 0)
    model = shrink_textures(replace(model, meshes=(Mesh("", (part,)),)), 160, Cache(tmp_path), Notes())
    grey = np.asarray(PIL.Image.open(io.BytesIO(model.images[0].data)).convert("L"))
    assert grey[:70, :70].std() > 50
    assert (grey[90:150, 90:150].std() < 20) == has_gutters
