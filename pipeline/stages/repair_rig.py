"""Puts back the joints of a rig that was exported without their transforms."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Model, Skin
from pipeline.gltf.pose import parents_first, rest_pose, world_matrices
from pipeline.gltf.transforms import compose, decompose, matrix_inverse
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

# Shares of the size of the skeleton, and of the mesh.
_COLLAPSED = 0.01
_FAR_FROM_ITS_BONE = 0.5

_CAUSE = "its joints have no transforms, so skinning scrambles the mesh"


def repair_rig(model: Model, notes: Notes) -> Model:
    used = [
        model.skins[index] for index in sorted({node.skin for node in model.nodes if node.skin is not None})
    ]
    if not used:
        return model
    world = world_matrices(model, rest_pose(model))[0]
    broken = [skin for skin in used if _has_collapsed(skin, world)]
    if not broken:
        return model
    for skin in broken:
        _require_weights_near_bones(model, skin)
    bound = {
        joint: matrix
        for skin in broken
        for joint, matrix in zip(skin.joints, matrix_inverse(skin.inverse_binds), strict=True)
    }
    warning = (
        f"In {model.name} the joints have no transforms; they were rebuilt from the inverse bind matrices."
    )
    notes.warn("joints-rebuilt", warning)
    return _place(model, bound)


def _has_collapsed(skin: Skin, world: Floats) -> bool:
    """The joints lie on one spot, though the mesh was bound to them apart."""
    at_rest = world[list(skin.joints)]
    to_world = np.abs(np.linalg.det((at_rest[0] @ skin.inverse_binds[0])[:3, :3])) ** (1 / 3)
    bound = _extent(matrix_inverse(skin.inverse_binds)[:, :3, 3]) * to_world
    return bool(bound > 1e-4 * to_world and _extent(at_rest[:, :3, 3]) < _COLLAPSED * bound)


def _require_weights_near_bones(model: Model, skin: Skin) -> None:
    """An export that lost the joints may have spoilt the weights too, and then there is nothing to go by."""
    bones = matrix_inverse(skin.inverse_binds)[:, :3, 3]
    shown = (node.mesh for node in model.nodes if node.skin is not None and model.skins[node.skin] is skin)
    parts = [part.attributes for mesh in shown if mesh is not None for part in model.meshes[mesh].primitives]
    points = np.concatenate([part["POSITION"] for part in parts])
    owners = np.concatenate(
        [
            part["JOINTS_0"][np.arange(len(part["JOINTS_0"])), part["WEIGHTS_0"].argmax(axis=1)]
            for part in parts
        ]
    )
    if np.median(np.linalg.norm(points - bones[owners], axis=1)) > _FAR_FROM_ITS_BONE * _extent(points):
        raise InputError(
            model.name,
            f"{_CAUSE}. The inverse bind matrices cannot repair it, "
            "as most vertices are weighted to bones far from them.",
            "Rig the model again, or export it in another format, such as FBX.",
        )


def _place(model: Model, bound: dict[int, Floats]) -> Model:
    order = parents_first(model)
    world = _with_unweighted_bones(model, bound, order)
    nodes = list(model.nodes)
    for index, matrix in world.items():
        parent = nodes[index].parent
        # The bind pose is in the mesh's space, which is that of whatever holds the skeleton.
        translation, rotation, scale = decompose(
            matrix_inverse(world[parent]) @ matrix if parent in world else matrix
        )
        nodes[index] = replace(nodes[index], translation=translation, rotation=rotation, scale=scale)
    return replace(model, nodes=tuple(nodes))


def _with_unweighted_bones(model: Model, bound: dict[int, Floats], order: list[int]) -> dict[int, Floats]:
    """A bone between joints, such as a thigh whose twist bones carry its weights, starts where its
    first twist does.
    """
    world = dict(bound)
    for index in order:
        parent = model.nodes[index].parent
        if index in world or parent not in world:
            continue
        above = world[parent]
        children = [bound[child] for child in bound if model.nodes[child].parent == index]
        if children:
            world[index] = min(children, key=lambda child: float(np.linalg.norm(child[:3, 3] - above[:3, 3])))
        else:
            node = model.nodes[index]
            world[index] = above @ compose(node.translation, node.rotation, node.scale)
    return world


def _extent(points: Floats) -> float:
    return float(np.ptp(points, axis=0).max())
