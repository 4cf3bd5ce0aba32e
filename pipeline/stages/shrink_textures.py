"""Re-encodes textures as WebP, no larger than the budget allows."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import PIL.Image

from pipeline.findings import Caution
from pipeline.gltf.images import opened
from pipeline.gltf.model import Image, Json, Model, Primitive
from pipeline.gltf.read_materials import texture_slots

_QUALITY = 80
# Measured on real atlases: the default, 4, takes twice as long to save 3%.
_EFFORT = 2
# A palette or pixel art gives whole faces the colour of one texel, so it must stay exact.
_PALETTE_COLOURS = 256
_PALETTE_SIDE = 128
# Each of these may hold two copies of a whole image, at four bytes a pixel.
_THREADS = 2
_MOST_PIXELS_AT_ONCE = 8192**2
_STREAMED = ("PNG", "TIFF")
_FAINTEST = 0.02

_Opacity = tuple[float, float]
"""An image's least and greatest alpha."""


@dataclass(frozen=True)
class Paint:
    """A model's materials and images, apart from its shape, so that both can be worked on at once."""

    materials: tuple[Json, ...]
    images: tuple[Image, ...]
    warnings: tuple[Caution, ...] = ()

    def on(self, model: Model) -> Model:
        return replace(model, materials=self.materials, images=self.images)


def shrink_textures(model: Model, max_side: int) -> Paint:
    """Takes a matte model."""
    images, opacities = _shrink_all(model, max_side)
    parts = [part for mesh in model.meshes for part in mesh.primitives]
    unseen = [part for part in parts if _is_invisible(model, part, opacities)]
    share = sum(len(part.triangles) for part in unseen) / sum(len(part.triangles) for part in parts)
    warnings = []
    if unseen:
        outcome = "so it was made opaque" if share > 0.5 else "and stays so"
        text = f"In {model.name}, {share:.0%} of the mesh has too little alpha to be seen, {outcome}."
        warnings.append(
            Caution(f"{text} If that is wrong, correct the material's alpha and export it again.")
        )
    # A few unseen parts may be hidden on purpose; a whole body is not.
    if share > 0.5:
        hidden = {part.material for part in unseen}
        solid = (_opaque(each) if index in hidden else each for index, each in enumerate(model.materials))
        model = replace(model, materials=tuple(solid))
        images, opacities = _shrink_all(model, max_side)
    with_alpha = {index for index, (least, _) in enumerate(opacities) if least < 1}
    materials = tuple(_opaque_if_it_is(model, index, with_alpha) for index in range(len(model.materials)))
    return Paint(materials, images, tuple(warnings))


def _shrink_all(model: Model, max_side: int) -> tuple[tuple[Image, ...], list[_Opacity]]:
    coloured, see_through = set(), set()
    for material in model.materials:
        for owner, key in texture_slots(material):
            image = model.textures[owner[key]["index"]].image
            if key != "normalTexture":
                coloured.add(image)
            if key == "baseColorTexture" and "alphaMode" in material:
                see_through.add(image)

    def shrink(index: int) -> tuple[Image, _Opacity]:
        # Relief shows far less than colour at the game's distance.
        side = max_side if index in coloured else max_side // 2
        return _shrink(model.images[index], side, index in see_through, model.name)

    with ThreadPoolExecutor(_THREADS) as pool:
        shrunk = list(pool.map(shrink, range(len(model.images))))
    return tuple(image for image, _ in shrunk), [opacity for _, opacity in shrunk]


def _shrink(image: Image, max_side: int, wants_alpha: bool, file: str) -> tuple[Image, _Opacity]:
    with opened(image, file) as source:
        ratio = min(max_side / max(source.size), 1)
        size = max(round(source.width * ratio), 1), max(round(source.height * ratio), 1)
        is_ready = source.format == "WEBP" and ratio == 1
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, for that much less work.
        source.draft("RGB", size)
        is_vast_webp = source.format == "WEBP" and ratio < 1 and (wants_alpha or source.mode == "RGB")
        if is_vast_webp:
            picture = _scaled_webp(image.data, ratio)
        elif source.format in _STREAMED and source.width * source.height > _MOST_PIXELS_AT_ONCE:
            picture = _streamed(image.data, ratio, wants_alpha)
        else:
            picture = _eight_bit(source, wants_alpha)
        exact = source.format != "JPEG" and (
            max(size) <= _PALETTE_SIDE or picture.getcolors(_PALETTE_COLOURS)
        )
        picture = picture.resize(size, PIL.Image.Resampling.LANCZOS, reducing_gap=1)
    alpha = np.asarray(picture.getchannel("A") if picture.mode == "RGBA" else 255)
    encoded = io.BytesIO()
    picture.save(
        encoded, "WEBP", lossless=bool(exact) and ratio == 1, quality=_QUALITY, method=_EFFORT, exact=True
    )
    data = min(image.data, encoded.getvalue(), key=len) if is_ready else encoded.getvalue()
    return Image(data, "image/webp"), (int(alpha.min()) / 255, int(alpha.max()) / 255)


def _scaled_webp(data: bytes, ratio: float) -> PIL.Image.Image:
    """libvips scales a WebP as it decodes. Pillow would hold four full-size copies: a gigabyte for 8192²."""
    import pyvips

    try:
        return _from_vips(pyvips.Image.webpload_buffer(data, scale=ratio))
    except pyvips.Error as error:
        raise ValueError(error) from error


def _streamed(data: bytes, ratio: float, wants_alpha: bool) -> PIL.Image.Image:
    """libvips scales a few rows at a time, and never holds the whole image."""
    import pyvips

    try:
        rows = pyvips.Image.new_from_buffer(data, "", access="sequential", fail_on="truncated")
        rows = rows.colourspace("srgb")
        if wants_alpha and rows.hasalpha():
            return _from_vips(rows.premultiply().resize(ratio).unpremultiply().rint().cast("uchar"))
        return _from_vips(rows[:3].resize(ratio))
    except pyvips.Error as error:
        raise ValueError(error) from error


def _from_vips(image: Any) -> PIL.Image.Image:
    mode = "RGBA" if image.hasalpha() else "RGB"
    return PIL.Image.frombytes(mode, (image.width, image.height), bytes(image.write_to_memory()))


def _eight_bit(picture: PIL.Image.Image, wants_alpha: bool) -> PIL.Image.Image:
    """Unwanted alpha goes before any resizing, which would blacken the colours under it."""
    if picture.mode.startswith("I"):
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.has_transparency_data and picture.mode != "RGBA":
        picture = picture.convert("RGBA")
    mode = "RGBA" if wants_alpha and picture.mode == "RGBA" else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _is_invisible(model: Model, part: Primitive, opacities: list[_Opacity]) -> bool:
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
