"""Which triangle is nearest at each pixel.

`screen` has a column a vertex: rightward and downward in pixels, whose centres are whole numbers, then a
nearness above zero.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats

Indices = NDArray[np.integer[Any]]
Shows = Callable[[Indices, Indices], NDArray[np.bool_]]
"""Whether each of these triangles is drawn at each of these pixels."""
_PIXELS_AT_ONCE = 100_000
"""Few enough to stay in the processor's cache."""


def nearest_faces(screen: Floats, triangles: Indices, size: tuple[int, int], shows: Shows | None) -> Indices:
    """A row of the picture a row, with -1 where there is none."""
    best = np.full(size[0] * size[1], -1, np.int64)
    for pixels, nearness, faces, counts in _fragments(screen, triangles, size):
        faces = np.repeat(faces, counts)
        # Floats above zero sort as their bits do, so one maximum finds both the nearness and its face.
        keys = nearness.view(np.int32).astype(np.int64) << 32 | faces
        np.maximum.at(best, pixels, keys if shows is None else np.where(shows(faces, pixels), keys, -1))
    return best.astype(np.int32).reshape(size[::-1])


def covered(screen: Floats, triangles: Indices, size: tuple[int, int]) -> NDArray[np.bool_]:
    """A row of the picture a row."""
    _, first, counts, _, _ = _runs(screen, triangles, size)
    edges = np.zeros(size[0] * size[1] + 1, np.int32)
    np.add.at(edges, first, np.int32(1))
    np.add.at(edges, first + counts, np.int32(-1))
    return np.asarray(edges[:-1].cumsum(dtype=np.int32) > 0).reshape(size[::-1])


def shares_at(screen: Floats, corners: Indices, x: Floats, y: Floats) -> Floats:
    """Each point's share of its triangle's corners. Both have a row a corner."""
    (ax, bx, cx), (ay, by, cy) = screen[0].take(corners) - x, screen[1].take(corners) - y
    opposite = np.array([bx * cy - cx * by, cx * ay - ax * cy, ax * by - bx * ay])
    opposite = np.maximum(opposite * np.sign(opposite.sum(axis=0)), 1e-12)
    return np.asarray(opposite / opposite.sum(axis=0))


def _fragments(
    screen: Floats, triangles: Indices, size: tuple[int, int]
) -> Iterator[tuple[Indices, Floats, Indices, Indices]]:
    """Batches of covered pixels with their nearness, and the face and length of each run of them."""
    faces, first, counts, nearness, slope = _runs(screen, triangles, size)
    ends = np.cumsum(counts)
    cuts = [0, *np.flatnonzero(np.diff(ends // _PIXELS_AT_ONCE)) + 1, len(ends)]
    for part in map(slice, cuts, cuts[1:]):
        lengths = counts[part]
        along = _counting(lengths)
        near = np.repeat(nearness[part], lengths) + np.repeat(slope[part], lengths) * along.astype(np.float32)
        yield np.repeat(first[part], lengths) + along, near, faces[part], lengths


def _runs(
    screen: Floats, triangles: Indices, size: tuple[int, int]
) -> tuple[Indices, Indices, Indices, Floats, Floats]:
    """For each row of each triangle: its face, first pixel, length, first nearness and step in nearness."""
    x, y, z = screen.astype(np.float32, copy=False)
    a, b, c = triangles.T
    # From top to bottom, so that two triangles compute the edge that they share alike, and leave no gap.
    a, b = _upper_first(y, a, b)
    b, c = _upper_first(y, b, c)
    a, b = _upper_first(y, a, b)
    top, bottom = (np.ceil(y.take(end).clip(0, size[1])).astype(np.intp) for end in (a, c))
    faces = np.flatnonzero(bottom > top)
    a, b, c, top, rows = (each.take(faces) for each in (a, b, c, top, bottom - top))
    ax, ay, az, bx, by = x.take(a), y.take(a), z.take(a), x.take(b), y.take(b)
    (abx, aby, abz), (acx, acy, acz) = (
        (bx - ax, by - ay, z.take(b) - az),
        (
            x.take(c) - ax,
            y.take(c) - ay,
            z.take(c) - az,
        ),
    )
    slope = _ratio(abz * acy - acz * aby, abx * acy - acx * aby)
    leans = acx / acy, _ratio(abx, aby), _ratio(x.take(c) - bx, y.take(c) - by)
    ax, ay, az, bx, by, slope, fall, long, upper, lower = np.repeat(
        np.array([ax, ay, az, bx, by, slope, acz / acy, *leans]), rows, axis=1
    )
    row = np.repeat(top, rows) + _counting(rows)
    below_a, below_b = row.astype(np.float32) - ay, row.astype(np.float32) - by
    one, other = ax + below_a * long, np.where(below_b < 0, ax + below_a * upper, bx + below_b * lower)
    left, right = (np.ceil(pick(one, other).clip(0, size[0])) for pick in (np.minimum, np.maximum))
    nearness = az + below_a * fall + (left - one) * slope
    first = row * size[0] + left.astype(np.intp)
    return np.repeat(faces, rows), first, (right - left).astype(np.intp), nearness, slope


def _upper_first(y: Floats, a: Indices, b: Indices) -> tuple[Indices, Indices]:
    swap = (b - a) * (y.take(a) > y.take(b))
    return a + swap, b - swap


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.asarray(above / np.where(np.abs(below) > 1e-9, below, np.float32(np.inf)))


def _counting(lengths: Indices) -> Indices:
    """From zero up to each length in turn."""
    return np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
