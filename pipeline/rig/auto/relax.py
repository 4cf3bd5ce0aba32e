"""Evens out weights along the surface wherever a trial pose would tear it."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import about, length, rigid
from pipeline.rig.auto.bones import Bone

_MOST_STRETCH, _ROUNDS = 1.9, 14
_SLACK = 0.5
"""In cells. An edge may always grow by this much."""
_LIMB_TURN, _TRUNK_TURN = 0.55, 0.12


def relax(points: Floats, edges: Indices, weights: Floats, bones: Sequence[Bone]) -> Floats:
    """`edges` is (2, edges), with each edge once."""
    count, (a, b) = len(points), edges
    rest = length(points[a] - points[b])
    pulls = np.tile(1 / (rest + 0.3), 2).astype(np.float32)
    links = sparse.csr_matrix((pulls, (np.append(a, b), np.append(b, a))), (count, count))
    links = links + sparse.diags(0.3 * np.asarray(links.sum(axis=1)).ravel() + 1e-6)
    averaging = (sparse.diags(1 / np.asarray(links.sum(axis=1)).ravel()) @ links).tocsr()
    poses, weights = _trial_poses(bones), weights.copy()
    homogeneous = np.column_stack([points, np.ones(count)]).astype(np.float32)
    posed, moved = np.zeros((count, poses.shape[1] // 12, 3), np.float32), np.ones(count, bool)
    for _ in range(_ROUNDS):
        matrices = (weights[moved] @ poses).reshape(int(moved.sum()), -1, 3, 4)
        posed[moved] = np.einsum("pkij,pj->pki", matrices, homogeneous[moved])
        near = np.flatnonzero(moved[a] | moved[b])
        torn = near[length(posed[a[near]] - posed[b[near]]).max(axis=1) > _MOST_STRETCH * rest[near] + _SLACK]
        if not len(torn):
            break
        moved = np.zeros(count, bool)
        moved[edges[:, torn]] = True
        moved = averaging @ moved > 0.05
        rows = averaging[moved]
        for _ in range(5):
            weights[moved] = rows @ weights
    return weights


def _trial_poses(bones: Sequence[Bone]) -> Floats:
    """Each bone's matrices, flattened: limbs swing about each axis in turn, left against right."""
    axes = np.vstack([np.eye(3), -np.eye(3)])
    world: dict[str | None, Floats] = {None: np.eye(4)}
    depths: dict[str | None, int] = {None: 0}
    for bone in bones:
        across = bone.joint[0] + bone.end[0]
        depths[bone.name] = depths[bone.parent] + 1 if abs(across) > 3 else 0
        # Only a limb's first joints turn far, or a long chain would coil.
        angle = np.sign(across) * _LIMB_TURN if 0 < depths[bone.name] <= 2 else _TRUNK_TURN
        turn = rigid(about(axes, np.full(len(axes), angle)), bone.joint) @ rigid(translation=-bone.joint)
        world[bone.name] = world[bone.parent] @ turn
    return np.array([world[bone.name][:, :3].ravel() for bone in bones], np.float32)
