"""How much each bone moves each cell of a solid, going by distance through the body."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length
from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.solid import Solid
from pipeline.rig.auto.voxels import Mask

_HEAD_START, _BLEND = 0.6, 0.45
"""In thicknesses of the flesh around a bone."""
_ROUNDS, _MOMENTUM = 12, 0.56
"""With momentum, the blur spreads as far as in three times as many plain rounds."""


def flesh_weights(solid: Solid, bones: Sequence[Bone]) -> Floats:
    """As (cells, bones). Each cell goes to one bone, and then the borders are blurred."""
    seeds, owners = _seeds(solid, bones)
    # A thick bone has a head start, so that a thin arm takes none of the belly beside it.
    # A crease costs more to cross, so that borders settle where two parts only touch.
    winners, far = solid.claimed(seeds, _HEAD_START * solid.depth[seeds], 1.0 + (solid.depth < 1))
    labels = owners[winners]
    if "LeftShoulder" in [bone.name for bone in bones]:
        labels = _with_cape_on_trunk(solid, bones, labels, seeds[winners])
    own = np.zeros((len(solid), len(bones)), np.float32)
    own[np.arange(len(solid)), labels] = 1
    # Blends are as wide as the flesh is thick.
    width = _BLEND * np.maximum(solid.depth[seeds[winners]], far) + 0.5
    held = (1 / (1 + 6 * width**2)).astype(np.float32)
    gain = 1 + _MOMENTUM
    spread = sparse.diags(gain * (1 - held)) @ _averaging(solid, labels, related_bones(bones))
    places = np.arange(len(solid)) * len(bones) + labels
    before, weights = own.copy(), own
    for _ in range(_ROUNDS):
        before *= -_MOMENTUM
        before += spread @ weights
        before.ravel()[places] += gain * held
        before, weights = weights, before
    return weights.clip(0)


def _seeds(solid: Solid, bones: Sequence[Bone]) -> tuple[Indices, Indices]:
    """The cells along the bones, and the bone of each."""
    lines = [
        np.linspace(bone.joint, bone.end, int(length(bone.end - bone.joint)) + 3)[1:-1] for bone in bones
    ]
    owners = np.repeat(np.arange(len(bones)), [len(line) for line in lines])
    cells = solid.nearest(np.concatenate(lines))
    carrying = np.array([bone.carries for bone in bones])[owners]
    return cells[carrying], owners[carrying]


def _with_cape_on_trunk(solid: Solid, bones: Sequence[Bone], labels: Indices, sources: Indices) -> Indices:
    """Cloth that hangs well behind an arm or a leg only touches it."""
    is_limb = np.array([bone.name.endswith(("Arm", "Leg", "Foot")) for bone in bones])
    behind = solid.points[sources, 2] - solid.points[:, 2]
    is_cape = is_limb[labels] & (behind > 1.5 * solid.depth[sources] + 2) & (solid.depth < 0.025 * solid.size)
    trunk = np.flatnonzero([bone.name.startswith(("Hips", "Spine")) for bone in bones])
    heights = np.array([bones[index].joint[1] + bones[index].end[1] for index in trunk]) / 2
    if is_cape.mean() < 0.02 or not len(trunk):
        return labels
    return np.where(is_cape, trunk[np.abs(solid.points[:, 1:2] - heights).argmin(axis=1)], labels)


def related_bones(bones: Sequence[Bone], apart: int = 2) -> Mask:
    """Which bones may share flesh: those at most so many joints apart, and not on opposite sides."""
    names = [bone.name for bone in bones]
    parents = np.zeros((len(bones), len(bones)), int)
    for index, bone in enumerate(bones):
        if bone.parent is not None:
            parents[index, names.index(bone.parent)] = 1
    steps = parents + parents.T + np.eye(len(bones), dtype=int)
    sides = np.array([np.sign(np.round(bone.joint[0] + bone.end[0])) for bone in bones])
    return np.asarray(
        (np.linalg.matrix_power(steps, apart) > 0) & (np.outer(sides, sides) >= 0) | (steps > 0)
    )


def _averaging(solid: Solid, labels: Indices, related: Mask) -> Any:
    """A matrix that averages each cell with its neighbours, but not across unrelated bones."""
    starts, ends = solid.link_starts, solid.links.indices
    is_thin = solid.depth < 1
    kept = np.flatnonzero((solid.links.data < 1.1) | (is_thin[starts] & is_thin[ends]))
    kept = kept[related[labels[starts[kept]], labels[ends[kept]]]]
    links = sparse.csr_matrix((np.ones(len(kept), np.float32), (starts[kept], ends[kept])), solid.links.shape)
    links = links + sparse.identity(len(solid), np.float32)
    return sparse.diags(1 / np.asarray(links.sum(axis=1)).ravel()) @ links
