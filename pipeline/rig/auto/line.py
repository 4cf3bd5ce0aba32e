"""A smooth line through the middle of some flesh, measured by its length."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length
from pipeline.rig.auto.solid import Solid

MIRROR = np.array([-1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Line:
    points: Floats
    depth: Floats

    @cached_property
    def along(self) -> Floats:
        return np.append(0, np.cumsum(length(np.diff(self.points, axis=0))))

    @property
    def length(self) -> float:
        return float(self.along[-1])

    @property
    def tip(self) -> Floats:
        return np.asarray(self.points[-1])

    def at(self, distance: ArrayLike) -> Floats:
        where = np.asarray(distance, float)
        return np.stack([np.interp(where, self.along, values) for values in self.points.T], axis=-1)

    def at_share(self, share: ArrayLike) -> Floats:
        return self.at(np.asarray(share) * self.length)

    def depth_at(self, distance: float) -> float:
        return float(np.interp(distance, self.along, self.depth))

    def nearest(self, point: Floats) -> float:
        return float(self.along[np.argmin(length(self.points - point))])

    def between(self, start: float, end: float = np.inf) -> "Line":
        """It runs backward if `end` comes before `start`."""
        start, end = np.clip([start, end], 0, self.length)
        places = np.linspace(start, end, int(abs(end - start)) + 2)
        return Line(self.at(places), np.interp(places, self.along, self.depth))

    def reversed(self) -> "Line":
        return Line(self.points[::-1], self.depth[::-1])

    def starting_at(self, point: Floats) -> "Line":
        return Line(np.vstack([point, self.points]), np.append(self.depth[0], self.depth)).between(0)


def line_through(solid: Solid, cells: Indices) -> Line:
    points = solid.points[cells]
    for _ in range(4):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) / 3
    return Line(points, solid.depth[cells])


def straight(solid: Solid, start: Floats, end: Floats) -> Line:
    points = np.linspace(start, end, int(length(end - start)) + 2)
    return Line(points, solid.depth[solid.nearest(points)])
