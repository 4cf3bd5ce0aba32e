"""From the logo's file to what the page and the scenery need of it."""

import io
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter, ImageOps, UnidentifiedImageError
from shapely import Polygon

from pipeline.site.logo import Logo, LogoLayer, LogoShapes, PageLogo
from pipeline.site.logo.svg import REMEDY, draw_svg
from pipeline.site.logo.tracing import Colour, Shapes, main_colours, outlines, regions
from pipeline.support.errors import InputError

_Numbers = NDArray[Any]

_SIDE = 768
"""The longer side of the picture that is traced."""
_ON_THE_PAGE = (640, 160)
"""Three or four pixels to each of the page's."""
_CORNER_BUDGET = 400
"""The logo stands about ten times in a scene, so an ornate one gets coarser curves."""
_TOLERANCES = (1.5, 2.2, 3.3, 5)
_MOST_CORNERS = 1200
"""Coarser curves would spoil letters, so past this the smallest parts are dropped."""
_SPECKS = (50, 100, 200, 400, 800, 1600)
_PATH_TOLERANCE = 0.7
_LEAST_CONTRAST = 1.3
"""Yellow on cream is just above it, and pale grey below."""
_LOST_EDGE = 0.15
"""The share of a logo's edge that may melt into the page before it is given a plate."""


def normalise(path: Path, *, ink: str, cream: str, paper: str, forest: str) -> tuple[Logo, bytes]:
    """The logo, and its picture for the page. `cream` is the page's colour, and `ink` that of its text."""
    drawn, warnings = _open_picture(path) or draw_svg(path, _SIDE, ink)
    picture = _trimmed(_without_white_ground(_trimmed(drawn, path)), path)
    picture = ImageOps.contain(picture, (_SIDE, _SIDE), Image.Resampling.BICUBIC)
    colours = main_colours(picture)
    is_one_colour = len(colours) == 1
    is_ink = is_one_colour and _is_all(picture, ink)
    is_grey = is_one_colour and max(colours[0]) - min(colours[0]) < 24

    parts = regions(picture, colours)
    layers, is_rough = _within_budget(parts)
    if not layers[0]:
        raise InputError(path, "it shows only specks.", REMEDY)
    if is_rough:
        warnings.append(f"{path.name} has more detail than a sign can hold, so the signs show it roughly.")

    edge = _edge_luminances(picture)
    is_light = _legibility(edge, forest) > _legibility(edge, paper)
    is_lost = not is_ink and np.mean(_contrasts(edge, cream) < _LEAST_CONTRAST) > _LOST_EDGE
    plate = forest if is_light else paper
    page = PageLogo(
        width=picture.width,
        height=picture.height,
        path=_path_data(outlines(parts[0], _PATH_TOLERANCE)) if is_ink else None,
        picture=None,
        plate=("dark" if is_light else "light")
        if is_lost and _legibility(edge, plate) > 1.1 * _legibility(edge, cream)
        else None,
    )
    shapes = LogoShapes(
        width=picture.width,
        height=picture.height,
        isLight=is_light,
        layers=[
            LogoLayer(colour=None if is_ink or is_grey else f"#{bytes(colour).hex()}", shapes=layer)
            for colour, layer in zip(colours, layers, strict=True)
            if layer
        ],
    )
    return Logo(page, shapes, warnings), b"" if is_ink else _webp(picture)


def _open_picture(path: Path) -> tuple[Image.Image, list[str]] | None:
    """None if it is not one, whatever its name says."""
    try:
        with Image.open(path, formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I"):
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            picture = upright.convert("RGBA")
    except UnidentifiedImageError:
        return None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(path, f"it cannot be read ({error}).", REMEDY) from None
    is_small = picture.width < _ON_THE_PAGE[0] / 2 and picture.height < _ON_THE_PAGE[1] / 2
    blurred = (
        f"{path.name} is {picture.width} × {picture.height} pixels, and will look blurred. Use a larger one."
    )
    picture.thumbnail((3 * _SIDE, 3 * _SIDE))
    return picture, [blurred] * is_small


def _trimmed(picture: Image.Image, path: Path) -> Image.Image:
    box = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 8)).getbbox()
    if box is None:
        raise InputError(path, "it shows nothing.", REMEDY)
    if min(box[2] - box[0], box[3] - box[1]) * 200 < max(box[2] - box[0], box[3] - box[1]):
        raise InputError(path, "it shows only a thin line.", REMEDY)
    return picture.crop(box)


def _without_white_ground(picture: Image.Image) -> Image.Image:
    """A white rectangle behind it all is the paper that it was exported on."""
    pixels = np.array(picture)
    inner = pixels[1:-1, 1:-1]
    rim = np.concatenate([inner[:1].reshape(-1, 4), inner[-1:].reshape(-1, 4), *inner[:, :1], *inner[:, -1:]])
    darkness = 255 - pixels[..., :3].min(axis=-1).astype(np.int32)
    if (
        not inner.size
        or inner[..., 3].min() < 250
        or np.mean(rim.min(axis=1) > 240) < 0.6
        or darkness.max() < 64
    ):
        return picture
    pixels[..., 3] = np.minimum(pixels[..., 3], np.clip((darkness - 12) * 4, 0, 255))
    return Image.fromarray(pixels)


def _is_all(picture: Image.Image, colour: str) -> bool:
    pixels = np.asarray(picture)
    solid = pixels[pixels[..., 3] > 200, :3].astype(np.int32)
    return bool(len(solid)) and bool(np.mean(np.abs(solid - _rgb(colour)).max(axis=1) > 12) < 0.001)


def _within_budget(parts: list[list[Polygon]]) -> tuple[list[Shapes], bool]:
    """Each part's outlines, and whether even the coarsest curves were over the budget."""
    for tolerance in _TOLERANCES:
        layers = [outlines(part, tolerance) for part in parts]
        if _corners(layers) <= _CORNER_BUDGET:
            break
    is_rough = _corners(layers) > _CORNER_BUDGET
    for speck in _SPECKS:
        if _corners(layers) <= _MOST_CORNERS:
            break
        plainer = [outlines(part, tolerance, speck) for part in parts]
        layers = plainer if plainer[0] else layers
    return layers, is_rough


def _corners(layers: list[Shapes]) -> int:
    return sum(len(ring) // 2 for layer in layers for shape in layer for ring in shape)


def _edge_luminances(picture: Image.Image) -> _Numbers:
    """Just inside the silhouette: what lies further in has the logo's own colours around it."""
    pixels = np.pad(np.asarray(picture), ((4, 4), (4, 4), (0, 0)))
    is_inside = pixels[..., 3] >= pixels[..., 3].max() / 2
    around = Image.fromarray(is_inside * np.uint8(255)).filter(ImageFilter.BoxBlur(3))
    return _luminances(pixels[is_inside & (np.asarray(around) < 255), :3])


def _luminances(colours: _Numbers) -> _Numbers:
    return np.asarray((colours / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722))


def _contrasts(luminances: _Numbers, ground: str) -> _Numbers:
    """As WCAG reckons them, from 1 to 21."""
    ratios = (luminances + 0.05) / (_luminances(np.array(_rgb(ground))) + 0.05)
    return np.asarray(np.maximum(ratios, 1 / ratios))


def _legibility(luminances: _Numbers, ground: str) -> float:
    """A harmonic mean, since one part that vanishes matters more than another that stands out."""
    return float(1 / np.mean(_contrasts(luminances, ground) ** -2.0) ** 0.5)


def _rgb(colour: str) -> Colour:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def _path_data(shapes: Shapes) -> str:
    return "".join(f"M{' '.join(map(str, ring))}Z" for shape in shapes for ring in shape)


def _webp(picture: Image.Image) -> bytes:
    encoded = io.BytesIO()
    ImageOps.contain(picture, _ON_THE_PAGE, Image.Resampling.LANCZOS).save(encoded, "WEBP", quality=92)
    return encoded.getvalue()
