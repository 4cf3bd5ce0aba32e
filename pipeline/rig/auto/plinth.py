"""The base that a statue or a miniature stands on."""

import numpy as np
from scipy.spatial import ConvexHull

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length, transform
from pipeline.rig.auto.solid import Solid
from pipeline.rig.auto.voxels import Mask

_TALLEST = 0.3
_STEP = 5
"""Layers within which a plinth ends. A scan's is seldom quite level."""
_CORNERS = np.array([[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]])


def find_plinth(solid: Solid, corners: Floats) -> Mask | None:
    """The triangles of a broad, convex slab that ends in a flat top under something much narrower."""
    levels = np.rint(solid.points[:, 1]).astype(np.intp)
    areas = np.bincount(levels)
    for top in range(min(int(_TALLEST * len(areas)), len(areas) - _STEP - 1), -1, -1):
        is_step = areas[top + 1 : top + _STEP].min() < 0.4 * areas[top]
        is_broad = areas[top] > max(0.8 * areas[top + _STEP :].max(), 0.55 * areas[: top + 1].max())
        if is_step and is_broad and _is_slab(solid.points[levels == top]):
            return _under_top_face(transform(solid.from_mesh, corners), top, int(areas[top]))
    return None


def _is_slab(layer: Floats) -> bool:
    outline = ConvexHull((layer[:, None, ::2] + _CORNERS).reshape(-1, 2))
    narrow, wide = np.linalg.eigvalsh(np.cov(outline.points.T))
    return bool(len(layer) > 0.8 * outline.volume and wide < 6 * narrow)


def _under_top_face(corners: Floats, top: int, area: int) -> Mask | None:
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    middles, areas = corners.mean(axis=1), length(normals)
    is_level = np.abs(normals[:, 1]) > 0.96 * areas
    face = is_level & (middles[:, 1] > top - 1.5) & (middles[:, 1] < top + _STEP)
    terms = np.concatenate([corners[..., ::2], np.ones((len(corners), 3, 1))], axis=2)
    for slack in (2.0, 1.0, 0.6):
        if areas[face].sum() < 0.25 * area:
            return None
        roots = np.sqrt(areas[face])[:, None]
        known, heights = terms[face] * roots[..., None], corners[face, :, 1] * roots
        above = corners[..., 1] - terms @ np.linalg.lstsq(known.reshape(-1, 3), heights.ravel(), None)[0]
        face = is_level & (np.abs(above.mean(axis=1)) < slack)
    return np.asarray(above.max(axis=1) < 0.8)
