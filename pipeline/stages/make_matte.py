"""Turns every material into painted plastic, keeping its colour, glow, relief and transparency."""

from dataclasses import replace
from typing import Any

import numpy as np

from pipeline.gltf.container import EXPORT_AGAIN
from pipeline.gltf.document import extension
from pipeline.gltf.model import Json, Model, Primitive, Texture
from pipeline.gltf.read_materials import texture_slots
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

_ROUGHNESS = 0.9
# Glass has no body of its own once refraction is gone, so it keeps this much.
_GLASS_OPACITY = 0.35


def make_matte(model: Model, notes: Notes) -> Model:
    """Materials, textures and images that nothing shows any more are left out."""
    materials: list[Json] = []

    def repaint(part: Primitive) -> Primitive:
        material = _matte({} if part.material is None else model.materials[part.material], part)
        if material not in materials:
            materials.append(material)
        return replace(part, material=materials.index(material))

    try:
        meshes = tuple(
            replace(mesh, primitives=tuple(map(repaint, mesh.primitives))) for mesh in model.meshes
        )
    except (TypeError, ValueError, AttributeError, KeyError, OverflowError) as error:
        raise InputError(model.name, f"one of its materials is damaged ({error}).", EXPORT_AGAIN) from error
    notes.decide("materials", _summary(model))
    return _with_used_textures(replace(model, meshes=meshes), materials)


def _matte(source: Json, part: Primitive) -> Json:
    metal = source.get("pbrMetallicRoughness") or {}
    gloss = extension(source, "KHR_materials_pbrSpecularGlossiness") or {}
    colour = _numbers(gloss.get("diffuseFactor", metal.get("baseColorFactor", (1, 1, 1, 1))), 4).clip(0, 1)
    mode = source.get("alphaMode") if source.get("alphaMode") in ("MASK", "BLEND") else None
    glass = extension(source, "KHR_materials_transmission") or {}
    if glass.get("transmissionFactor", 0) > 0.5 and "transmissionTexture" not in glass:
        mode, colour[3] = "BLEND", min(colour[3], _GLASS_OPACITY)
    surface = {
        "baseColorFactor": colour.tolist(),
        "baseColorTexture": _slot(gloss.get("diffuseTexture") or metal.get("baseColorTexture"), part),
        "metallicFactor": 0,
        "roughnessFactor": _ROUGHNESS,
    }
    return _stated(
        {
            "pbrMetallicRoughness": _stated(surface),
            "normalTexture": _slot(source.get("normalTexture"), part, "scale"),
            **_glow(source, part),
            "alphaMode": mode,
            "alphaCutoff": max(_number(source.get("alphaCutoff", 0.5)), 0) if mode == "MASK" else None,
            "doubleSided": True if source.get("doubleSided") else None,
        }
    )


def _glow(source: Json, part: Primitive) -> Json:
    strength = (extension(source, "KHR_materials_emissive_strength") or {}).get("emissiveStrength", 1)
    glow = (_numbers(source.get("emissiveFactor", (0, 0, 0)), 3) * min(_number(strength), 1)).clip(0, 1)
    texture = _slot(source.get("emissiveTexture"), part)
    # An unlit material ignores its glow, and a glow without its mask would flood the whole part.
    is_unlit = extension(source, "KHR_materials_unlit") is not None
    if is_unlit or not glow.any() or (texture is None and "emissiveTexture" in source):
        return {}
    return {"emissiveFactor": glow.tolist(), "emissiveTexture": texture}


def _slot(slot: Json | None, part: Primitive, *numbers: str) -> Json | None:
    """A texture reference with only the fields that ship; None if the part has no coordinates for it."""
    if not slot:
        return None
    moved = extension(slot, "KHR_texture_transform") or {}
    coordinates = int((slot | moved).get("texCoord", 0))
    if f"TEXCOORD_{coordinates}" not in part.attributes:
        return None
    transform: Json = {key: _numbers(moved[key], 2).tolist() for key in ("offset", "scale") if key in moved}
    transform |= {"rotation": _number(moved["rotation"])} if "rotation" in moved else {}
    return _stated(
        {
            "index": slot["index"],
            "texCoord": coordinates or None,
            "extensions": {"KHR_texture_transform": transform} if transform else None,
            **{key: _number(slot[key]) for key in numbers if key in slot},
        }
    )


def _with_used_textures(model: Model, materials: list[Json]) -> Model:
    textures: dict[int, int] = {}
    for material in materials:
        for owner, key in texture_slots(material):
            owner[key]["index"] = textures.setdefault(owner[key]["index"], len(textures))
    used = [model.textures[index] for index in textures]
    # Exporters repeat an image for each material that uses it.
    images = {model.images[texture.image].data: model.images[texture.image] for texture in used}
    places = {data: place for place, data in enumerate(images)}
    return replace(
        model,
        materials=tuple(materials),
        textures=tuple(
            Texture(places[model.images[texture.image].data], texture.sampler) for texture in used
        ),
        images=tuple(images.values()),
    )


def _summary(model: Model) -> str:
    surfaces = [material.get("pbrMetallicRoughness") for material in model.materials]
    metallic = sum(
        not isinstance(surface, dict) or surface.get("metallicFactor", 1) != 0 for surface in surfaces
    )
    was = (
        f"{metallic} of {len(surfaces)} had some metal, which looks black without reflections. "
        if metallic
        else ""
    )
    return f"{was}All are matte now, like the city's."


def _numbers(values: Any, count: int) -> np.ndarray[Any, np.dtype[np.float64]]:
    numbers = np.array(values, np.float64).reshape(count)
    if not np.isfinite(numbers).all():
        raise ValueError("it has a NaN or an infinite number")
    return numbers


def _number(value: Any) -> float:
    return float(_numbers(value, 1)[0])


def _stated(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}
