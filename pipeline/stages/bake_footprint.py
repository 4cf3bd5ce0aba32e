"""One convex polygon around every vertex of every pose that the game can show."""

from itertools import combinations

import numpy as np
import shapely

from pipeline.gltf.model import Floats, Model
from pipeline.gltf.pose import Pose, blend, clip_span, sample
from pipeline.gltf.surface import Surface, surface_of
from pipeline.gltf.transforms import length

MAX_CORNERS = 16
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_RAYS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_PHASES = 12
_FADES = (0.25, 0.5, 0.75)
_MARGIN = 0.008
"""Of the footprint's mean width: covers what lies between the samples, for about 3% more area."""


def bake_footprint(model: Model) -> Floats:
    """Corners as (x, z), anticlockwise on those axes, in the model's own units."""
    surface = surface_of(model)
    outline = surface.subset(surface.outermost(directions=20))
    search = _Search(model, outline)
    search.cover()
    for step in (0.5, 0.25, 0.1):
        search.refine(step / _PHASES)
    # The outline finds which poses reach farthest; every vertex then says how far.
    hull = _hull(
        np.concatenate([search.rim, _rim(surface.posed(search.poses(search.farthest(0.0)))[..., ::2])])
    )
    mean_width = length(hull - np.roll(hull, 1, axis=0)).sum() / np.pi
    return _grown(_fewer_corners(hull), _MARGIN * mean_width)


class _Search:
    """A mix is a row (clip, other clip, phase, other phase, share of the other)."""

    def __init__(self, model: Model, outline: Surface) -> None:
        self.model, self.outline = model, outline
        self.ends = [clip_span(clip)[1] for clip in model.clips]
        self.mixes = np.zeros((0, 5))
        self.reach = np.zeros((0, len(_RAYS)))
        self.rim = np.zeros((0, 2))

    def cover(self) -> None:
        """Each clip at its keys and between them, and each two clips on a grid of phases."""
        alone, phases = [], []
        for index, clip in enumerate(self.model.clips):
            keys = (
                np.unique(np.concatenate([[0], *(track.times for track in clip.tracks)])) / self.ends[index]
            )
            parts = 2 if len(keys) > 40 else 4
            dense = np.interp(np.arange(parts * (len(keys) - 1) + 1) / parts, np.arange(len(keys)), keys)
            alone += [(index, index, phase, phase, 0) for phase in dense]
            phases.append(self._telling_phases(index, dense))
        pairs = combinations(range(len(phases)), 2)
        fades = [
            (a, b, p, q, share) for a, b in pairs for p in phases[a] for q in phases[b] for share in _FADES
        ]
        self._visit(np.array(alone + fades))

    def refine(self, step: float) -> None:
        """Looks around the mixes that reach farthest, one parameter at a time."""
        seeds = self.farthest(0.04)
        moves = np.vstack([np.eye(5)[2:], -np.eye(5)[2:]]) * [0, 0, step, step, step * _PHASES / 4]
        mixes = (seeds[:, None] + moves).reshape(-1, 5)
        mixes[:, 2:] = mixes[:, 2:].clip(0, 1)
        self._visit(mixes[(mixes[:, 0] != mixes[:, 1]) | (mixes[:, 2] != mixes[:, 3]) & (mixes[:, 4] == 0)])

    def farthest(self, slack: float) -> Floats:
        """For each ray and each kind of mix, the one that reaches farthest, if it is near the best of all."""
        kinds = self.mixes[:, 0] * len(self.ends) + self.mixes[:, 1]
        best = self.reach.max(axis=0)
        chosen: set[int] = set()
        for kind in np.unique(kinds):
            rows = np.flatnonzero(kinds == kind)
            leaders = rows[self.reach[rows].argmax(axis=0)]
            near = self.reach[rows].max(axis=0) >= best - max(slack, 0.03) * best.mean()
            chosen.update(leaders[near].tolist())
        return np.asarray(self.mixes[sorted(chosen)])

    def poses(self, mixes: Floats) -> Pose:
        return blend(self._at(mixes[:, 0], mixes[:, 2]), self._at(mixes[:, 1], mixes[:, 3]), mixes[:, 4])

    def _at(self, clips: Floats, phases: Floats) -> Pose:
        distinct, rows = np.unique(np.stack([clips, phases], axis=1), axis=0, return_inverse=True)
        parts = [
            sample(self.model, clip, distinct[distinct[:, 0] == index, 1] * self.ends[index])
            for index, clip in enumerate(self.model.clips)
        ]
        return Pose.joined(parts).frames(rows.ravel())

    def _telling_phases(self, index: int, phases: Floats) -> Floats:
        """Spread by how far the body moves and not by time, so that a quick blow gets its share."""
        points = self.outline.posed(sample(self.model, self.model.clips[index], phases * self.ends[index]))
        path = np.append(0, np.cumsum(length(np.diff(points, axis=0)).max(axis=1) + 1e-9))
        count = int(np.clip(path[-1] / (0.15 * np.ptp(points[0, :, 1]) + 1e-9), 4, _PHASES))
        return np.asarray(np.interp(np.linspace(0, path[-1], count, endpoint=False), path, phases))

    def _visit(self, mixes: Floats) -> None:
        for start in range(0, len(mixes), 128):
            batch = mixes[start : start + 128]
            points = self.outline.posed(self.poses(batch))[..., ::2]
            reach = (_RAYS.astype(np.float32) @ points.swapaxes(1, 2).astype(np.float32)).max(axis=2)
            self.mixes, self.reach = np.vstack([self.mixes, batch]), np.vstack([self.reach, reach])
            self.rim = np.vstack([self.rim, _rim(points[np.unique(reach.argmax(axis=0))])])


def _rim(points: Floats) -> Floats:
    """Those of the points that can be corners of their hull."""
    flat = points.reshape(-1, 2)
    inner = flat[np.argmax(_RAYS[::4] @ flat.T, axis=1)]
    edges = np.roll(inner, -1, axis=0) - inner
    outward = np.stack([edges[:, 1], -edges[:, 0]], axis=1)
    beyond = (outward @ flat.T > np.sum(outward * inner, axis=1)[:, None]).any(axis=0)
    return np.vstack([inner, flat[beyond]])


def _hull(points: Floats) -> Floats:
    # The sliver keeps a flat cut-out a polygon.
    sliver = 1e-4 * float(np.ptp(points, axis=0).max()) + 1e-9
    hull = shapely.LineString(points).convex_hull.buffer(sliver, quad_segs=1).simplify(sliver / 2).convex_hull
    return np.asarray(shapely.get_coordinates(shapely.orient_polygons(hull))[:-1])


def _fewer_corners(corners: Floats) -> Floats:
    """Drops the cheapest edge by extending its neighbours, until few enough are left. It only ever grows."""
    circle = shapely.minimum_bounding_circle(shapely.Polygon(corners))
    centre = shapely.get_coordinates(circle.centroid)[0]
    radius = float(length(corners - centre).max())
    while len(corners) > MAX_CORNERS:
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


def _grown(corners: Floats, margin: float) -> Floats:
    """Each edge moves outward by the margin."""
    edges = np.roll(corners, -1, axis=0) - corners
    normals = np.stack([edges[:, 1], -edges[:, 0]], axis=1) / length(edges)[:, None]
    before = np.roll(normals, 1, axis=0)
    return np.asarray(corners + margin * (normals + before) / (1 + np.sum(normals * before, axis=1))[:, None])


def _cross(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0])
