"""Quaternions (x, y, z, w) and 4×4 matrices for column vectors, over any leading dimensions."""

import numpy as np
from numpy.typing import ArrayLike

from pipeline.gltf.model import Floats

X, Y, Z = np.eye(3)
IDENTITY = np.array([0.0, 0.0, 0.0, 1.0])
_TINY = 1e-20
_FLAT = 1e10
"""The condition number from which a matrix counts as having no inverse."""


def dot(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", a, b))


def length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def unit(vectors: Floats) -> Floats:
    """A zero vector stays zero."""
    return np.asarray(vectors / np.maximum(length(vectors), _TINY)[..., None])


def multiply(first: Floats, *others: Floats) -> Floats:
    """The rotation that applies the last argument first."""
    for other in others:
        ax, ay, az, aw = np.moveaxis(first, -1, 0)
        bx, by, bz, bw = np.moveaxis(other, -1, 0)
        parts = [
            aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
            aw * bw - ax * bx - ay * by - az * bz,
        ]
        first = np.stack(parts, axis=-1)
    return first


def quaternion_inverse(rotation: Floats) -> Floats:
    return np.asarray(rotation * [-1.0, -1.0, -1.0, 1.0])


def rotate(rotation: Floats, vectors: Floats) -> Floats:
    twice = 2 * np.cross(rotation[..., :3], vectors)
    return np.asarray(vectors + rotation[..., 3:] * twice + np.cross(rotation[..., :3], twice))


def about(axis: Floats, radians: ArrayLike) -> Floats:
    half = np.asarray(radians, dtype=float)[..., None] / 2
    return np.concatenate([unit(axis) * np.sin(half), np.cos(half)], axis=-1)


def between(start: Floats, end: Floats) -> Floats:
    """The shortest turn from one direction to another."""
    start, end = unit(start), unit(end)
    cosine = float(start @ end)
    if cosine < -0.999999:
        return about(np.cross(start, X if abs(start[0]) < 0.9 else Y), np.pi)
    return unit(np.append(np.cross(start, end), 1 + cosine))


def slerp(a: Floats, b: Floats, amount: ArrayLike) -> Floats:
    """By the shorter arc. `amount` has the shape of the leading dimensions."""
    share = np.asarray(amount)
    cosine = dot(a, b)
    # The floor keeps the sines apart from zero; at such angles the result is the straight line.
    angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), 1e-6)
    of_a, of_b = np.sin((1 - share) * angle), np.copysign(np.sin(share * angle), cosine)
    return unit(a * of_a[..., None] + b * of_b[..., None])


def compose(translation: Floats, rotation: Floats, scale: Floats) -> Floats:
    x, y, z, w = np.moveaxis(rotation, -1, 0)
    rows = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )
    leading = np.broadcast_shapes(translation.shape[:-1], rotation.shape[:-1], scale.shape[:-1])
    matrix = np.zeros((*leading, 4, 4), np.result_type(translation, rotation))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            matrix[..., row, column] = cell * scale[..., column]
    matrix[..., :3, 3] = translation
    matrix[..., 3, 3] = 1
    return matrix


def rigid(rotation: Floats = IDENTITY, translation: ArrayLike = (0, 0, 0)) -> Floats:
    return compose(np.asarray(translation, dtype=float), rotation, np.ones(3))


def decompose(matrix: Floats) -> tuple[Floats, Floats, Floats]:
    """Translation, rotation and scale. A mirror goes into the scale's x, as in Three.js; shear is lost."""
    linear = matrix[..., :3, :3]
    scale = np.sqrt(np.square(linear).sum(axis=-2))
    scale[..., 0] *= np.where(np.linalg.det(linear) < 0, -1, 1)
    basis = linear / np.where(np.abs(scale) < _TINY, 1, scale)[..., None, :]
    (a, b, c), (d, e, f), (g, h, i) = np.moveaxis(basis, (-2, -1), (0, 1))
    # Each row is the quaternion times one of its own components: the longest is the best conditioned.
    rows = np.array(
        [
            [1 + a - e - i, b + d, c + g, h - f],
            [b + d, 1 - a + e - i, f + h, c - g],
            [c + g, f + h, 1 - a - e + i, d - b],
            [h - f, c - g, d - b, 1 + a + e + i],
        ]
    )
    rows = np.moveaxis(rows, (0, 1), (-2, -1))
    longest = np.argmax(length(rows), axis=-1)[..., None, None]
    return matrix[..., :3, 3].copy(), unit(np.take_along_axis(rows, longest, axis=-2)[..., 0, :]), scale


def matrix_inverse(matrix: Floats) -> Floats:
    """Never raises: a part scaled to nothing has no inverse, and nothing of it shows."""
    try:
        inverted = np.linalg.inv(matrix)
    except np.linalg.LinAlgError:
        return np.linalg.pinv(matrix)
    # Rounding can leave a flattened matrix just invertible, and that inverse flings points out of sight.
    size, inverse_size = (np.abs(each[..., :3, :3]).max(axis=(-2, -1)) for each in (matrix, inverted))
    return np.linalg.pinv(matrix, 1 / _FLAT) if (size * inverse_size > _FLAT).any() else inverted


def transform(matrix: Floats, points: Floats) -> Floats:
    return np.asarray(np.einsum("...ij,...j->...i", matrix[..., :3, :3], points) + matrix[..., :3, 3])
