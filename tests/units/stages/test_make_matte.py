from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import figure, picture
from pipeline.gltf.model import Texture
from pipeline.stages.make_matte import make_matte
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

PBR = "pbrMetallicRoughness"


def matte(material):
    return make_matte(replace(figure(), materials=(material,)), Notes())


def test_metal_goes_with_its_textures_and_colour_stays():
    shiny = {"baseColorFactor": [1, 0.5, 0, 1], "metallicFactor": 1, "metallicRoughnessTexture": {"index": 0}}
    model = matte({PBR: shiny, "occlusionTexture": {"index": 0}, "doubleSided": True})
    assert model.materials == (
        {
            PBR: {"baseColorFactor": [1, 0.5, 0, 1], "metallicFactor": 0, "roughnessFactor": 0.9},
            "doubleSided": True,
        },
    )
    assert (model.textures, model.images) == ((), ())


def test_a_specular_material_keeps_its_diffuse_colour_and_texture():
    gloss = {"diffuseFactor": [0, 1, 0, 1], "diffuseTexture": {"index": 0}}
    surface = matte({"extensions": {"KHR_materials_pbrSpecularGlossiness": gloss}}).materials[0][PBR]
    assert (surface["baseColorFactor"], surface["baseColorTexture"]) == ([0, 1, 0, 1], {"index": 0})


def test_glass_stays_see_through():
    (glass,) = matte({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}}).materials
    assert (glass["alphaMode"], glass[PBR]["baseColorFactor"][3]) == ("BLEND", 0.35)


@pytest.mark.parametrize(
    ("more", "glow"),
    [
        ({}, [1, 0, 0]),
        ({"extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 0.5}}}, [0.5, 0, 0]),
        ({"extensions": {"KHR_materials_unlit": {}}}, None),
        ({"emissiveTexture": {"index": 0, "texCoord": 3}}, None),
    ],
)
def test_a_glow_is_kept_unless_it_would_flood_the_part(more, glow):
    assert matte({"emissiveFactor": [1, 0, 0]} | more).materials[0].get("emissiveFactor") == glow


def test_a_repeated_image_is_kept_once():
    material = {PBR: {"baseColorTexture": {"index": 2}}, "normalTexture": {"index": 1}}
    model = replace(
        figure(),
        materials=(material,),
        textures=tuple(map(Texture, range(3))),
        images=(picture(4), picture(8), picture(8)),
    )
    model = make_matte(model, Notes())
    assert [image.data for image in model.images] == [picture(8).data]
    assert [texture.image for texture in model.textures] == [0, 0]


@pytest.mark.parametrize("colour", ["red", [1, 1], [np.nan] * 4])
def test_a_damaged_material_is_refused(colour):
    with pytest.raises(InputError, match="materials is damaged"):
        matte({PBR: {"baseColorFactor": colour}})
