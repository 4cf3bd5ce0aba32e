"""Re-encodes textures as WebP, no larger than the budget allows."""

import struct
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Image, Json, Model, Primitive
from pipeline.gltf.read_materials import texture_slots
from pipeline.gltf.reencode import Opacity, as_webp
from pipeline.support.cache import Cache
from pipeline.support.findings import Notes

# Each of these may hold two copies of a whole image, at four bytes a pixel.
_THREADS = 2
_MOST_FACES = 100_000
"""Of a part, beyond which finding its gutters takes longer than it is worth."""
_FAINTEST = 0.02
_OPACITY = struct.Struct("<dd")


def shrink_textures(model: Model, max_side: int, cache: Cache, notes: Notes) -> Model:
    """Takes a matte model, and changes only its materials and images."""
    images, opacities = _shrink_all(model, max_side, cache)
    parts = [part for mesh in model.meshes for part in mesh.primitives]
    unseen = [part for part in parts if _is_invisible(model, part, opacities)]
    share = sum(len(part.triangles) for part in unseen) / sum(len(part.triangles) for part in parts)
    if unseen:
        outcome = "so it was made opaque" if share > 0.5 else "and stays so"
        text = f"In {model.name}, {share:.0%} of the mesh has too little alpha to be seen, {outcome}."
        advice = "If that is wrong, correct the material's alpha and export it again."
        notes.warn("invisible-mesh", f"{text} {advice}")
    # A few unseen parts may be hidden on purpose; a whole body is not.
    if share > 0.5:
        hidden = {part.material for part in unseen}
        solid = (_opaque(each) if index in hidden else each for index, each in enumerate(model.materials))
        model = replace(model, materials=tuple(solid))
        images, opacities = _shrink_all(model, max_side, cache)
    with_alpha = {index for index, (least, _) in enumerate(opacities) if least < 1}
    materials = tuple(_opaque_if_it_is(model, index, with_alpha) for index in range(len(model.materials)))
    return replace(model, materials=materials, images=images)


def _shrink_all(model: Model, max_side: int, cache: Cache) -> tuple[tuple[Image, ...], list[Opacity]]:
    coloured, see_through = set(), set()
    for material in model.materials:
        for owner, key in texture_slots(material):
            image = model.textures[owner[key]["index"]].image
            if key != "normalTexture":
                coloured.add(image)
            if key == "baseColorTexture" and "alphaMode" in material:
                see_through.add(image)

    def shrink(index: int) -> tuple[Image, Opacity]:
        # Relief shows far less than colour at the game's distance.
        side = max_side if index in coloured else max_side // 2
        return _cached_webp(
            model.images[index], side, index in see_through, _faces_on(model, index), cache, model.name
        )

    with ThreadPoolExecutor(_THREADS) as pool:
        shrunk = list(pool.map(shrink, range(len(model.images))))
    return tuple(image for image, _ in shrunk), [opacity for _, opacity in shrunk]


def _faces_on(model: Model, image: int) -> Floats | None:
    """The texture coordinates of the triangles that show an image. None if it is tiled or moved."""
    faces = []
    for part in (part for mesh in model.meshes for part in mesh.primitives if part.material is not None):
        for slot in (owner[key] for owner, key in texture_slots(model.materials[part.material or 0])):
            if model.textures[slot["index"]].image != image:
                continue
            places = part.attributes.get(f"TEXCOORD_{slot.get('texCoord', 0)}")
            if places is None or "extensions" in slot or len(part.triangles) > _MOST_FACES:
                return None
            faces.append(places[part.triangles])
    joined = np.concatenate(faces) if faces else None
    return joined if joined is not None and np.abs(joined - 0.5).max(initial=0) <= 0.5 else None


def _cached_webp(
    image: Image, side: int, wants_alpha: bool, faces: Floats | None, cache: Cache, file: str
) -> tuple[Image, Opacity]:
    def make() -> bytes:
        webp, opacity = as_webp(image, side, wants_alpha, file, faces)
        return _OPACITY.pack(*opacity) + webp.data

    key = [image.data, side, wants_alpha, None if faces is None else faces.tobytes()]
    content = cache.made_by(__name__).content("textures", key, make)
    return Image(content[_OPACITY.size :], "image/webp"), _OPACITY.unpack_from(content)


def _is_invisible(model: Model, part: Primitive, opacities: list[Opacity]) -> bool:
    material = {} if part.material is None else model.materials[part.material]
    if "alphaMode" not in material:
        return False
    surface = material["pbrMetallicRoughness"]
    most = surface["baseColorFactor"][3]
    if texture := surface.get("baseColorTexture"):
        most *= opacities[model.textures[texture["index"]].image][1]
    if (colours := part.attributes.get("COLOR_0")) is not None and colours.shape[1] == 4:
        most *= colours[:, 3].max()
    return bool(most < material.get("alphaCutoff", _FAINTEST))


def _opaque(material: Json) -> Json:
    surface = material["pbrMetallicRoughness"]
    solid = {key: value for key, value in material.items() if key not in ("alphaMode", "alphaCutoff")}
    return solid | {
        "pbrMetallicRoughness": surface | {"baseColorFactor": [*surface["baseColorFactor"][:3], 1.0]}
    }


def _opaque_if_it_is(model: Model, index: int, images_with_alpha: set[int]) -> Json:
    """Converters mark solid skin as blended, and then its far side shows through its near one."""
    material = model.materials[index]
    surface = material["pbrMetallicRoughness"]
    texture = surface.get("baseColorTexture")
    parts = (part for mesh in model.meshes for part in mesh.primitives if part.material == index)
    colours = (part.attributes["COLOR_0"] for part in parts if "COLOR_0" in part.attributes)
    if (
        surface["baseColorFactor"][3] < 1
        or (texture and model.textures[texture["index"]].image in images_with_alpha)
        or any((colour[:, 3:] < 1).any() for colour in colours)
    ):
        return material
    return _opaque(material)
