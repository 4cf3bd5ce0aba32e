"""A model's triangles as one list, in its rest pose: for judging them, and for leaving some out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats, Mesh, Model, Primitive
from pipeline.gltf.pose import rest_pose
from pipeline.gltf.surface import Indices, Surface, corners_of, surface_of
from pipeline.gltf.transforms import length, unit
from pipeline.rig.meshes import shown_meshes, without_meshes

Flags = NDArray[np.bool_]
_RAYS = unit(np.array([ray for ray in np.ndindex(3, 3, 3) if ray > (1, 1, 1)], np.float32) - 1)


@dataclass(frozen=True, eq=False)
class Triangles:
    """They come by node, then primitive."""

    surface: Surface
    points: Floats
    corners: Indices
    nodes: Indices
    """By triangle, the node that shows it."""

    @cached_property
    def areas(self) -> Floats:
        a, b, c = self.points[self.corners.T]
        return length(np.cross(b - a, c - a)) / 2

    @cached_property
    def size(self) -> float:
        """The longest side of the box around nearly all of the area, which no speck changes."""
        step = len(self.corners) // 20_000 + 1
        corners, areas = self.points[self.corners[::step].ravel()], self.areas[::step].repeat(3)
        order = np.argsort(corners, axis=0)
        ends = [
            corners[order[:, axis], axis][
                np.searchsorted(total := np.cumsum(areas[order[:, axis]]), total[-1] * np.array([0.01, 0.99]))
            ]
            for axis in range(3)
        ]
        return float(np.ptp(ends, axis=1).max())

    def beyond(self, solid: Flags, vertices: Indices) -> Floats:
        """How far each of some vertices stands out from the hull of the `solid` triangles."""
        inside = np.zeros(len(self.points), bool)
        inside[self.corners[solid]] = True
        hull, depths = _RAYS @ self.points[inside].T, self.points[vertices] @ _RAYS.T
        return np.asarray(np.maximum(depths - hull.max(axis=1), hull.min(axis=1) - depths).max(axis=1))


def parts_of(model: Model) -> Iterator[tuple[int, Primitive]]:
    for node, mesh in shown_meshes(model).items():
        for part in model.meshes[mesh].primitives:
            yield node, part


def triangles_of(model: Model) -> Triangles:
    nodes = [np.full(len(part.triangles), node) for node, part in parts_of(model)]
    surface = surface_of(model)
    points = np.ascontiguousarray(surface.posed(rest_pose(model))[0])
    return Triangles(surface, points, corners_of(model), np.concatenate(nodes))


def without_triangles(model: Model, dropped: Flags) -> Model:
    """A mesh that loses them all is left out. The nodes stay, with their indices."""
    nodes, meshes, emptied, start = list(model.nodes), list(model.meshes), set(), 0
    for node, mesh in shown_meshes(model).items():
        parts, first = [], start
        for part in model.meshes[mesh].primitives:
            own = dropped[start : start + len(part.triangles)]
            start += len(own)
            if not own.all():
                parts.append(_only(part, ~own) if own.any() else part)
        if not parts:
            emptied.add(node)
        elif dropped[first:start].any():
            nodes[node] = replace(nodes[node], mesh=len(meshes))
            meshes.append(Mesh(model.meshes[mesh].name, tuple(parts)))
    return without_meshes(replace(model, nodes=tuple(nodes), meshes=tuple(meshes)), emptied)


def _only(part: Primitive, kept: Flags) -> Primitive:
    vertices, triangles = np.unique(part.triangles[kept], return_inverse=True)
    return replace(
        part,
        attributes={name: values[vertices] for name, values in part.attributes.items()},
        triangles=triangles.reshape(-1, 3).astype(np.uint32),
        targets=tuple({name: values[vertices] for name, values in each.items()} for each in part.targets),
    )
