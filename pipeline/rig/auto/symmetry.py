"""The planes that a mesh is most nearly mirrored in."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.spatial import cKDTree

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import X, Y, Z, dot, length, unit

_SAMPLES, _PROBES, _FIRST_PROBES = 12_000, 500, 150
MIRRORED = 0.1
"""A misfit that no other plane could beat by enough to matter."""
_BASE = 0.25
_NEAR = 0.03
"""In body sizes. A point whose image is further than this from the surface has no twin."""
_SNAP = np.cos(np.radians(10))


@dataclass(frozen=True, eq=False)
class Mirror:
    normal: Floats
    offset: float
    misfit: float
    """From 0, where every point has a twin, to 1."""


class Twins:
    """Measures planes against points spread evenly over a surface."""

    def __init__(self, corners: Floats) -> None:
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        areas = np.cumsum(length(normals))
        faces = np.searchsorted(areas, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas[-1])
        chance = np.random.RandomState(0)
        self._points = np.einsum("pc,pcv->pv", chance.dirichlet([1, 1, 1], _SAMPLES), corners[faces])
        self._normals = unit(normals[faces])
        self._probes = chance.permutation(_SAMPLES)[:_PROBES]
        self._best: dict[bytes, list[Mirror]] = {}
        self._tree = cKDTree(self._points)
        self._near = _NEAR * 3.5 * float(length(self._points.std(axis=0)))

    def best(self, up: Floats) -> list[Mirror]:
        """The best upright plane, and the one square to it."""
        if (key := np.abs(up).tobytes()) not in self._best:
            self._best[key] = self._search(np.abs(up))
        return self._best[key]

    def _search(self, up: Floats) -> list[Mirror]:
        first = Z if abs(up @ X) > 0.5 else X
        second = np.cross(first, up)
        axes = [self.across(first), self.across(second)]
        if (least := min(axis.misfit for axis in axes)) < MIRRORED:
            return axes if axes[0].misfit <= least + 0.02 else axes[::-1]

        @cache
        def at(angle: float, probes: int = _PROBES) -> Mirror:
            return self.across(np.cos(angle) * first + np.sin(angle) * second, probes)

        angle = min(np.radians(np.arange(-80, 91, 10)), key=lambda each: at(each, _FIRST_PROBES).misfit)
        for step in np.radians([10 / 3, 10 / 9]):
            angle = min(angle + step * np.arange(-2, 3), key=lambda each: at(each).misfit)
        found = at(angle)
        # Exports are nearly always square to an axis, so a slant has to be clearly better.
        for axis in axes:
            allowed = 0.06 if abs(axis.normal @ found.normal) > _SNAP else 0.02
            if axis.misfit <= found.misfit + allowed:
                found = axis
                break
        return [found, self.across(np.cross(found.normal, up))]

    def across(self, normal: Floats, probes: int = _PROBES) -> Mirror:
        along = self._points @ normal
        starts = (float(np.median(along)), float(along.min() + along.max()) / 2)
        misfit, offset = min(self._tried(normal, start, probes) for start in starts)
        return Mirror(normal, offset, min(misfit, self._tried(normal, offset, probes)[0]))

    def judged(self, mirror: Mirror) -> Mirror:
        """The same plane, with its misfit on this surface."""
        return replace(mirror, misfit=self._tried(mirror.normal, mirror.offset, _PROBES)[0])

    def are_alike(self, one: Mirror, other: Mirror) -> bool:
        middle, cosine = self._points.mean(axis=0), one.normal @ other.normal
        first, second = (middle @ each.normal - each.offset for each in (one, other))
        return bool(abs(cosine) > _SNAP and abs(first - np.sign(cosine) * second) < 0.5 * self._near)

    def _tried(self, normal: Floats, offset: float, probes: int) -> tuple[float, float]:
        """The misfit, and an offset that would lessen it."""
        points, normals = self._points[self._probes[:probes]], self._normals[self._probes[:probes]]
        images = points - 2 * np.outer(points @ normal - offset, normal)
        gaps, twins = self._tree.query(images, distance_upper_bound=self._near)
        near = gaps < np.inf
        if not near.any():
            return 1.0, offset
        twins, turned = twins[near], (normals - 2 * np.outer(normals @ normal, normal))[near]
        apart = self._points[twins] - images[near]
        fits = (1 - np.abs(dot(apart, turned)) / self._near) * dot(turned, self._normals[twins]) ** 2
        return 1 - float(fits.sum()) / probes, offset + float(np.mean(apart @ normal)) / 2


def twins_of_base(corners: Floats, up: Floats) -> Twins | None:
    """Of the part that it stands on."""
    heights = corners.reshape(-1, 3) @ up
    base = corners[heights.reshape(-1, 3).max(axis=1) < heights.min() + _BASE * np.ptp(heights)]
    has_area = length(np.cross(base[:, 1] - base[:, 0], base[:, 2] - base[:, 0])).sum() > 0
    return Twins(base) if has_area else None


def frame_of(mirror: Mirror, up: Floats = Y) -> Floats:
    """The matrix to a space where the plane is x = 0 and `up` is +Y."""
    frame = np.eye(4)
    frame[:3, :3] = mirror.normal, up, np.cross(mirror.normal, up)
    frame[0, 3] = -mirror.offset
    return frame
