"""Opening a model's images, with their size checked before any pixel is decoded."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import PIL.Image
from PIL import JpegImagePlugin, PngImagePlugin, WebPImagePlugin  # noqa: F401

from pipeline.gltf.limits import MAX_TEXTURE_SIDE
from pipeline.gltf.model import Image
from pipeline.support.errors import InputError

# Pillow's own guard would refuse sizes that are within our limit.
PIL.Image.MAX_IMAGE_PIXELS = None
# Pillow loads all its other readers only if the three imported above fail.
_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "DDS", "AVIF", "TGA")
_REMEDY = "Export the model again, with PNG, JPEG or WebP textures."


@contextmanager
def opened(image: Image, file: str) -> Iterator[PIL.Image.Image]:
    """Decoding inside the block also reports a damaged image as the file's fault."""
    if image.fault:
        raise image.fault
    try:
        with PIL.Image.open(io.BytesIO(image.data), formats=_FORMATS) as picture:
            if max(picture.size) > MAX_TEXTURE_SIDE:
                size = f"{picture.width:,} × {picture.height:,}"
                cause = f"it has a texture of {size} pixels, and the limit is {MAX_TEXTURE_SIDE:,} a side."
                raise InputError(file, cause, "Scale the texture down, and export the model again.")
            yield picture
    except MemoryError:
        cause = "there is not enough memory to read one of its textures."
        raise InputError(file, cause, "Scale the texture down, and export the model again.") from None
    except (OSError, ValueError, SyntaxError, EOFError, KeyError, struct.error) as error:
        cause = f"one of its textures ({image.mime_type}) is damaged, cut off or of an unknown kind."
        raise InputError(file, cause, _REMEDY) from error
