"""Convex polygons on the ground, as rows of corners that run anticlockwise."""

import numpy as np
import shapely

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length

_SAMPLE = 50_000


def compass(count: int) -> Floats:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def rim(points: Floats) -> Floats:
    """Those of the points that can be corners of their hull."""
    flat = _outside_the_core(points)
    inner = _extremes(flat)
    edges = np.roll(inner, -1, axis=0) - inner
    outward = np.stack([edges[:, 1], -edges[:, 0]], axis=1)
    beyond = (outward @ flat.T > np.sum(outward * inner, axis=1)[:, None]).any(axis=0)
    return np.vstack([inner, flat[beyond]])


def _extremes(flat: Floats) -> Floats:
    return np.asarray(flat[np.argmax(compass(12) @ flat.T, axis=1)])


def _outside_the_core(points: Floats) -> Floats:
    """Drops most of a million points quickly: those well within the hull of a sample."""
    x, z = (np.ascontiguousarray(points[..., axis]).ravel() for axis in (0, 1))
    step = len(x) // _SAMPLE + 1
    if step == 1:
        return np.column_stack([x, z])
    core = _extremes(np.column_stack([x[::step], z[::step]]))
    slack, kept = 1e-3 * np.abs(core).max(), np.zeros(len(x), bool)
    for corner, edge in zip(core, np.roll(core, -1, axis=0) - core, strict=True):
        if edge.any():
            kept |= x * edge[1] - z * edge[0] >= _cross(corner[None], edge[None])[0] - slack * length(edge)
    return np.column_stack([x[kept], z[kept]] if kept.any() else [x, z])


def hull_of(points: Floats) -> Floats:
    # The sliver keeps a flat cut-out a polygon.
    sliver = 1e-4 * float(np.ptp(points, axis=0).max()) + 1e-9
    hull = shapely.LineString(points).convex_hull.buffer(sliver, quad_segs=1).simplify(sliver / 2).convex_hull
    return np.asarray(shapely.get_coordinates(shapely.orient_polygons(hull))[:-1])


def fewer_corners(corners: Floats, most: int) -> Floats:
    """Drops the cheapest edge by extending its neighbours, until few enough are left. It only ever grows."""
    circle = shapely.minimum_bounding_circle(shapely.Polygon(corners))
    centre = shapely.get_coordinates(circle.centroid)[0]
    radius = float(length(corners - centre).max())
    while len(corners) > most:
        edges = np.roll(corners, -1, axis=0) - corners
        before, after = np.roll(edges, 1, axis=0), np.roll(edges, -1, axis=0)
        meet = _cross(before, after)
        tips = corners + before * (_cross(edges, after) / np.where(meet > 0, meet, np.inf))[:, None]
        # A corner outside the turning circle costs height, which matters more than area.
        cost = _cross(tips - corners, edges) / 2 + radius * np.maximum(length(tips - centre) - radius, 0)
        edge = int(np.argmin(np.where(meet > 0, cost, np.inf)))
        corners = np.delete(
            np.vstack([corners[:edge], tips[edge], corners[edge + 1 :]]), (edge + 1) % len(corners), axis=0
        )
    return corners


def grown(corners: Floats, margin: float) -> Floats:
    """Each edge moves outward by the margin."""
    edges = np.roll(corners, -1, axis=0) - corners
    normals = np.stack([edges[:, 1], -edges[:, 0]], axis=1) / length(edges)[:, None]
    before = np.roll(normals, 1, axis=0)
    return np.asarray(corners + margin * (normals + before) / (1 + np.sum(normals * before, axis=1))[:, None])


def _cross(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0])
