"""Any rig, with or without a mesh, stood upright and facing +Z: the frame in which two can be compared."""

from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.model import Floats, Mesh, Model, Node, Primitive, Skin
from pipeline.gltf.pose import clip_span, rest_pose, sample, world_matrices
from pipeline.gltf.transforms import Y, about, between, matrix_inverse, rigid, unit
from pipeline.rig.body import Body, body_of
from pipeline.rig.facing import find_facing
from pipeline.rig.identify import identify_skeleton
from pipeline.rig.limbs import Pair, named_pair
from pipeline.rig.meshes import shown_meshes, triangle_count, without_meshes
from pipeline.rig.plans import Plan
from pipeline.rig.skeleton import Skeleton

_AXES = np.vstack([np.eye(3), -np.eye(3)])
_THICKNESS = 0.02
"""Of a stick, as a share of the skeleton's size."""


@dataclass(frozen=True, eq=False)
class Standing:
    skeleton: Skeleton
    """Its model has the nodes and clips of the file, and then some nodes that turn it."""
    clip_turn: Floats
    """Stands the clips upright, in a file whose rest pose lies down and whose clips do not."""


def stand(model: Model, plan: Plan | None = None, facing: float | None = None) -> Standing:
    body = body_of(_with_vertices_on_bones(model))
    legs, arms = named_pair(body, "leg"), named_pair(body, "arm")
    raising = in_clips = np.eye(4)
    if legs and arms:
        raising = in_clips = _raising(body.world, legs, arms)
        if moving := [clip for clip in model.clips if np.ptp(clip_span(clip)) > 0]:
            opening = sample(body.model, moving[0], clip_span(moving[0])[0])
            stands = np.allclose(_raising(world_matrices(body.model, opening)[0], legs, arms), np.eye(4))
            in_clips = np.eye(4) if stands else raising
    skeleton = identify_skeleton(body.within(raising), plan, facing)
    turn = rigid(about(Y, -np.radians(find_facing(skeleton).degrees if facing is None else facing)))
    return Standing(
        skeleton.on(skeleton.body.within(turn)).left_first(), turn @ in_clips @ matrix_inverse(turn @ raising)
    )


def tree_path(body: Body, start: int, end: int) -> list[int]:
    """The nodes from one to the other, both included."""
    up, down = body.ancestry(start), body.ancestry(end)
    shared = [node for node in up if node in down][:1]
    return [*(n for n in up if n not in down), *shared, *(n for n in reversed(down) if n not in up)]


def _raising(world: Floats, legs: Pair, arms: Pair) -> Floats:
    """For a biped whose legs run on from its trunk, the quarter turn that stands it up."""
    hips, shoulders = (world[[limb.upper for limb in pair], :3, 3].mean(axis=0) for pair in (legs, arms))
    feet = world[[limb.nodes[-1] for limb in legs], :3, 3].mean(axis=0)
    if unit(shoulders - hips) @ unit(hips - feet) < 0.8:
        return np.eye(4)
    return rigid(between(_AXES[np.argmax(_AXES @ (shoulders - feet))], Y))


def _with_vertices_on_bones(model: Model) -> Model:
    """Bones are judged by the vertices that they move, so a bare skeleton gets a stick for each."""
    shown = shown_meshes(model)
    if skinned := {node for node in shown if model.nodes[node].skin is not None}:
        return without_meshes(model, set(shown) - skinned) if _is_mostly(model, skinned) else model
    if len(shown) > 1 and not model.skins:
        return model
    bones = _bare_bones(model)
    world = world_matrices(model, rest_pose(model))[0]
    joints = world[:, :3, 3]
    knob = _AXES * _THICKNESS * (float(np.ptp(joints[bones], axis=0).max()) or 1)
    sticks = []
    for bone in bones:
        ends = [joints[child] for child in bones if model.nodes[child].parent == bone]
        end = np.mean(ends, axis=0) if ends else _beyond(model, joints, bone)
        sticks.append(np.vstack([joints[bone] + knob, joints[bone] * 0.1 + end * 0.9 + knob]))
    owners = np.repeat(np.arange(len(bones)), len(sticks[0]))
    part = Primitive(
        {
            "POSITION": np.vstack(sticks).astype(np.float32),
            "JOINTS_0": np.outer(owners, [1, 0, 0, 0]).astype(np.uint16),
            "WEIGHTS_0": np.tile(np.array([1, 0, 0, 0], np.float32), (len(owners), 1)),
        },
        # From one end of a stick to the other, so that each is one piece.
        (np.arange(len(bones))[:, None, None] * 12 + [[n, (n + 1) % 6, n + 6] for n in range(6)])
        .reshape(-1, 3)
        .astype(np.uint32),
    )
    bare = without_meshes(model, set(shown))
    return replace(
        bare,
        nodes=(*bare.nodes, Node(mesh=0, skin=0)),
        meshes=(Mesh("", (part,)),),
        skins=(Skin(tuple(bones), matrix_inverse(world[bones])),),
    )


def _is_mostly(model: Model, skinned: set[int]) -> bool:
    """Whether the skins are the figure, and the other meshes only its props and floor."""
    return 2 * triangle_count(model, skinned) > triangle_count(model, shown_meshes(model))


def _bare_bones(model: Model) -> list[int]:
    """From the first fork down: what is above it only carries the skeleton."""
    joints = {joint for skin in model.skins for joint in skin.joints} or set(range(len(model.nodes)))
    while True:
        tops = [node for node in joints if model.nodes[node].parent not in joints]
        below = {top: [node for node in joints if model.nodes[node].parent == top] for top in tops}
        has_fork = len({model.nodes[node].parent for node in joints}) < len(joints) - len(tops) + 1
        carriers = {top for top in tops if len(below[top]) < 2}
        if not has_fork or not carriers or carriers == joints:
            return sorted(joints)
        joints -= carriers


def _beyond(model: Model, joints: Floats, bone: int) -> Floats:
    parent = model.nodes[bone].parent
    step = np.zeros(3) if parent is None else joints[bone] - joints[parent]
    return np.asarray(joints[bone] + 0.15 * step)
