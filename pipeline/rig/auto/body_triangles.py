"""The triangles that give a mesh its shape, and the refusal of a mesh that has none."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length
from pipeline.rig.auto.voxels import Mask
from pipeline.support.errors import InputError

_FLAT = 0.004
"""Its thickness over its length."""
_STRAY = 0.004
"""The share of the surface, at each end of each axis, that may lie far from the rest."""


def body_triangles(name: str, points: Floats, triangles: Indices) -> Mask:
    """A speck far from the body would otherwise leave the body a few cells of the grid."""
    corners = points[triangles]
    areas = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    if not areas.sum() > 0:
        cause = "its triangles have no area" if len(triangles) else "it has no triangles"
        raise InputError(
            name, f"{cause}, so there is no body to rig.", "Export the character as a mesh with faces."
        )
    picks = np.searchsorted(np.cumsum(areas), (np.arange(4000) + 0.5) / 4000 * areas.sum())
    spread = corners[picks].reshape(-1, 3)
    low, high = np.quantile(spread, [_STRAY, 1 - _STRAY], axis=0)
    thickness, _, size = np.sqrt(np.linalg.eigvalsh(np.cov(spread.T)).clip(0))
    if thickness < _FLAT * size:
        remedy = "Export a model that has thickness, not a picture on a plane."
        raise InputError(name, "it is flat, so there is no body to put bones in.", remedy)
    margin = 0.6 * (high - low).max()
    return np.asarray(((corners > low - margin) & (corners < high + margin)).all(axis=(1, 2)))
