"""A character's preview.png."""

from pathlib import Path

from PIL import Image

from pipeline.support.errors import InputError


def open_preview(preview: Path) -> Image.Image:
    try:
        with Image.open(preview) as picture:
            return picture.convert("RGBA")
    except OSError:
        remedy = f"Restore it, or run `monster-block ingest --id {preview.parent.name}`."
        raise InputError(preview, "it is not a readable picture.", remedy) from None
