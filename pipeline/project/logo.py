"""Which file in brand/ is the logo."""

from collections.abc import Iterator
from pathlib import Path

from pipeline.project.file_names import meant_name, visible
from pipeline.support.resources import DEFAULTS

_PACKAGED = DEFAULTS / "source_assets" / "brand" / "logo.svg"
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def find_logo(svg: Path) -> Path:
    """A new project holds a copy of the packaged logo.svg, which gives way to a logo.png."""
    if svg.is_file() and svg.read_bytes().split() != _PACKAGED.read_bytes().split():
        return svg
    pictures = (path for path in visible(svg.parent) if meant_name(path) == "logo.png" and _is_png(path))
    return next(pictures, svg if svg.is_file() else _PACKAGED)


def unread_logos(folder: Path, logo: Path) -> Iterator[str]:
    for path in visible(folder):
        if path == logo or meant_name(path) == "logo.svg":
            continue
        if meant_name(path) == "logo.png":
            why = f"Delete brand/{logo.name} to use it" if _is_png(path) else "It is not a PNG file"
            yield f"brand/{path.name} is not read. {why}."
        elif path.name.casefold().startswith("logo."):
            yield f"brand/{path.name} is not read. The logo is brand/logo.svg or brand/logo.png."


def _is_png(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(_PNG_SIGNATURE)
