"""From a picture to outlines, in a few flat colours."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from contourpy import FillType, contour_generator
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.uint8]
Colour = tuple[int, int, int]
Shapes = list[list[list[int]]]

_MOST_COLOURS = 5
_COLOURS_APART = 64
_LEAST_SHARE = 0.01
_LEAST_OPACITY = 0.3
"""What is fainter is a glow or a shadow, and no part of the mark."""


def main_colours(picture: Image.Image) -> list[Colour]:
    """The commonest first. Those of blurred edges and of specks do not count."""
    pixels = np.asarray(picture)[::2, ::2].reshape(-1, 4)
    left = pixels[pixels[:, 3] >= pixels[:, 3].max() * _LEAST_OPACITY, :3].astype(np.int32)
    least, found = _LEAST_SHARE * len(left), list[Colour]()
    while len(left) and len(found) < _MOST_COLOURS:
        bins = (left >> 4) @ (256, 16, 1)
        red, green, blue = map(int, np.median(left[bins == np.bincount(bins).argmax()], axis=0))
        is_near = np.linalg.norm(left - (red, green, blue), axis=1) < _COLOURS_APART
        if found and is_near.sum() < least:
            break
        found.append((red, green, blue))
        left = left[~is_near]
    return found


def regions(picture: Image.Image, colours: Sequence[Colour]) -> list[list[shapely.Polygon]]:
    """The whole silhouette, and then the part that is nearest to each colour but the first."""
    pixels = np.asarray(picture)
    covers = [pixels[..., 3]]
    if colours[1:]:
        distances = [np.square(pixels[..., :3].astype(np.int32) - colour).sum(axis=-1) for colour in colours]
        nearest = np.argmin(distances, axis=0)
        covers += [_smoothed(pixels[..., 3] * (nearest == index)) for index in range(1, len(colours))]
    return [_polygons(cover, level=pixels[..., 3].max() * _LEAST_OPACITY) for cover in covers]


def outlines(polygons: Sequence[shapely.Polygon], tolerance: float, speck: float = 12) -> Shapes:
    """No corner is further than the tolerance from the true edge. A speck's area or less is dropped."""
    shapes = []
    for polygon in (polygon for polygon in polygons if polygon.area > speck):
        holes = [hole for hole in polygon.interiors if shapely.Polygon(hole).area > speck]
        plain = shapely.Polygon(polygon.exterior, holes).simplify(tolerance)
        rings = shapely.get_rings(plain)
        shapes.append(
            [shapely.get_coordinates(ring)[:-1].round().astype(int).ravel().tolist() for ring in rings]
        )
    return shapes


def _smoothed(cover: Pixels) -> Pixels:
    """Where two colours meet, their blend may look like a hairline of a third."""
    return np.asarray(Image.fromarray(cover).filter(ImageFilter.GaussianBlur(1.2)))


def _polygons(cover: Pixels, level: float) -> list[shapely.Polygon]:
    found = contour_generator(z=np.pad(cover, 1), fill_type=FillType.OuterOffset).filled(level + 0.01, np.inf)
    return [
        shapely.Polygon(rings[0], rings[1:])
        for points, offsets in zip(found[0], found[1], strict=True)
        # A pixel's middle is half a unit in, and the padding is one.
        if (rings := [np.asarray(points)[start:end] - 0.5 for start, end in pairwise(np.asarray(offsets))])
    ]
