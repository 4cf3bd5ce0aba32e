"""Carries a solid's weights back to the mesh that it stands in for."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import dot, transform, unit
from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.flesh_weights import flesh_weights
from pipeline.rig.auto.parts import hard_parts, without_islands
from pipeline.rig.auto.relax import relax
from pipeline.rig.auto.solid import Solid
from pipeline.rig.auto.welded import Welded, means, pieces, weld

_PATCH = 0.7
"""In cells. Vertices this close along the surface are relaxed as one, which bounds the cost."""
_INFLUENCES = 4
_AT_ONCE = 100_000


def skin(
    solid: Solid, bones: Sequence[Bone], points: Floats, triangles: Indices
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each vertex's four bones, and their shares of 255. `points` are in the mesh's own space."""
    mesh = weld(transform(solid.from_mesh, points), triangles)
    field = flesh_weights(solid, bones)
    places = _under_the_skin(solid, mesh, bones, field.argmax(axis=1))
    patches, edges = _patches(mesh)
    middles = means(patches, mesh.points)
    found = solid.around(means(patches, places)) @ field
    areas = np.asarray(np.bincount(patches, mesh.areas), float)
    relaxed = relax(middles, edges, without_islands(found, edges, areas, bones), bones)
    parts = pieces(edges, len(middles))
    is_hard, whole = hard_parts(relaxed, middles, areas, parts, bones, solid.size)
    change, ends = relaxed - found, []
    for start in range(0, len(places), _AT_ONCE):
        own = patches[start : start + _AT_ONCE]
        weights = solid.around(places[start : start + _AT_ONCE]) @ field + change[own]
        ends.append(_strongest(np.where(is_hard[parts[own], None], whole[parts[own]], weights)))
    joints, shares = (np.concatenate(each)[mesh.of_vertex] for each in zip(*ends, strict=True))
    return joints, shares


def _under_the_skin(solid: Solid, mesh: Welded, bones: Sequence[Bone], labels: Indices) -> Floats:
    """Where two parts touch, each vertex must read the weights of its own."""
    step = len(mesh.points) // 5000 + 1
    points, normals = mesh.points[::step], mesh.normals[::step]
    behind, ahead = (solid.holds(points + way * normals).mean() for way in (-2, 2))
    # Normals that point either way say nothing.
    trust = np.clip(4 * (behind - ahead), -1, 1)
    inward = -trust * mesh.normals
    places, doubtful = mesh.points + 1.2 * inward, np.arange(len(inward))
    starts, ends = np.array([(bone.joint, bone.end) for bone in bones]).swapaxes(0, 1)

    def bone_is_behind(vertices: Indices, cells: Indices) -> Floats:
        start, span = starts[labels[cells]] - mesh.points[vertices], (ends - starts)[labels[cells]]
        nearest = start + span * (-dot(start, span) / dot(span, span).clip(1e-9)).clip(0, 1)[:, None]
        return dot(unit(nearest), inward[vertices])

    # Skin that faces its bone has been claimed from across a contact, so it looks deeper into its own side.
    cells = solid.cells_at(places)
    doubtful = doubtful[(cells >= 0) & (bone_is_behind(doubtful, cells) < -0.3)]
    for depth in (2.2, 3.5, 5):
        cells = solid.cells_at(deeper := mesh.points[doubtful] + depth * inward[doubtful])
        is_own = (cells >= 0) & (bone_is_behind(doubtful, cells) > 0.3)
        places[doubtful[is_own]] = deeper[is_own]
        doubtful = doubtful[(cells >= 0) & ~is_own]
    return np.asarray(places)


def _patches(mesh: Welded) -> tuple[Indices, Indices]:
    """Each point's patch, and the edges between patches."""
    boxes = np.floor(mesh.points / _PATCH).astype(np.int64) @ [1, 2**20, 2**40]
    is_within = boxes[mesh.edges[0]] == boxes[mesh.edges[1]]
    patches = pieces(mesh.edges[:, is_within], len(mesh.points))
    a, b = np.sort(patches[mesh.edges[:, ~is_within]], axis=0)
    return patches, np.stack(np.divmod(np.unique(a * len(patches) + b), len(patches)))


def _strongest(weights: Floats) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    padded = np.pad(weights, ((0, 0), (0, max(_INFLUENCES + 1 - weights.shape[1], 0))))
    order = np.argsort(-padded, axis=1, kind="stable")[:, : _INFLUENCES + 1]
    top = np.take_along_axis(padded, order, axis=1).clip(0)
    # Lowering all by the first that is left out keeps the skin smooth where the fourth bone changes.
    top = (top[:, :-1] - np.maximum(top[:, -1:], 0.02)).clip(0)
    top[:, 0] += 1e-6
    shares = np.floor(255 * top / top.sum(axis=1, keepdims=True)).astype(np.uint8)
    shares[:, 0] += 255 - shares.sum(axis=1, dtype=np.uint8)
    return np.where(shares > 0, order[:, :-1], 0).astype(np.uint8), shares
