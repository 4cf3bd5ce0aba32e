"""Which cells of a grid lie inside a mesh, however open, doubled or scattered its triangles are."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage
from scipy.spatial import cKDTree

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length

Mask = NDArray[np.bool_]
_MARGIN = 3
_STEP = 0.6
"""Between samples of a triangle, in cells: close enough to leave no hole in the shell."""
_MOST_SAMPLES = 3_000_000
_SPECK = 0.004
"""A loose piece with less than this share of the cells is no part of the body's shape."""


@dataclass(frozen=True, eq=False)
class Voxels:
    filled: Mask
    """One connected piece."""
    depth: Floats
    """To the air, in cells. It is low where two surfaces only touch, though `filled` joins them."""
    origin: Floats
    """The middle of the first cell, in cells."""


def voxelise(corners: Floats) -> Voxels:
    """`corners` is (triangles, 3, 3), in cells."""
    origin = np.floor(corners.min(axis=(0, 1))) - _MARGIN
    shape = tuple(fft.next_fast_len(int(n), True) for n in corners.max(axis=(0, 1)) - origin + _MARGIN + 2)
    points, areas = _samples(corners - origin)
    shell = np.zeros(shape, bool)
    shell[tuple(np.rint(points).astype(np.intp).T)] = True
    wound = np.abs(_winding(points, areas, shape)) > 0.5
    walls = _walls(shell)
    inner = (walls == 6) & ~shell
    if (inner & ~wound).sum() > 0.55 * inner.sum():
        # The normals say nothing. A hole opens one side of the cells behind it, so five walls must do.
        leaks = (inner & ~_without_cavities(shell)).sum() > 0.2 * inner.sum()
        wound = ndimage.uniform_filter(walls.astype(np.float32), 3) > 4.6 if leaks else inner
    filled = _without_cavities(shell | wound | inner)
    core = _without_cavities(filled & (wound | ~shell))
    filled = _joined(filled)
    return Voxels(filled, ndimage.distance_transform_edt(core & filled).clip(0.5), origin)


def _samples(corners: Floats) -> tuple[Floats, Floats]:
    """Points all over the triangles, each with its share of the area, along the normal."""
    sides = length(corners[:, [2, 0, 1]] - corners[:, [1, 2, 0]])
    # Rows fan out from the sharpest corner, so that a sliver costs only its area.
    order = (sides.argmin(axis=1)[:, None] + np.arange(3)) % 3
    a, b, c = corners[np.arange(len(corners))[:, None], order].swapaxes(0, 1)
    spans = np.stack([sides.max(axis=1), sides.min(axis=1)])
    step = max(_STEP, float(np.sqrt(spans.prod(axis=0).sum() / _MOST_SAMPLES)))
    rows, columns = np.ceil(spans / step).clip(1).astype(np.intp)
    counts = rows * columns
    face = np.repeat(np.arange(len(counts)), counts)
    row, column = np.divmod(np.arange(len(face)) - (np.cumsum(counts) - counts)[face], columns[face])
    out, across = ((row + 0.5) / rows[face])[:, None], ((column + 0.5) / columns[face])[:, None]
    points = a[face] + out * ((b - a)[face] + across * (c - b)[face])
    return points, (np.cross(b - a, c - a) / counts[:, None])[face] * out


def _winding(points: Floats, areas: Floats, shape: tuple[int, ...]) -> Floats:
    """The generalised winding number, by Poisson's equation: about 1 inside, even behind a hole."""
    size = int(np.prod(shape))
    divergence, spectrum = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    nearest = np.rint(points).astype(np.intp)
    for axis, count in enumerate(shape):
        faces = nearest.copy()
        faces[:, axis] = points[:, axis]
        flow = np.bincount(np.ravel_multi_index(tuple(faces.T), shape), areas[:, axis], size).reshape(shape)
        divergence += flow - np.roll(flow, 1, axis)
        waves = 2 - 2 * np.cos(np.pi * np.arange(1, count + 1) / count)
        spectrum += waves.reshape([-1 if other == axis else 1 for other in range(3)])
    return np.asarray(fft.idstn(fft.dstn(divergence) / spectrum))


def _walls(shell: Mask) -> NDArray[np.uint8]:
    """On how many of its six sides each cell has the shell, however far off."""
    walls = np.zeros(shell.shape, np.uint8)
    for axis in range(3):
        walls += np.logical_or.accumulate(shell, axis)
        walls += np.flip(np.logical_or.accumulate(np.flip(shell, axis), axis), axis)
    return walls


def _without_cavities(filled: Mask) -> Mask:
    air, _ = ndimage.label(~filled)
    return np.asarray(filled | (air != air[0, 0, 0]))


def _joined(filled: Mask) -> Mask:
    """Drops specks, and ties each other loose piece, such as a floating hand, to the nearest one."""
    labels, count = ndimage.label(filled, np.ones((3, 3, 3)))
    if count == 1:
        return filled
    cells, owners = np.argwhere(filled), labels[filled]
    sizes = np.bincount(owners)
    joined = labels == sizes.argmax()
    loose = (sizes >= _SPECK * len(cells)) & (np.arange(len(sizes)) != sizes.argmax())
    while loose.any():
        held, rest = np.argwhere(joined & ~ndimage.binary_erosion(joined)), cells[loose[owners]]
        rest = rest[:: len(rest) // 3000 + 1]
        gaps, nearest = cKDTree(held).query(rest)
        start, end = rest[gaps.argmin()], held[nearest[gaps.argmin()]]
        piece = labels[tuple(start)]
        joined |= labels == piece
        joined[tuple(np.rint(np.linspace(start, end, int(2 * gaps.min()) + 2)).astype(np.intp).T)] = True
        loose[piece] = False
    return np.asarray(joined)
