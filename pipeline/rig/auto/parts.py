"""What a mesh's own pieces say of its weights, which a solid cannot know."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length, unit
from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.flesh_weights import related_bones
from pipeline.rig.auto.voxels import Mask
from pipeline.rig.auto.welded import means, pieces

_SMALL, _BROAD = 0.1, 0.08
"""In body sizes."""
_MOSTLY = 0.75
_ISLAND = 0.2
"""Its area over that of the skin around it."""
_LARGEST_ISLAND = 0.005
"""Its share of the whole surface. Anything larger is a part of the body."""


def without_islands(weights: Floats, edges: Indices, areas: Floats, bones: Sequence[Bone]) -> Floats:
    """Where a hand sinks into a thigh, a patch of each reads the other's bone. It takes its neighbours'."""
    labels = weights.argmax(axis=1)
    # One long edge of a coarse limb may span several bones.
    is_smooth = related_bones(bones, 5)[labels[edges[0]], labels[edges[1]]]
    regions = pieces(edges[:, is_smooth], len(weights))
    sizes, (a, b) = np.bincount(regions, areas), regions[edges[:, ~is_smooth]]
    is_island = np.isin(
        regions, np.append(a[sizes[a] < _ISLAND * sizes[b]], b[sizes[b] < _ISLAND * sizes[a]])
    )
    is_island &= sizes[regions] < _LARGEST_ISLAND * areas.sum()
    if not is_island.any():
        return weights
    near = edges[:, is_island[edges].any(axis=0)]
    graph = sparse.csr_matrix((np.ones(near.shape[1]), tuple(near)), (len(weights), len(weights)))
    shore = np.unique(near[~is_island[near]])
    sources = dijkstra(graph, False, shore, return_predecessors=True, min_only=True)[2]
    return np.asarray(weights[np.where(sources >= 0, sources, np.arange(len(weights)))])


def hard_parts(
    weights: Floats, points: Floats, areas: Floats, parts: Indices, bones: Sequence[Bone], size: float
) -> tuple[Mask, Floats]:
    """Which separate parts move as one, and their weights: eyes, teeth, plates and what a hand holds."""
    whole = means(parts, weights, areas)
    low, high = np.full((len(whole), 3), np.inf), np.full((len(whole), 3), -np.inf)
    np.minimum.at(low, parts, points)
    np.maximum.at(high, parts, points)
    most, main = whole.max(axis=1), whole.argmax(axis=1)
    is_hand, is_arm = (np.array([bone.name.endswith(end) for bone in bones]) for end in ("Hand", "Arm"))
    in_hand = is_hand[main] & (most > 0.4) & (whole @ is_arm < 0.25)
    # A shield spans the wrist as a sleeve does, but lies far out from the bone.
    joints, ends = np.array([(bone.joint, bone.end) for bone in bones]).swapaxes(0, 1)
    out = length(np.cross(points - joints[main[parts]], unit(ends - joints)[main[parts]]))
    is_lower = np.array([bone.name.endswith(("ForeArm", "Hand")) for bone in bones])
    is_shield = (whole @ is_lower > _MOSTLY) & (means(parts, out, areas) > _BROAD * size)
    is_own = ((most > _MOSTLY) | in_hand | is_shield) & (np.bincount(parts, areas) < 0.4 * areas.sum())
    is_small = (high - low).max(axis=1) < _SMALL * size
    # A part on a blend keeps the blend, or it would slide off the skin under it.
    on_one = is_own | (is_small & (most > 0.6))
    whole[on_one] = np.eye(len(bones))[main[on_one]]
    return is_own | is_small, whole
