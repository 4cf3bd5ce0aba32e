"""Re-encodes textures as WebP, no larger than the budget allows."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import PIL.Image

from pipeline.gltf.images import opened
from pipeline.gltf.model import Image, Json, Model
from pipeline.gltf.read_materials import texture_slots

_QUALITY = 80
# Measured on real atlases: the default, 4, takes twice as long to save 3%.
_EFFORT = 2
# A palette or pixel art gives whole faces the colour of one texel, so it must stay exact.
_PALETTE_COLOURS = 256
_PALETTE_SIDE = 128
# Each of these decodes a whole image, which at the limit takes a gigabyte.
_THREADS = 2


@dataclass(frozen=True)
class Paint:
    """A model's materials and images, apart from its shape, so that both can be worked on at once."""

    materials: tuple[Json, ...]
    images: tuple[Image, ...]

    def on(self, model: Model) -> Model:
        return replace(model, materials=self.materials, images=self.images)


def shrink_textures(model: Model, max_side: int) -> Paint:
    """Takes a matte model."""
    coloured, see_through = set(), set()
    for material in model.materials:
        for owner, key in texture_slots(material):
            image = model.textures[owner[key]["index"]].image
            if key != "normalTexture":
                coloured.add(image)
            if key == "baseColorTexture" and "alphaMode" in material:
                see_through.add(image)

    def shrink(index: int) -> tuple[Image, bool]:
        # Relief shows far less than colour at the game's distance.
        side = max_side if index in coloured else max_side // 2
        return _shrink(model.images[index], side, index in see_through, model.name)

    with ThreadPoolExecutor(_THREADS) as pool:
        shrunk = list(pool.map(shrink, range(len(model.images))))
    with_alpha = {index for index, (_, has_alpha) in enumerate(shrunk) if has_alpha}
    materials = tuple(_opaque_if_it_is(model, index, with_alpha) for index in range(len(model.materials)))
    return Paint(materials, tuple(image for image, _ in shrunk))


def _shrink(image: Image, max_side: int, wants_alpha: bool, file: str) -> tuple[Image, bool]:
    with opened(image, file) as source:
        ratio = min(max_side / max(source.size), 1)
        size = max(round(source.width * ratio), 1), max(round(source.height * ratio), 1)
        is_ready = source.format == "WEBP" and ratio == 1
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, for that much less work.
        source.draft("RGB", size)
        is_vast_webp = source.format == "WEBP" and ratio < 1 and (wants_alpha or source.mode == "RGB")
        picture = _scaled_webp(image.data, ratio) if is_vast_webp else _eight_bit(source, wants_alpha)
        exact = source.format != "JPEG" and (
            max(size) <= _PALETTE_SIDE or picture.getcolors(_PALETTE_COLOURS)
        )
        picture = picture.resize(size, PIL.Image.Resampling.LANCZOS, reducing_gap=1)
    has_alpha = picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255)
    encoded = io.BytesIO()
    picture.save(
        encoded, "WEBP", lossless=bool(exact) and ratio == 1, quality=_QUALITY, method=_EFFORT, exact=True
    )
    data = min(image.data, encoded.getvalue(), key=len) if is_ready else encoded.getvalue()
    return Image(data, "image/webp"), has_alpha


def _scaled_webp(data: bytes, ratio: float) -> PIL.Image.Image:
    """libvips scales a WebP as it decodes. Pillow would hold four full-size copies: a gigabyte for 8192²."""
    import pyvips

    try:
        scaled = pyvips.Image.webpload_buffer(data, scale=ratio)
        mode = "RGBA" if scaled.hasalpha() else "RGB"
        return PIL.Image.frombytes(mode, (scaled.width, scaled.height), bytes(scaled.write_to_memory()))
    except pyvips.Error as error:
        raise ValueError(error) from error


def _eight_bit(picture: PIL.Image.Image, wants_alpha: bool) -> PIL.Image.Image:
    """Unwanted alpha goes before any resizing, which would blacken the colours under it."""
    if picture.mode.startswith("I"):
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.has_transparency_data and picture.mode != "RGBA":
        picture = picture.convert("RGBA")
    mode = "RGBA" if wants_alpha and picture.mode == "RGBA" else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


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
    return {key: value for key, value in material.items() if key not in ("alphaMode", "alphaCutoff")}
