"""Packs a model into the GLB that ships: quantised and compressed with meshopt."""

import math

import numpy as np

from pipeline.gltf.codecs import gltfpack, khronos_errors
from pipeline.gltf.model import Model
from pipeline.gltf.pose import rest_pose, world_matrices
from pipeline.gltf.write import write_glb
from pipeline.support.errors import ToolError

# The clips arrive with the keys that they need, and resampling would change the claw's length.
_ARGUMENTS = ("-cc", "-kn", "-af", "0", "-vn", "6")
_POSITION_BITS = 14
_TEXCOORD_BITS = 12
# Over a wider span, a step of a 16-bit grid is more than a texel of a 1024² texture, so floats are kept.
_WIDEST_TEXCOORD_GRID = 64
# In heights: a tenth of what a posed vertex may move in all.
_POSITION_TOLERANCE = 0.0005


def pack(model: Model) -> bytes:
    """Takes a model that is one unit high."""
    positions = ("-vp", str(_POSITION_BITS), "-vpi" if _one_grid_will_do(model) else "-vpf")
    return gltfpack(
        write_glb(model),
        [*_ARGUMENTS, *positions, *_texcoord_arguments(model)],
        model.name,
    )


def require_valid(glb: bytes, name: str) -> None:
    if errors := khronos_errors(glb):
        cause = f"the Khronos validator rejects what was made from it: {errors[0]}"
        raise ToolError(
            name, cause, "Import it into Blender and export it again as .glb, which mends most faults."
        )


def _one_grid_will_do(model: Model) -> bool:
    """gltfpack puts all meshes on one grid in their own units: too coarse for a tiny one that its node
    scales up.
    """
    points = np.concatenate(
        [part.attributes["POSITION"] for mesh in model.meshes for part in mesh.primitives]
    )
    step = float(np.ptp(points, axis=0).max()) / 2**_POSITION_BITS
    world = world_matrices(model, rest_pose(model))[0]
    matrices = [
        world[[index]]
        for index, node in enumerate(model.nodes)
        if node.mesh is not None and node.skin is None
    ]
    skins = [model.skins[node.skin] for node in model.nodes if node.skin is not None]
    matrices += [world[list(skin.joints)] @ skin.inverse_binds for skin in skins]
    largest_scale = np.linalg.norm(np.concatenate(matrices)[:, :3, :3], axis=1).max()
    return bool(step * largest_scale <= _POSITION_TOLERANCE)


def _texcoord_arguments(model: Model) -> list[str]:
    """A texture that repeats needs a bit more for each doubling of its span."""
    parts = [part.attributes for mesh in model.meshes for part in mesh.primitives]
    sets = [
        values for attributes in parts for name, values in attributes.items() if name.startswith("TEXCOORD")
    ]
    span = float(np.ptp(np.concatenate(sets).astype(np.float64), axis=0).max()) if sets else 1
    bits = min(_TEXCOORD_BITS + round(math.log2(max(span, 1))), 16)
    return ["-vt", str(bits), *(["-vtf"] if span > _WIDEST_TEXCOORD_GRID else [])]
