"""Which cells of a grid lie inside a mesh, however open, doubled or scattered its triangles are."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage
from scipy.spatial import cKDTree

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices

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
    core: Mask
    """Without the cells where two surfaces only touch, though `filled` joins them."""
    origin: Floats
    """The middle of the first cell, in cells."""

    def depths(self) -> Floats:
        """Of each filled cell: how far it is from the air, in cells.

        ndimage's distance transform gives the same, but spends nine tenths of its time on the air.
        """
        squares = np.where(self.core.ravel(), np.inf, 0).astype(np.float32)
        for stride in (1, self.core.shape[2], self.core[0].size):
            before, cells, step = squares.copy(), np.flatnonzero(self.core), 1
            while len(cells):
                nearer = np.minimum(before[cells - step * stride], before[cells + step * stride])
                squares[cells] = least = np.minimum(squares[cells], nearer + step**2)
                step += 1
                cells = cells[least > step**2]
        return np.asarray(np.sqrt(squares[self.filled.ravel()].astype(float)).clip(0.5))


def bounds_of(points: Floats) -> tuple[Floats, Floats]:
    """Axis by axis, which numpy does many times faster than all three at once."""
    axes = points.reshape(-1, 3).T
    return np.array([axis.min() for axis in axes], float), np.array([axis.max() for axis in axes], float)


def voxelise(corners: Floats) -> Voxels:
    """`corners` is (triangles, 3, 3), in cells."""
    low, high = bounds_of(corners)
    origin = np.floor(low) - _MARGIN
    shape = tuple(fft.next_fast_len(int(n), True) for n in high - origin + _MARGIN + 2)
    points, areas = _samples(np.ascontiguousarray((corners - origin).transpose(1, 2, 0), np.float32))
    nearest = np.ravel_multi_index(tuple(np.rint(points).astype(np.intp)), shape)
    shell = np.zeros(shape, bool)
    shell.ravel()[nearest] = True
    wound = np.abs(_winding(points, nearest, areas, shape)) > 0.5
    walls = _walls(shell)
    inner = (walls == 6) & ~shell
    if (inner & ~wound).sum() > 0.55 * inner.sum():
        # The normals say nothing. A hole opens one side of the cells behind it, so five walls must do.
        leaks = (inner & ~_without_cavities(shell)).sum() > 0.2 * inner.sum()
        wound = ndimage.uniform_filter(walls.astype(np.float32), 3) > 4.6 if leaks else inner
    filled = _without_cavities(shell | wound | inner)
    core = _without_cavities(filled & (wound | ~shell))
    filled = _joined(filled)
    return Voxels(filled, core & filled, origin)


def _samples(corners: Floats) -> tuple[Floats, Floats]:
    """Points all over the triangles, and each one's share of the area along the normal, as (3, points).

    `corners` is (corner, axis, triangles).
    """
    sides = np.sqrt(np.square(corners[[2, 0, 1]] - corners[[1, 2, 0]]).sum(axis=1))
    longest, shortest = sides.max(axis=0), sides.min(axis=0)
    # Rows fan out from the sharpest corner, so that a sliver costs only its area.
    a, b, c = np.where(
        sides[0] == shortest, corners, np.where(sides[1] == shortest, corners[[1, 2, 0]], corners[[2, 0, 1]])
    )
    step = max(_STEP, float(np.sqrt((longest * shortest).sum() / _MOST_SAMPLES)))
    rows, columns = np.ceil(np.stack([longest, shortest]) / step).clip(1)
    counts = (rows * columns).astype(np.intp)

    def by_sample(values: Floats) -> Floats:
        return np.repeat(values, counts, axis=-1)

    place = np.arange(counts.sum()) - by_sample(np.cumsum(counts) - counts)
    along = (place.astype(np.float32) + 0.5) / by_sample(columns)
    row = np.floor(along)
    out = (row + 0.5) / by_sample(rows)
    points = by_sample(a) + out * (by_sample(b - a) + (along - row) * by_sample(c - b))
    return points, by_sample(np.cross(b - a, c - a, axis=0) / (rows * columns)) * out


def _winding(points: Floats, nearest: Indices, areas: Floats, shape: tuple[int, ...]) -> Floats:
    """The generalised winding number, by Poisson's equation: about 1 inside, even behind a hole."""
    size = int(np.prod(shape))
    divergence, spectrum = np.zeros(size, np.float32), np.zeros((1, 1, 1), np.float32)
    for axis, count in enumerate(shape):
        stride = int(np.prod(shape[axis + 1 :]))
        faces = nearest - stride * (np.rint(points[axis]) > points[axis])
        flow = np.bincount(faces, areas[axis], size).astype(np.float32)
        divergence += flow
        divergence[stride:] -= flow[:-stride]
        waves = 2 - 2 * np.cos(np.pi * np.arange(1, count + 1, dtype=np.float32) / count)
        spectrum = spectrum + waves.reshape([-1 if other == axis else 1 for other in range(3)])
    return np.asarray(fft.idstn(fft.dstn(divergence.reshape(shape)) / spectrum))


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
