"""Adds the node at which the game hangs a held car."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Model, Node
from pipeline.gltf.text import printable
from pipeline.gltf.transforms import length, matrix_inverse, transform
from pipeline.rig.names import bone_key, listed, side_of, words
from pipeline.rig.roles import GRIP
from pipeline.rig.skeleton import Skeleton
from pipeline.support.findings import SETTING, ChoiceError, Finding, Notes


def add_grip(model: Model, skeleton: Skeleton, stated: str | None, notes: Notes) -> Model:
    """`skeleton` faces +Z, and its nodes are the first of `model`'s."""
    body = skeleton.body
    bone, point, part = _natural_grip(skeleton)
    if stated is not None and (chosen := _find(skeleton, printable(stated))) != bone:
        bone, point, part = chosen, body.middles[chosen], "the stated bone"
    grip = Node(GRIP, bone, transform(matrix_inverse(body.world[bone]), point))
    nodes = [replace(node, name="") if node.name == GRIP else node for node in model.nodes]
    label = body.label(bone)
    notes.decide("hand", f"It holds a car with {part}, {label}.", "hand", label)
    return replace(model, nodes=(*nodes, grip))


def _natural_grip(skeleton: Skeleton) -> tuple[int, Floats, str]:
    body, anatomy = skeleton.body, skeleton.anatomy
    if hand := _hand(skeleton):
        return hand
    if anatomy and anatomy.spine:
        return anatomy.spine.tip.node, anatomy.spine.tip.at(body.world), "its mouth"
    if skeleton.head is not None and len(face := body.vertices_of(body.subtree(skeleton.head))):
        return skeleton.head, face[face[:, 2] >= np.quantile(face[:, 2], 0.8)].mean(axis=0), "its mouth"
    is_blob = skeleton.plan == "blob"
    end = int(np.argmax(body.points[:, 1 if is_blob else 2]))
    return int(body.outline.owners[end]), body.points[end], "its highest part" if is_blob else "its mouth"


def _hand(skeleton: Skeleton) -> tuple[int, Floats, str] | None:
    body, arms = skeleton.body, skeleton.arms
    if arms is None or skeleton.plan not in ("biped", "blob"):
        return None
    # A mirrored export, or a facing that is turned round, has its labels on the other sides.
    arm = next((limb for limb in arms if side_of(body.model.nodes[limb.upper].name) == "right"), arms[1])
    arm, side = (arms[arm is arms[0]], "left") if skeleton.is_empty(arm) else (arm, "right")
    node, point = skeleton.extremity(arm)
    is_tiny = skeleton.anatomy is not None and length(point - body.joints[arm.upper]) < 0.3 * body.size
    is_shoulder = set(words(body.model.nodes[node].name)) & {"shoulder", "clavicle", "collar"}
    return None if is_tiny or is_shoulder else (node, point, f"its {side} hand")


def _find(skeleton: Skeleton, label: str) -> int:
    body = skeleton.body
    names = [node.name for node in body.model.nodes]
    if label in names:
        return names.index(label)
    for index, name in enumerate(names):
        if label == f"#{index}" or (name and bone_key(name) == bone_key(label)):
            return index
    bones = listed([body.label(bone) for bone in body.bones], 60)
    cause = f'it has no bone "{label}" to hold a car. Its bones are: {bones}.'
    advice = f"Give {SETTING} one of them, or delete that line to have it found."
    raise ChoiceError(body.model.name, Finding("no-such-bone", cause, "hand", advice=advice))
