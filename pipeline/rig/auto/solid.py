"""A clean stand-in for a mesh: a connected body of cells, with distances measured through it."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length, matrix_inverse, rigid, transform
from pipeline.rig.auto.voxels import Mask, bounds_of, voxelise

_CELLS = 36_000
_COARSE, _FEWEST_ALONG, _MOST_ALONG = 40, 72, 220
"""Cells along the longest side: of the trial that measures the volume, and the bounds of the real grid."""
_LARGEST_GRID = 1_200_000


@dataclass(frozen=True, eq=False)
class Solid:
    """Lengths are in cells."""

    points: Floats
    depth: Floats
    links: Any
    """A sparse matrix of the distance from each cell to its 26 neighbours."""
    from_mesh: Floats
    """The matrix from the mesh's space to that of `points`."""
    numbers: NDArray[np.int32]
    """The grid: each cell's place in `points`, or -1 in the air."""
    to_grid: Floats

    def __len__(self) -> int:
        return len(self.points)

    @cached_property
    def size(self) -> float:
        """The yardstick of thresholds: the longest side, or less for something thin and long."""
        return float(min(np.ptp(self.points, axis=0).max(), 5 * len(self) ** (1 / 3)))

    @cached_property
    def height(self) -> float:
        return float(np.ptp(self.points[:, 1]))

    @cached_property
    def tree(self) -> Any:
        return cKDTree(self.points, balanced_tree=False)

    @cached_property
    def link_starts(self) -> Indices:
        return np.repeat(np.arange(len(self)), np.diff(self.links.indptr))

    def nearest(self, points: ArrayLike) -> Indices:
        return np.asarray(self.tree.query(points)[1])

    def holds(self, points: ArrayLike) -> Mask:
        return np.asarray(self.cells_at(points) >= 0)

    def cells_at(self, points: ArrayLike) -> Indices:
        """-1 in the air."""
        places = np.rint(np.asarray(points) @ self.to_grid[:3, :3].T + self.to_grid[:3, 3]).astype(np.intp)
        flat = np.ravel_multi_index(tuple(np.moveaxis(places, -1, 0)), self.numbers.shape, mode="clip")
        return np.asarray(self.numbers.ravel()[flat], np.intp)

    def to_mesh(self, points: Floats) -> Floats:
        return transform(matrix_inverse(self.from_mesh), points)

    def moved(self, matrix: Floats) -> "Solid":
        points, to_grid = transform(matrix, self.points), self.to_grid @ matrix_inverse(matrix)
        return replace(self, points=points, from_mesh=matrix @ self.from_mesh, to_grid=to_grid)

    def around(self, points: Floats) -> Any:
        """A sparse matrix that interpolates values of the cells at `points`, even outside the body."""
        places = (points @ self.to_grid[:3, :3].T + self.to_grid[:3, 3]).clip(
            0, np.subtract(self.numbers.shape, 1.01)
        )
        low, within = np.divmod(places.astype(np.float32), 1)
        first = np.ravel_multi_index(tuple(low.astype(np.intp).T), self.numbers.shape)
        steps = np.ravel_multi_index(tuple(np.indices((2, 2, 2)).reshape(3, -1)), self.numbers.shape)
        cells = self.numbers.ravel()[first[:, None] + steps]
        shares = np.einsum("ap,bp,cp->pabc", *([1 - part, part] for part in within.T)).reshape(-1, 8) * (
            cells >= 0
        )
        outside = shares.sum(axis=1) < 1e-3
        cells[outside, 0], shares[outside, 0] = self.nearest(points[outside]), 1
        shares /= shares.sum(axis=1, keepdims=True)
        rows = np.arange(0, cells.size + 1, 8)
        return sparse.csr_matrix((shares.ravel(), cells.clip(0).ravel(), rows), (len(points), len(self)))

    def distances(self, cells: ArrayLike, limit: float = np.inf) -> Floats:
        """Through the body, from the nearest of `cells`."""
        return np.asarray(dijkstra(self.links, indices=cells, min_only=True, limit=limit))

    def claimed(
        self, cells: Indices, head_starts: Floats, tolls: Floats | None = None
    ) -> tuple[Indices, Floats]:
        """For each cell, which of `cells` reaches it first through the body, and how far away that is."""
        count, delays = len(self), head_starts.max() - head_starts + 1e-6
        links, total = self.links, count + len(cells)
        costs = links.data if tolls is None else links.data * tolls[links.indices]
        rows = np.append(links.indptr, links.nnz + 1 + np.arange(len(cells)))
        graph = sparse.csr_matrix(
            (np.append(costs, delays), np.append(links.indices, cells), rows), (total, total)
        )
        far, _, sources = dijkstra(
            graph, indices=np.arange(count, total), min_only=True, return_predecessors=True
        )
        winners = sources[:count] - count
        return winners, far[:count] - delays[winners]

    def routes_to(self, cell: int) -> Indices:
        """Each cell's next step toward `cell`, by a route that keeps to the middle of the flesh."""
        costs, toll = self.links.copy(), self.depth**-2.5
        costs.data = costs.data * (toll[self.link_starts] + toll[costs.indices])
        return np.asarray(dijkstra(costs, indices=cell, return_predecessors=True)[1])

    def within_reach(self, cells: Indices, share: float = 1.0) -> Indices:
        """The cells inside the largest balls that fit around `cells`."""
        inside = np.zeros(len(self), bool)
        inside[cells] = True
        place = 0
        while place < len(cells):
            radius = self.depth[cells[place]]
            inside[self.tree.query_ball_point(self.points[cells[place]], share * radius + 0.5)] = True
            place += max(1, int(radius / 3))
        return np.flatnonzero(inside)


def solid_of(corners: Floats, frame: Floats) -> Solid:
    """`corners` is (triangles, 3, 3). The grid is aligned with the space that `frame` leads to."""
    placed = (corners.reshape(-1, 3) @ frame[:3, :3].T + frame[:3, 3]).reshape(corners.shape)
    pitch = _pitch(placed)
    voxels = voxelise(placed / pitch)
    cells = np.argwhere(voxels.filled)
    from_mesh = np.diag([1 / pitch] * 3 + [1.0]) @ frame
    numbers = np.full(voxels.filled.shape, -1, np.int32)
    numbers[voxels.filled] = np.arange(len(cells))
    depth, to_grid = voxels.depths(), rigid(translation=-voxels.origin)
    return Solid(cells + voxels.origin, depth, _links(numbers), from_mesh, numbers, to_grid)


def route(steps: Indices, cell: int) -> Indices:
    """From the goal of `steps` out to a cell."""
    cells = [cell]
    while steps[cells[-1]] >= 0:
        cells.append(steps[cells[-1]])
    return np.array(cells[::-1])


def _pitch(corners: Floats) -> float:
    sides = np.ptp(bounds_of(corners), axis=0)
    coarse = sides.max() / _COARSE
    trial = voxelise(corners / coarse)
    volume = (0.4 * trial.filled.sum() + 0.6 * trial.core.sum()) * coarse**3
    wanted = min((volume / _CELLS) ** (1 / 3), sides.max() / _FEWEST_ALONG)
    return float(max(wanted, sides.max() / _MOST_ALONG, (sides.prod() / _LARGEST_GRID) ** (1 / 3)))


def _links(numbers: NDArray[np.int32]) -> Any:
    places = np.flatnonzero(numbers >= 0)
    steps = np.array([step for step in product((-1, 0, 1), repeat=3) if any(step)])
    others = numbers.ravel()[places[:, None] + steps @ [numbers[0].size, numbers.shape[2], 1]]
    linked = others >= 0
    spans = np.broadcast_to(length(steps.astype(float)), others.shape)[linked]
    rows = np.append(0, np.cumsum(linked.sum(axis=1)))
    return sparse.csr_matrix((spans, others[linked], rows), (len(places), len(places)))
