"""Plays a clip of one skeleton on another, whose bones keep their own lengths.

Each bone takes the turn, in world axes, by which its source has left the rest pose.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from pipeline.gltf.model import Clip, Floats, Model
from pipeline.gltf.pose import Pose, clip_span, sample, world_matrices
from pipeline.gltf.transforms import (
    Y,
    Z,
    about,
    compose,
    decompose,
    dot,
    length,
    matrix_inverse,
    multiply,
    quaternion_inverse,
    rigid,
    rotate,
    slerp,
    transform,
    unit,
)
from pipeline.rig.body import moved, set_world
from pipeline.rig.bone_map import BoneMap
from pipeline.rig.retarget import Turns, arm_spread
from pipeline.rig.sampled_clip import SampledClip, clip_of
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.standing import Standing

_RATE = 30
_MAX_KEYS = 2700
_ASKEW = np.radians(50)
"""A fighter's hips stand less far off the line of the blow than this."""
_SNAP = np.radians(45)
"""Between a first frame and the next, more than any joint of a captured person turns."""


def transfer(clip: Clip, source: Standing, target: Standing, bones: BoneMap, model: Model) -> Clip:
    """`model` is the target as its file has it. The clip keeps its times, so that a range means the same."""
    start, end = clip_span(clip)
    times = np.linspace(start, end, min(int(np.ceil((end - start) * _RATE)), _MAX_KEYS) + 1)
    body, facing = source.skeleton.body, rigid(bones.turn)
    world = facing @ source.clip_turn @ world_matrices(body.model, sample(body.model, clip, times))
    rest = facing @ body.world
    if not bones.by_name:
        world = _headed_forward(_without_calibration(world, bones), rest, bones, target.skeleton)
    changes = world @ matrix_inverse(rest)
    theirs = decompose(changes)[1]
    turns = {
        node: multiply(slerp(theirs[:, link.first], theirs[:, link.second], link.share), link.align)
        for node, link in bones.links.items()
    }
    if bones.by_name:
        slides = _slides(target.skeleton, bones, world, rest)
    else:
        slides = _travel(source.skeleton, target.skeleton, bones, world, turns)
        turns |= _clear_of_the_body(target.skeleton, turns) if source.skeleton.is_humanoid else {}
    pose = _posed(target.skeleton, turns, slides, len(times))
    if not np.allclose(target.clip_turn, np.eye(4)):
        pose = moved(target.skeleton.body, pose, matrix_inverse(target.clip_turn))
    nodes = {node for node in target.skeleton.body.moving_nodes if node < len(model.nodes)}
    made = clip_of(
        target.skeleton.body.model, clip.name, SampledClip(times, replace(pose, weights={})), nodes
    )
    return replace(made, file=clip.file)


def _without_calibration(world: Floats, bones: BoneMap) -> Floats:
    """A motion capture often opens with one frame of its T-pose."""
    if len(world) < 5:
        return world
    opening = decompose(world[:5, sorted({link.first for link in bones.links.values()})])[1]
    steps = 2 * np.arccos(np.abs(dot(opening[:-1], opening[1:])).clip(max=1)).max(axis=1)
    # Sampling may land between that frame and the next.
    snaps = np.flatnonzero(steps[:2] > max(3 * steps[2:].max(), _SNAP / 4))
    if not len(snaps) or steps[:2].sum() < _SNAP:
        return world
    return np.asarray(world[np.maximum(np.arange(len(world)), snaps[-1] + 1)])


def _top(skeleton: Skeleton, bones: BoneMap) -> int:
    """The bone that carries most of the others. A foot made for IK may hang higher in the tree."""
    return max(bones.links, key=lambda node: len(bones.links.keys() & skeleton.body.subtree(node)))


def _headed_forward(world: Floats, rest: Floats, bones: BoneMap, target: Skeleton) -> Floats:
    """An actor faces any wall of the studio."""
    hips = bones.links[_top(target, bones)].first
    ahead = rotate(decompose(world[:, hips] @ matrix_inverse(rest[hips]))[1], Z).mean(axis=0)
    heading = float(np.arctan2(ahead[0], ahead[2]))
    return rigid(about(Y, -heading)) @ world if abs(heading) > _ASKEW else world


def _travel(
    source: Skeleton, target: Skeleton, bones: BoneMap, world: Floats, turns: Turns
) -> dict[int, Floats]:
    """For the topmost bone, the slide that takes the hips where the source's go, in proportion."""
    body, top = source.body, _top(target, bones)
    path, resting = source.centre(world), source.centre(body.world[None])[0]
    hips = bones.links[top].first
    # Some exports state their unit only in the clips.
    grown = float(np.median(length(world[:, hips, :3, 0])) / length(body.world[hips, :3, 0])) or 1.0
    floors = world[:, body.bones, 1, 3].min(), body.joints[body.bones, 1].min()
    path = (path - [path[0, 0], floors[0], path[0, 2]]) / grown - Y * (resting[1] - floors[1])
    arm = target.body.joints[top] - target.centre(target.body.world[None])[0]
    return {top: path * bones.scale + rotate(turns[top], arm) - arm}


def _slides(target: Skeleton, bones: BoneMap, world: Floats, rest: Floats) -> dict[int, Floats]:
    """How far each namesake has left the place where the bone above would carry it, in proportion."""
    slides = {}
    for node, link in bones.links.items():
        above = next((bones.links[n].first for n in target.body.ancestry(node)[1:] if n in bones.links), None)
        carried = rest[link.first, :3, 3]
        if above is not None:
            carried = transform(world[:, above] @ matrix_inverse(rest[above]), carried)
        slides[node] = (world[:, link.first, :3, 3] - carried) * bones.scale
    return slides


def _clear_of_the_body(skeleton: Skeleton, turns: Turns) -> Turns:
    """A stout figure's arms swing out as far as its belly needs, the more so the lower they hang."""
    if not skeleton.arms or not skeleton.spine or skeleton.spine[-1] not in turns:
        return {}
    chest = turns[skeleton.spine[-1]]
    cleared: Turns = {}
    for side, arm in zip((1, -1), skeleton.arms, strict=True):
        elbow = skeleton.extremity(arm)[1] if arm.lower is None else skeleton.body.joints[arm.lower]
        in_chest = multiply(quaternion_inverse(chest), turns[arm.upper])
        aim = rotate(in_chest, unit(elbow - skeleton.body.joints[arm.upper]))
        lacking = (arm_spread(skeleton, arm, side) - np.arcsin(side * aim[:, 0].clip(-1, 1)).clip(0)).clip(0)
        outward = multiply(chest, about(Z, side * lacking * (-aim[:, 1]).clip(0)), quaternion_inverse(chest))
        cleared |= {node: multiply(outward, turns[node]) for node in arm.nodes}
    return cleared


def _posed(skeleton: Skeleton, turns: Turns, slides: dict[int, Floats], frames: int) -> Pose:
    body = skeleton.body
    pose = body.neutral.frames([0] * frames)
    local, world = compose(pose.translation, pose.rotation, pose.scale), world_matrices(body.model, pose)
    # Rigs made for IK hang a foot on the root, so each bone is placed from the one before it in its limb.
    anchors = {b: a for pair in skeleton.pairs for limb in pair for a, b in pairwise(limb.nodes)}
    loose = {b: a for b, a in anchors.items() if a not in body.ancestry(b) and b not in slides}
    # So does a rig whose legs and trunk have no bone in common.
    top = next(iter(slides))
    loose |= {n: top for n in turns if n not in loose and not {*body.ancestry(n)} & {*slides, *loose}}
    for node in body.order * (3 if loose else 1):
        parent = body.model.nodes[node].parent
        above = None if parent is None else world[:, parent]
        world[:, node] = local[:, node] if above is None else above @ local[:, node]
        if node not in turns:
            continue
        joint = world[:, node, :3, 3] + slides.get(node, 0)
        if (anchor := loose.get(node)) is not None:
            joint = transform(world[:, anchor] @ matrix_inverse(body.world[anchor]), body.joints[node])
        world[:, node] = rigid(turns[node], joint) @ rigid(translation=-body.joints[node]) @ body.world[node]
        set_world(pose, node, world[:, node], above)
    return pose
