"""Drawing an SVG with librsvg, which comes inside pyvips' wheel, and naming what is left out."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pyvips
from PIL import Image

from pipeline.project.reading import read_text
from pipeline.site.audit import css_addresses
from pipeline.support.errors import InputError

Window = tuple[float, float, float, float]
"""Left, top, width and height."""

REMEDY = (
    "Export the logo as a plain SVG with its text turned into paths, or as a PNG with a clear background."
)
_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_ANIMATION = "its animation"
_LEFT_OUT = {
    "script": "its script",
    "foreignObject": "its embedded HTML (<foreignObject>)",
    "flowRoot": "its flowed text (<flowRoot>)",
    "meshgradient": "its mesh gradient",
    "include": "another file that it includes",
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), _ANIMATION),
}
_WHERE_TO_LOOK: list[Window] = [(-2048, -2048, 4096, 4096), (-32768, -32768, 65536, 65536)]
"""For a drawing that states no viewBox."""


def draw_svg(path: Path, side: int, text_colour: str) -> tuple[Image.Image, list[str]]:
    """The drawing, at least about half as large as `side`, and warnings."""
    root = _parse(path)
    left_out = list(dict.fromkeys(_strip(root)))
    warnings = [f"{path.name} is drawn without {what}." for what in left_out]
    if words := " ".join(" ".join("".join(text.itertext()) for text in root.iter(f"{_SVG}text")).split()):
        warnings.append(
            f"{path.name} has the text {words[:40]!r}, which is drawn in whatever font this machine has. "
            "Turn it into paths."
        )
    try:
        drawings = (_draw_close(root, window, side, text_colour) for window in _place(root))
        picture = next(filter(None, drawings), None)
    except pyvips.Error as error:
        cause = f"it cannot be drawn ({' '.join((error.detail or error.message).split())})."
        raise InputError(path, cause, REMEDY) from None
    if picture is None:
        without = f" without {' and '.join(left_out)}" if left_out else ""
        raise InputError(path, f"it shows nothing{without}.", REMEDY)
    return picture, warnings


def _parse(path: Path) -> Element:
    try:
        try:
            # As bytes first, since only they can declare an encoding.
            root = ElementTree.fromstring(path.read_bytes())
        except (ElementTree.ParseError, ValueError, LookupError):
            root = ElementTree.fromstring(read_text(path).strip())
    except ElementTree.ParseError as error:
        raise InputError(path, f"it is not valid SVG ({error}).", REMEDY) from None
    # One that was copied out of a web page has no namespace.
    for element in root.iter():
        element.tag = element.tag if element.tag.startswith("{") else _SVG + element.tag
    found = next(root.iter(f"{_SVG}svg"), None)
    if found is None:
        raise InputError(path, "it is not valid SVG (it has no <svg> element).", REMEDY)
    found.tail = None
    return found


def _strip(parent: Element) -> Iterator[str]:
    """Removes what a still picture cannot hold or would have to fetch, and names each such thing."""
    styles = " ".join([*parent.attrib.values(), (parent.text or "") if parent.tag == f"{_SVG}style" else ""])
    yield from (_outside(address) for address in css_addresses(styles) if _is_outside(address))
    yield from ["the style sheet that it imports"] * ("@import" in styles)
    yield from ["the values of its CSS variables"] * ("var(--" in styles)
    yield from [_LEFT_OUT["script"]] * any(name.startswith("on") for name in parent.attrib)
    for child in list(parent):
        name = child.tag.rpartition("}")[2]
        outside = [child.attrib[link] for link in _LINKS if name != "a" and _is_outside(child.get(link, ""))]
        if name not in _LEFT_OUT and not outside:
            yield from _strip(child)
            continue
        parent.remove(child)
        # Illustrator and draw.io put such things in a <switch>, beside the drawing that stands for them.
        if parent.tag != f"{_SVG}switch":
            yield _LEFT_OUT.get(name) or _outside(outside[0])


def _is_outside(address: str) -> bool:
    return bool(address.strip()) and not address.strip().startswith(("#", "data:"))


def _outside(address: str) -> str:
    return f"{address[:80]}, which is outside the file"


def _place(root: Element) -> list[Window]:
    """Gives the drawing a fixed size, and returns the windows in which to look for it."""
    try:
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        width = height = 0
    for name in ("x", "y"):
        root.attrib.pop(name, None)
    if 0 < width < math.inf and 0 < height < math.inf:
        _resize(root, width, height)
        return [(0, 0, width, height)]
    root.attrib.pop("viewBox", None)
    if not all(re.fullmatch(r"[\d.]+[a-z]*", root.get(name, "").strip()) for name in ("width", "height")):
        # The size that a browser gives it.
        _resize(root, 300, 150)
        root.set("overflow", "visible")
    return _WHERE_TO_LOOK


def _resize(root: Element, width: float, height: float) -> None:
    """Also in CSS, where librsvg takes a web page's `height: auto` for no height."""
    root.attrib |= {"width": str(width), "height": str(height)}
    root.set("style", f"width:{width}px!important;height:{height}px!important;{root.get('style', '')}")


def _draw_close(root: Element, window: Window, side: int, text_colour: str) -> Image.Image | None:
    """A logo is often a small thing on a large page, so the window closes in on it."""
    for _ in range(4):
        scale = side / max(window[2:])
        picture = _draw(root, window, scale, text_colour)
        box = picture.getchannel("A").getbbox()
        if box is None:
            return None
        left, top, right, bottom = box
        if max(right - left, bottom - top) > 0.6 * side:
            break
        x, y = window[0] + (left - 1) / scale, window[1] + (top - 1) / scale
        window = (x, y, (right - left + 2) / scale, (bottom - top + 2) / scale)
    return picture


def _draw(root: Element, window: Window, scale: float, text_colour: str) -> Image.Image:
    width, height = (math.ceil(length * scale) for length in window[2:])
    view = f"{window[0]} {window[1]} {width / scale} {height / scale}"
    frame = Element(f"{_SVG}svg", viewBox=view, color=text_colour)
    _resize(frame, width, height)
    frame.append(root)
    ElementTree.register_namespace("", _SVG.strip("{}"))
    # From memory, so it has no folder or address to load anything from. 96 is a browser's dots per inch.
    drawn = pyvips.Image.svgload_buffer(ElementTree.tostring(frame), dpi=96, scale=72 / 96, unlimited=True)
    return Image.frombytes("RGBA", (drawn.width, drawn.height), bytes(drawn.write_to_memory()))
