"""Brings a heavy model down to the triangle budget. No vertex moves: some are left out."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats, Model, Primitive
from pipeline.gltf.worker import JobError, worker
from pipeline.support.cache import Cache
from pipeline.support.errors import ToolError
from pipeline.support.findings import Notes

# What a difference of 1 in each attribute counts for, against a shift by the part's own size.
_WEIGHTS = {"NORMAL": 0.05, "COLOR_0": 0.5, "TEXCOORD_0": 1.0}
_SKIN_WEIGHT = 0.1
# From the most faithful to the most certain to reach the budget.
_ATTEMPTS = (
    (["Permissive", "Prune", "RegularizeLight"], True),
    (["Permissive", "Prune", "RegularizeLight"], False),
    (["Sloppy"], False),
)
# Past this share of a part's size, holding its texture seams costs more shape than it saves paint.
_TOLERABLE_ERROR = 0.02
_PROTECT = 2


def simplify(model: Model, budget: int, cache: Cache, notes: Notes) -> Model:
    copies = Counter(node.mesh for node in model.nodes)
    shown = [(part, copies[index]) for index, mesh in enumerate(model.meshes) for part in mesh.primitives]
    counts, repeats = np.array([(len(part.triangles), times) for part, times in shown]).T
    if counts @ repeats <= budget:
        return model
    simpler = {
        part: _simplify(part, int(share), cache, model.name)
        for (part, _), share in zip(shown, _shares(counts, repeats, budget), strict=True)
    }
    meshes = tuple(
        replace(mesh, primitives=tuple(simpler[part] for part in mesh.primitives)) for mesh in model.meshes
    )
    after = sum(len(simpler[part].triangles) * times for part, times in shown)
    text = (
        f"Simplified from {counts @ repeats:,} triangles to {after:,}, "
        f"for the budget of {budget:,} in tuning.toml."
    )
    notes.decide("triangles", text)
    return replace(model, meshes=meshes)


def _shares(counts: NDArray[Any], repeats: NDArray[Any], budget: int) -> NDArray[Any]:
    """Small parts, such as eyes, have the least to spare, so shares grow more slowly than counts."""
    low, high = 0.0, float(budget)
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if np.minimum(counts, middle * counts**0.7) @ repeats <= budget else (low, middle)
        )
    return np.asarray(np.minimum(counts, low * counts**0.7).astype(int))


def _simplify(part: Primitive, target: int, cache: Cache, file: str) -> Primitive:
    if len(part.triangles) <= target:
        return part
    arrays = (part.triangles, *part.attributes.values())
    key = [target, list(part.attributes), *(array.tobytes() for array in arrays)]
    corners = cache.made_by(__name__).content("triangles", key, lambda: _kept_corners(part, target, file))
    return _keeping(part, np.frombuffer(corners, np.uint32)) if corners else part


def _kept_corners(part: Primitive, target: int, file: str) -> bytes:
    """Empty if the target cannot be reached."""
    positions = part.attributes["POSITION"]
    values, weights = _attributes(part)
    seams = _seams(part)
    for flags, keeps_seams in _ATTEMPTS:
        blobs = [part.triangles.astype(np.uint32), positions.astype(np.float32), values, seams * keeps_seams]
        options = {"indexCount": target * 3, "weights": weights, "flags": flags}
        try:
            reply = worker.run("simplify", options, [blob.tobytes() for blob in blobs])
        except JobError as error:
            raise ToolError(
                file, f"it could not be simplified ({error}).", "Decimate it, then export it."
            ) from error
        corners = np.frombuffer(reply.blobs[0], np.uint32)
        if 0 < len(corners) <= target * 3 and (not keeps_seams or reply.result <= _TOLERABLE_ERROR):
            return reply.blobs[0]
    return b""


def _attributes(part: Primitive) -> tuple[Floats, list[float]]:
    columns = [
        (part.attributes[name], weight) for name, weight in _WEIGHTS.items() if name in part.attributes
    ]
    if "JOINTS_0" in part.attributes:
        # A point for each joint, blended by the weights, changes fastest where the skin will bend.
        joints, shares = part.attributes["JOINTS_0"], part.attributes["WEIGHTS_0"]
        marks = np.sin(np.outer(np.arange(int(joints.max()) + 1), (1.1, 2.3, 3.7))).astype(np.float32)
        columns.append((np.einsum("vj,vjk->vk", shares, marks[joints]), _SKIN_WEIGHT))
    columns = columns or [(np.zeros((len(part.attributes["POSITION"]), 1)), 0.0)]
    weights = [weight for values, weight in columns for _ in range(values.shape[1])]
    return np.hstack([values for values, _ in columns]).astype(np.float32), weights


def _seams(part: Primitive) -> NDArray[np.uint8]:
    """Marks the vertices that share a place but not a texture coordinate: merging those smears the paint."""
    positions = part.attributes["POSITION"]
    marks = np.zeros(len(positions), np.uint8)
    if "TEXCOORD_0" in part.attributes:
        order = np.lexsort(positions.T)
        places, texels = positions[order], part.attributes["TEXCOORD_0"][order]
        split = np.flatnonzero(
            (places[1:] == places[:-1]).all(axis=1) & (texels[1:] != texels[:-1]).any(axis=1)
        )
        marks[order[split]] = marks[order[split + 1]] = _PROTECT
    return marks


def _keeping(part: Primitive, corners: NDArray[np.uint32]) -> Primitive:
    kept, triangles = np.unique(corners, return_inverse=True)
    return Primitive(
        attributes={name: values[kept] for name, values in part.attributes.items()},
        triangles=triangles.reshape(-1, 3).astype(np.uint32),
        material=part.material,
        targets=tuple({name: values[kept] for name, values in target.items()} for target in part.targets),
    )
