"""Gives every skinned vertex the four weights, summing to 1, that a browser can draw."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.container import EXPORT_AGAIN
from pipeline.gltf.model import Floats, Mesh, Model, Primitive, Skin
from pipeline.gltf.transforms import matrix_inverse
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

_SLOTS = 4
# Losing less than this of a vertex's weight does not show.
_NOTICEABLE_WEIGHT = 0.1
_CHUNK = 4096


def mend_skins(model: Model, notes: Notes) -> Model:
    """A mesh that nodes show with different skins becomes one mesh for each."""
    places: dict[tuple[int, int | None], int] = {}
    meshes: list[Mesh] = []
    nodes = list(model.nodes)
    for index, node in enumerate(model.nodes):
        if node.mesh is None:
            continue
        mesh = model.meshes[node.mesh]
        skin = node.skin if any(_weight_sets(part) for part in mesh.primitives) else None
        if (node.mesh, skin) not in places:
            places[node.mesh, skin] = len(meshes)
            if skin is None:
                parts = [replace(part, attributes=_unskinned(part)) for part in mesh.primitives]
            else:
                parts = _mend_mesh(
                    mesh, model.skins[skin], model.name, notes, whole_body=len(model.meshes) == 1
                )
            meshes.append(replace(mesh, primitives=tuple(parts)))
        nodes[index] = replace(node, mesh=places[node.mesh, skin], skin=skin)
    return replace(model, nodes=tuple(nodes), meshes=tuple(meshes))


def _mend_mesh(mesh: Mesh, skin: Skin, file: str, notes: Notes, *, whole_body: bool) -> list[Primitive]:
    label = f"mesh {mesh.name}" if mesh.name else "a mesh"
    parts, total, unweighted, crowded = [], 0, 0, 0
    for part in mesh.primitives:
        joints, weights = _influences(part)
        if joints.min() < 0 or joints.max() >= len(skin.joints):
            cause = f"an index is out of range: {label} is weighted to joint {joints.max()}"
            raise InputError(file, f"{cause}, and its skin has {len(skin.joints)}.", EXPORT_AGAIN)
        if weights.shape[1] > _SLOTS:
            whole = weights.sum(axis=1)
            strongest = np.argsort(-weights, axis=1, kind="stable")[:, :_SLOTS]
            joints = np.take_along_axis(joints, strongest, axis=1)
            weights = np.take_along_axis(weights, strongest, axis=1)
            crowded += int((weights.sum(axis=1) < whole * (1 - _NOTICEABLE_WEIGHT)).sum())
        loose = np.flatnonzero(~weights.any(axis=1))
        joints[loose, 0], weights[loose, 0] = _nearest_joints(part.attributes["POSITION"][loose], skin), 1
        total, unweighted = total + len(weights), unweighted + len(loose)
        weights /= weights.sum(axis=1, keepdims=True)
        skinning = {"JOINTS_0": joints.astype(np.uint16), "WEIGHTS_0": weights}
        parts.append(replace(part, attributes=_unskinned(part) | skinning))
    if unweighted == total and len(skin.joints) > 1 and whole_body:
        cause = f"{label} has a skeleton, but all its skin weights are zero."
        raise InputError(file, cause, "Bind the mesh to the skeleton, and export it again.")
    if unweighted:
        text = (
            f"{unweighted:,} of the {total:,} vertices of {label} "
            "have no weights, and follow the nearest bone."
        )
        notes.warn("unweighted-vertices", text)
    if crowded:
        text = f"{crowded:,} vertices of {label} lean on more than four bones, and keep the strongest four."
        notes.warn("too-many-weights", text)
    return parts


def _weight_sets(part: Primitive) -> list[str]:
    numbers = (name.removeprefix("JOINTS_") for name in sorted(part.attributes) if name.startswith("JOINTS_"))
    return [number for number in numbers if f"WEIGHTS_{number}" in part.attributes]


def _unskinned(part: Primitive) -> dict[str, NDArray[Any]]:
    return {
        name: values for name, values in part.attributes.items() if not name.startswith(("JOINTS", "WEIGHTS"))
    }


def _influences(part: Primitive) -> tuple[NDArray[np.int64], Floats]:
    """New arrays. An unused slot names joint 0, whatever the exporter left in it."""
    sets = _weight_sets(part)
    if not sets:
        shape = (len(part.attributes["POSITION"]), _SLOTS)
        return np.zeros(shape, np.int64), np.zeros(shape, np.float32)
    joints = np.hstack([part.attributes[f"JOINTS_{number}"] for number in sets]).astype(np.int64)
    weights = np.hstack([part.attributes[f"WEIGHTS_{number}"] for number in sets]).clip(
        0, np.iinfo(np.uint16).max
    )
    joints[weights == 0] = 0
    return joints, weights


def _nearest_joints(positions: Floats, skin: Skin) -> NDArray[np.intp]:
    nearest = np.zeros(len(positions), np.intp)
    for start in range(0, len(positions), _CHUNK):
        joints = matrix_inverse(skin.inverse_binds)[:, :3, 3]
        chunk = slice(start, start + _CHUNK)
        nearest[chunk] = np.argmin(np.square(joints).sum(axis=1) - 2 * positions[chunk] @ joints.T, axis=1)
    return nearest
