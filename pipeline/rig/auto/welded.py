"""A triangle soup with its seams closed: one vertex for each place."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length, unit

_STEPS = 2**15
"""Along the longest side. Vertices within one step are the same place."""


@dataclass(frozen=True, eq=False)
class Welded:
    points: Floats
    triangles: Indices
    of_vertex: Indices
    """The point that each vertex of the soup became."""

    @cached_property
    def edges(self) -> Indices:
        """As (2, edges), once for each triangle that has one."""
        return np.stack([self.triangles.ravel(), self.triangles[:, [1, 2, 0]].ravel()])

    @cached_property
    def normals(self) -> Floats:
        return unit(np.stack([self._gathered(values) for values in self._crosses.T], axis=1))

    @cached_property
    def areas(self) -> Floats:
        """Each point's share of the surface."""
        return self._gathered(length(self._crosses) / 6) + 1e-9

    @cached_property
    def _crosses(self) -> Floats:
        a, b, c = self.points[self.triangles.T]
        return np.asarray(np.cross(b - a, c - a))

    def _gathered(self, by_triangle: Floats) -> Floats:
        return np.asarray(
            np.bincount(self.triangles.ravel(), np.repeat(by_triangle, 3), len(self.points)), float
        )


def weld(points: Floats, triangles: Indices) -> Welded:
    drawn = points[np.bincount(triangles.ravel(), minlength=len(points)) > 0]
    low, high = drawn.min(axis=0), drawn.max(axis=0)
    points = points.clip(low, high)
    steps = np.rint((points - low) * (_STEPS / (high - low).max())).astype(np.int64)
    _, first, of_vertex = np.unique(steps @ [1, 2 * _STEPS, 4 * _STEPS**2], True, True)
    return Welded(points[first], of_vertex[triangles], of_vertex)


def pieces(edges: Indices, count: int) -> Indices:
    """For each of `count` points, the number of the piece that the edges join it into."""
    graph = sparse.coo_matrix((np.ones(edges.shape[1], bool), tuple(edges)), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.intp)


def means(groups: Indices, values: Floats, masses: Floats | None = None) -> Floats:
    """Of the rows of `values` in each group."""
    shares = ((1 if masses is None else masses) / np.bincount(groups, masses)[groups]).astype(values.dtype)
    return np.asarray(sparse.csr_matrix((shares, (groups, np.arange(len(groups))))) @ values)
