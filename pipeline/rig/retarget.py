"""Gives a humanoid the mannequin's clips, across different rest poses and proportions.

Each bone takes the turn, in world axes, by which the mannequin's bone has left its rest pose. Arms are
first brought from the T or A of their rest pose to hang as the mannequin's do. Both face +Z.
"""

from functools import cache
from pathlib import Path

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, clip_span, sample, world_matrices
from pipeline.gltf.read import read_model
from pipeline.gltf.transforms import (
    Y,
    Z,
    about,
    between,
    compose,
    decompose,
    length,
    matrix_inverse,
    multiply,
    quaternion_inverse,
    rigid,
    rotate,
    slerp,
    transform,
)
from pipeline.rig.body import body_of, set_world
from pipeline.rig.limbs import Limb
from pipeline.rig.roles import ClipKind
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.skeleton import Skeleton, identify_limbs

MANNEQUIN = Path(__file__).with_name("mannequin.glb")
"""Made by source_assets/workshop/mannequin."""
_PRESETS = {"idle": "preset:idle", "run": "preset:run", "blow": "preset:slash"}
_KEYS = {"idle": 31, "run": 25, "blow": 22}
_WIDEST_SPREAD = np.radians(50)

Turns = dict[int, Floats]
"""By node, a rotation for each frame."""


def retarget(skeleton: Skeleton, kind: ClipKind, stance: Pose) -> SampledClip:
    """Bones that the mannequin lacks, such as fingers and tails, stay as they are in `stance`."""
    mannequin = _mannequin()
    clip = next(clip for clip in mannequin.body.model.clips if clip.name == _PRESETS[kind])
    times = np.linspace(*clip_span(clip), _KEYS[kind])
    world = world_matrices(mannequin.body.model, sample(mannequin.body.model, clip, times))
    its_turns = dict(enumerate(decompose(world @ matrix_inverse(mannequin.body.world))[1].swapaxes(0, 1)))

    path = mannequin.centre(world) - mannequin.root_of(mannequin.legs[0])
    path -= np.outer(np.linspace(0, 1, len(times)), path[-1] - path[0])
    if kind == "blow" and skeleton.arms and skeleton.is_empty(skeleton.arms[1]):
        # Its right arm is one with its body, so the left one strikes.
        path, its_turns = path * [-1, 1, 1], _mirrored(mannequin, its_turns)
    shift = path * _hip_height(skeleton) / _hip_height(mannequin)
    turns = (
        _trunk(skeleton, mannequin, its_turns)
        | _legs(skeleton, mannequin, its_turns)
        | _arms(skeleton, mannequin, its_turns)
    )
    return SampledClip(times - times[0], _posed(skeleton, stance, turns, shift))


@cache
def _mannequin() -> Skeleton:
    from_tripo = rigid(about(Y, -np.pi / 2))
    return identify_limbs(body_of(read_model(MANNEQUIN)).within(from_tripo)).left_first()


def _mirrored(mannequin: Skeleton, turns: Turns) -> Turns:
    twins = {
        one: other
        for pair in mannequin.pairs
        for limb, twin in (pair, pair[::-1])
        for one, other in zip(limb.nodes, twin.nodes, strict=True)
    }
    return {node: turns[twins.get(node, node)] * [1, -1, -1, 1] for node in turns}


def _hip_height(skeleton: Skeleton) -> float:
    return float(skeleton.root_of(skeleton.legs[0])[1] - skeleton.body.points[:, 1].min())


def _trunk(skeleton: Skeleton, mannequin: Skeleton, its_turns: Turns) -> Turns:
    hips, chest, spine = its_turns[mannequin.spine[0]], its_turns[mannequin.spine[-1]], skeleton.spine
    shares = np.linspace(0, 1, len(spine)) if len(spine) > 1 else [0.6]
    turns = {node: slerp(hips, chest, share) for node, share in zip(spine, shares, strict=True)}
    if skeleton.head is not None and mannequin.head is not None:
        turns.setdefault(skeleton.head, its_turns[mannequin.head])
    return turns


def _legs(skeleton: Skeleton, mannequin: Skeleton, its_turns: Turns) -> Turns:
    """They keep their own stance, so a wide or crouched one stays so, with its soles flat."""
    return {
        node: turn
        for own, model in zip(skeleton.legs[0], mannequin.legs[0], strict=True)
        for node, turn in _limb_turns(own, model, its_turns).items()
    }


def _arms(skeleton: Skeleton, mannequin: Skeleton, its_turns: Turns) -> Turns:
    assert skeleton.arms is not None
    assert mannequin.arms is not None
    chest, turns = its_turns[mannequin.spine[-1]], {}
    for side, own, model in zip((1, -1), skeleton.arms, mannequin.arms, strict=True):
        outward = multiply(chest, about(Z, side * arm_spread(skeleton, own, side)), quaternion_inverse(chest))
        hanging = about(Z, 0)
        directions = zip(_directions(skeleton, own), _directions(mannequin, model), strict=False)
        for node, turn in _limb_turns(own, model, its_turns).items():
            if aim := next(directions, None):
                hanging = multiply(between(rotate(hanging, aim[0]), aim[1]), hanging)
            turns[node] = multiply(outward, turn, hanging)
    return turns


def _limb_turns(own: Limb, model: Limb, its_turns: Turns) -> Turns:
    upper, lower, end = (its_turns[node] for node in model.nodes)
    if own.lower is None:
        return {own.upper: slerp(upper, lower, 0.4)}
    return dict(zip(own.nodes, (upper, lower, end), strict=False))


def _directions(skeleton: Skeleton, limb: Limb) -> Floats:
    """Of its upper and lower bones, or of the one that a stiff limb has."""
    joints = [*skeleton.body.joints[limb.nodes], skeleton.extremity(limb)[1]]
    return np.diff(joints[:3], axis=0)


def arm_spread(skeleton: Skeleton, arm: Limb, side: int) -> float:
    """How far out an arm must hang to clear the belly and the hips."""
    body, shoulder = skeleton.body, skeleton.body.joints[arm.upper]
    in_arms = {node for limb in skeleton.arms or () for bone in limb.nodes for node in body.subtree(bone)}
    others = body.vertices_of([bone for bone in body.bones if bone not in in_arms]) - shoulder
    reach = float(length(skeleton.extremity(arm)[1] - shoulder))
    beside = others[(others[:, 1] < -0.35 * reach) & (length(others[:, :2]) < 1.1 * reach)]
    angles = np.arctan2(side * beside[:, 0] + 0.1 * reach, -beside[:, 1])
    return float(np.clip(angles.max(initial=0), 0, _WIDEST_SPREAD))


def _posed(skeleton: Skeleton, stance: Pose, turns: Turns, shift: Floats) -> Pose:
    body, hips = skeleton.body, skeleton.spine[0]
    pose = stance.frames([0] * len(shift))
    local, world = compose(pose.translation, pose.rotation, pose.scale), world_matrices(body.model, pose)
    # Rigs made for IK hang a foot on the root, so each bone is placed from the one before it in its limb.
    anchors = {
        b: a
        for pair in skeleton.pairs
        for limb in pair
        for a, b in zip(limb.nodes, limb.nodes[1:], strict=False)
    }
    centre = skeleton.root_of(skeleton.legs[0])
    order = list(body.order)
    is_out_of_order = any(order.index(anchor) > order.index(node) for node, anchor in anchors.items())
    for node in order * (1 + is_out_of_order):
        parent = body.model.nodes[node].parent
        above = None if parent is None else world[:, parent]
        world[:, node] = local[:, node] if above is None else above @ local[:, node]
        if node not in turns:
            continue
        joint = world[:, node, :3, 3]
        if node == hips:
            joint = centre + shift + rotate(turns[node], body.joints[node] - centre)
        elif (anchor := anchors.get(node)) is not None:
            joint = transform(world[:, anchor] @ matrix_inverse(body.world[anchor]), body.joints[node])
        world[:, node] = rigid(turns[node], joint) @ rigid(translation=-body.joints[node]) @ body.world[node]
        set_world(pose, node, world[:, node], above)
    return pose
