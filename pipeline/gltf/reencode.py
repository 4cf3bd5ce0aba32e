"""Re-encodes one image as WebP, within a size and with little memory."""

import io
from typing import Any

import numpy as np
import PIL.Image

from pipeline.gltf.gutters import blur_gutters
from pipeline.gltf.images import opened
from pipeline.gltf.model import Floats, Image

_QUALITY = 52
# Measured on real atlases: the default, 4, takes twice as long to save 3%.
_EFFORT = 2
# A palette or pixel art gives whole faces the colour of one texel, so it must stay exact.
_PALETTE_COLOURS = 256
_PALETTE_SIDE = 128
_PALETTE_QUALITY = 80
_MOST_PIXELS_AT_ONCE = 8192**2
_STREAMED = ("PNG", "TIFF")

Opacity = tuple[float, float]
"""An image's least and greatest alpha."""


def as_webp(
    image: Image, max_side: int, wants_alpha: bool, file: str, faces: Floats | None = None
) -> tuple[Image, Opacity]:
    """`faces` is as `blur_gutters` takes it."""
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
    if faces is not None and not exact and picture.mode == "RGB":
        picture = blur_gutters(picture, faces)
    encoded = io.BytesIO()
    picture.save(
        encoded,
        "WEBP",
        lossless=bool(exact) and ratio == 1,
        quality=_PALETTE_QUALITY if exact else _QUALITY,
        method=_EFFORT,
        exact=True,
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
