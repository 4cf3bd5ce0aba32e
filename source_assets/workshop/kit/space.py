"""Points, turns and easing."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from mathutils import Euler
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.floating[Any]]
Point = Sequence[float] | Array
Field = Callable[[Array], Array]
"""Takes points, a row each."""

MIRROR = np.array([-1.0, 1.0, 1.0])
RIGHT, AHEAD, UP = np.eye(3)


def unit(vectors: ArrayLike) -> Array:
    array = np.asarray(vectors, float)
    scaled: Array = array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12)
    return scaled


def rotation(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Any:
    return Euler([math.radians(angle) for angle in (pitch, roll, yaw)]).to_matrix()


def axes(up: Point, ahead: Point = AHEAD) -> Array:
    """Rows X, Y and Z, where Z is `up` and Y is as near to `ahead` as it can be."""
    right = unit(np.cross(ahead, up))
    return np.array([right, np.cross(unit(up), right), unit(up)])


def ease(value: ArrayLike, start: float, end: float) -> Array:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = np.clip((np.asarray(value, float) - start) / (end - start), 0, 1)
    eased: Array = share * share * (3 - 2 * share)
    return eased


def spline(knots: Sequence[Point], places: ArrayLike) -> Array:
    """A Catmull-Rom curve through the rows of `knots`, at places from 0 to 1."""
    rows = np.asarray(knots, float)
    padded = np.vstack([2 * rows[0] - rows[1], rows, 2 * rows[-1] - rows[-2]])
    along = np.asarray(places, float) * (len(rows) - 1)
    span = np.minimum(along.astype(int), len(rows) - 2)
    t = (along - span)[..., None]
    a, b, c, d = (padded[span + step] for step in range(4))
    curve: Array = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return curve
