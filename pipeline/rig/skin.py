"""A body's surface as triangles: where its area lies, and how far a pose stretches it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.gltf.surface import Indices, Surface, corners_of
from pipeline.gltf.transforms import length
from pipeline.rig.body import Body

_MOST_TRIANGLES = 3000
ELASTIC = 2.0
"""Sound skin stretches this much in an armpit or behind a knee."""
SLACK = 0.03
"""In body sizes: a stretch too short to see."""


@dataclass(frozen=True, eq=False)
class Skin:
    body: Body
    surface: Surface
    triangles: Indices
    """All of the body's, or an even sample."""

    @cached_property
    def corners(self) -> Floats:
        """In the neutral pose, as (triangles, 3, 3)."""
        return np.asarray(self.surface.posed(self.body.neutral)[0][self.triangles], float)

    @cached_property
    def middles(self) -> Floats:
        return np.asarray(self.corners.mean(axis=1))

    @cached_property
    def areas(self) -> Floats:
        """As shares of the whole."""
        areas = triangle_areas(self.corners)
        return np.asarray(areas / max(float(areas.sum()), 1e-30))

    @cached_property
    def centre(self) -> Floats:
        return np.asarray(self.areas @ self.middles)

    def owned_by(self, nodes: Indices | list[int]) -> Floats:
        """By triangle, the share of its corners that these nodes own."""
        return np.asarray(np.isin(self.surface.owners, nodes)[self.triangles].mean(axis=1))

    def share_of(self, nodes: Indices | list[int]) -> float:
        return float(self.areas @ self.owned_by(nodes))

    def scattered(self, count: int) -> Floats:
        """Points that cover the surface evenly, however it is cut into triangles."""
        steps = np.arange(count) + 0.5
        faces = np.searchsorted(np.cumsum(self.areas), steps / count).clip(0, len(self.areas) - 1)
        root, share = np.sqrt(steps * 0.75488 % 1), steps * 0.56984 % 1
        weights = np.column_stack([1 - root, root * share, root * (1 - share)])
        return np.asarray(np.einsum("pc,pcv->pv", weights, self.corners[faces]))

    def torn(self, pose: Pose) -> float:
        """In the worst frame, the area of overstretched triangles, as a share of the neutral surface."""
        posed = self.surface.posed(pose)[:, self.triangles]
        before, after = (length(each - np.roll(each, 1, axis=-2)) for each in (self.corners, posed))
        # A clip may scale the whole body, which tears nothing.
        growth = np.maximum(np.median(after / np.maximum(before, 1e-12), axis=(1, 2)), 1)[:, None, None]
        is_stretched = (after > growth * (ELASTIC * before + SLACK * self.body.size)).any(axis=2)
        return float(
            (triangle_areas(posed) * is_stretched).sum(axis=1).max()
            / max(triangle_areas(self.corners).sum(), 1e-30)
        )


def skin_of(body: Body) -> Skin:
    triangles = corners_of(body.model)
    if len(triangles) > _MOST_TRIANGLES:
        triangles = triangles[np.linspace(0, len(triangles) - 1, _MOST_TRIANGLES).astype(int)]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return Skin(body, body.surface.subset(used), renumbered.reshape(-1, 3))


def triangle_areas(corners: Floats) -> Floats:
    a, b, c = np.moveaxis(corners, -2, 0)
    return length(np.cross(b - a, c - a)) / 2
