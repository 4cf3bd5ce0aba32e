"""A model's drawn vertices, ready to pose: skins, rigid parts and morph targets alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats, Model, Primitive
from pipeline.gltf.pose import Pose, world_matrices
from pipeline.gltf.transforms import transform

Indices = NDArray[np.intp]
Terms = tuple[Indices, Floats]
"""Which columns of the joint matrices some vertices use, and each vertex's factor for each."""
_CHUNK = 2048
"""Vertices posed at once, which bounds the memory of a heavy mesh."""
_MOST_KEPT = 1_000_000
"""Vertices times bindings, at 16 bytes each."""


@dataclass(frozen=True, eq=False)
class _Morph:
    node: int
    target: int
    vertices: Indices
    offsets: Floats


@dataclass(frozen=True, eq=False)
class Surface:
    """A binding is a node with an inverse bind matrix; a rigid part is one binding at full weight."""

    model: Model
    binding_nodes: Indices
    inverse_binds: Floats
    positions: Floats
    bindings: NDArray[np.int32]
    weights: Floats
    morphs: tuple[_Morph, ...]

    def __len__(self) -> int:
        return len(self.positions)

    @cached_property
    def owners(self) -> Indices:
        """The node that moves each vertex most."""
        return self.binding_nodes[self._strongest]

    def subset(self, vertices: Indices) -> "Surface":
        """`vertices` must not repeat."""
        renumbered = np.full(len(self), -1)
        renumbered[vertices] = np.arange(len(vertices))
        morphs = []
        for morph in self.morphs:
            kept = renumbered[morph.vertices] >= 0
            morphs.append(
                replace(morph, vertices=renumbered[morph.vertices[kept]], offsets=morph.offsets[kept])
            )
        return replace(
            self,
            positions=self.positions[vertices],
            bindings=self.bindings[vertices],
            weights=self.weights[vertices],
            morphs=tuple(morphs),
        )

    def outermost(self, directions: int = 48) -> Indices:
        """The few vertices that stand out from each bone's share, and so make the outline of any pose."""
        order = np.argsort(self._strongest, kind="stable")
        starts = np.flatnonzero(np.diff(self._strongest[order])) + 1
        rays = _spread_over_sphere(directions)
        found = [morph.vertices[np.argmax(rays @ morph.offsets.T, axis=1)] for morph in self.morphs]
        for group in np.split(order, starts):
            # In the bone's own space, so that the choice does not depend on how the model is turned.
            local = transform(self.inverse_binds[self._strongest[group[0]]], self.positions[group])
            found.append(group[np.argmax(rays @ local.T.astype(np.float32), axis=1)])
        return np.asarray(np.unique(np.concatenate(found)))

    def posed(self, pose: Pose) -> Floats:
        """World positions, as (frames, vertices, 3)."""
        world = world_matrices(self.model, pose)
        skinning = (world[:, self.binding_nodes, :3] @ self.inverse_binds.astype(world.dtype)).transpose(
            0, 2, 1, 3
        )
        palette = skinning.reshape(len(pose) * 3, -1)
        points = _skin(palette, self._all_terms or self._terms(np.arange(len(self)), self.positions, 1.0))
        for morph in self.morphs:
            amount = pose.weights[morph.node][:, morph.target]
            if amount.any() and len(morph.vertices):
                moved = _skin(palette, self._terms(morph.vertices, morph.offsets, 0.0))
                points[:, :, morph.vertices] += moved * amount[:, None, None]
        return points.swapaxes(1, 2)

    @cached_property
    def _strongest(self) -> NDArray[np.int32]:
        return np.asarray(self.bindings[np.arange(len(self)), np.argmax(self.weights, axis=1)])

    @cached_property
    def _all_terms(self) -> list[Terms] | None:
        """Kept only for a small surface, which is posed again and again."""
        is_small = len(self) <= _CHUNK or len(self) * len(self.binding_nodes) <= _MOST_KEPT
        return list(self._terms(np.arange(len(self)), self.positions, 1.0)) if is_small else None

    def _terms(self, vertices: Indices, vectors: Floats, w: float) -> Iterator[Terms]:
        for start in range(0, len(vertices), _CHUNK):
            rows = vertices[start : start + _CHUNK]
            used = np.flatnonzero(np.bincount(self.bindings[rows].ravel()))
            columns = np.searchsorted(used, self.bindings[rows])
            shares = np.zeros((len(used), len(rows)), np.float32)
            for slot in range(columns.shape[1]):
                shares[columns[:, slot], np.arange(len(rows))] += self.weights[rows, slot]
            homogeneous = np.vstack([vectors[start : start + _CHUNK].T, np.full(len(rows), w)]).astype(
                np.float32
            )
            yield (
                (used[:, None] * 4 + np.arange(4)).ravel(),
                (shares[:, None] * homogeneous).reshape(-1, len(rows)),
            )


def _skin(palette: Floats, chunks: Iterable[Terms]) -> Floats:
    """Skinning is linear in the joint matrices, so all frames of a chunk are one matrix product."""
    parts = [palette[:, columns] @ terms for columns, terms in chunks]
    points = parts[0] if len(parts) == 1 else np.hstack(parts)
    return points.reshape(len(palette) // 3, 3, -1)


def surface_of(model: Model) -> Surface:
    """Vertices come by node, then primitive; those that no triangle uses are left out."""
    nodes: list[int] = []
    binds: list[Floats] = []
    first_binding: dict[int, int] = {}
    positions, bindings, weights, morphs = [], [], [], []
    count = 0
    for index, node in enumerate(model.nodes):
        for part in () if node.mesh is None else model.meshes[node.mesh].primitives:
            drawn = np.flatnonzero(np.bincount(part.triangles.ravel().astype(np.intp)))
            if node.skin is not None and "JOINTS_0" in part.attributes:
                if node.skin not in first_binding:
                    first_binding[node.skin] = len(nodes)
                    nodes.extend(model.skins[node.skin].joints)
                    binds.extend(model.skins[node.skin].inverse_binds)
                joints, shares = _influences(part, drawn)
                bindings.append(joints + first_binding[node.skin])
                weights.append(shares)
            else:
                bindings.append(np.full((len(drawn), 1), len(nodes), dtype=np.int32))
                weights.append(np.ones((len(drawn), 1), dtype=np.float32))
                nodes.append(index)
                binds.append(np.eye(4))
            positions.append(part.attributes["POSITION"][drawn])
            for number, target in enumerate(part.targets):
                if "POSITION" in target and len(
                    moved := np.flatnonzero(target["POSITION"][drawn].any(axis=1))
                ):
                    morphs.append(_Morph(index, number, moved + count, target["POSITION"][drawn[moved]]))
            count += len(drawn)
    width = max(shares.shape[1] for shares in weights)
    return Surface(
        model,
        np.array(nodes),
        np.array(binds, dtype=float),
        np.concatenate(positions),
        np.concatenate([np.pad(rows, ((0, 0), (0, width - rows.shape[1])), "edge") for rows in bindings]),
        np.concatenate([np.pad(rows, ((0, 0), (0, width - rows.shape[1]))) for rows in weights]),
        tuple(morphs),
    )


def corners_of(model: Model) -> Indices:
    """Each triangle, as rows of the vertices of `surface_of`."""
    triangles, count = [], 0
    for node in model.nodes:
        for part in () if node.mesh is None else model.meshes[node.mesh].primitives:
            corners = part.triangles.astype(np.intp)
            places = np.cumsum(np.bincount(corners.ravel()) > 0)
            triangles.append(places[corners] - 1 + count)
            count += places[-1]
    return np.concatenate(triangles)


def _influences(part: Primitive, drawn: Indices) -> tuple[NDArray[np.int32], Floats]:
    sets = sorted(name.removeprefix("JOINTS_") for name in part.attributes if name.startswith("JOINTS_"))
    joints = np.hstack([part.attributes[f"JOINTS_{n}"][drawn] for n in sets]).astype(np.int32)
    weights = np.hstack([part.attributes[f"WEIGHTS_{n}"][drawn] for n in sets])
    # As Three.js does: weights are scaled to sum to 1, and a vertex with none follows its first joint.
    weights[weights.sum(axis=1) == 0, 0] = 1
    return np.where(weights > 0, joints, 0), weights / weights.sum(axis=1, keepdims=True)


def _spread_over_sphere(count: int) -> Floats:
    steps = np.arange(count) + 0.5
    y, angle = 1 - 2 * steps / count, steps * np.pi * (3 - 5**0.5)
    ring = np.sqrt(1 - y * y)
    spiral = np.stack([ring * np.cos(angle), y, ring * np.sin(angle)], axis=1)
    return np.vstack([spiral, np.eye(3), -np.eye(3)]).astype(np.float32)
