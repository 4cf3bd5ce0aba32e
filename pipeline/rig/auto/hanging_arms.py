"""Arms that hang against the body, found by its outline from the front: no route through it finds them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import X, Y
from pipeline.rig.auto.line import Line
from pipeline.rig.auto.solid import Solid

_USUAL_REACH = 0.52
"""From shoulder to fingertip, over the shoulder's height."""


@dataclass(frozen=True, eq=False)
class Outline:
    """One side of an upright body, without what is as thin as cloth."""

    solid: Solid
    side: int

    @cached_property
    def _cells(self) -> Indices:
        solid = self.solid
        return np.flatnonzero(
            (self.side * solid.points[:, 0] > -1) & (solid.depth >= min(1, solid.depth.max()))
        )

    @cached_property
    def _levels(self) -> Indices:
        return np.asarray(np.rint(self.solid.points[self._cells, 1]).astype(np.intp))

    @cached_property
    def _widths(self) -> Floats:
        widths = np.zeros(round(self.solid.height) + 1)
        np.maximum.at(widths, self._levels, self.side * self.solid.points[self._cells, 0] + 1)
        return np.asarray(median_filter(widths, 3))

    @cached_property
    def neck(self) -> float:
        """The height of the clearest waist in its upper part; or of its top, if it has none."""
        widths = self._widths
        above = np.maximum.accumulate(widths[::-1])[::-1]
        waists = np.minimum(above, np.maximum.accumulate(widths)) / (widths + 1)
        waists[: int(0.5 * len(widths))] = waists[int(0.93 * len(widths)) :] = 0
        # Arms that are held out make a waist of the body under them, but no head is so wide.
        waists[above > np.minimum(0.3 * len(widths), 1.4 * np.maximum.accumulate(widths))] = 0
        return float(waists.argmax() if waists.max() > 1.15 else len(widths))

    @cached_property
    def _corner(self) -> tuple[int, float]:
        """The height and the width at which the outline turns down from the shoulder."""
        widths = self._widths[: int(self.neck) + 1]
        level = int(np.argmax(1.3 * widths + np.arange(len(widths))))
        return level, float(widths[level])

    @cached_property
    def radius(self) -> float:
        return max(0.25 * self._corner[1], 1.5)

    @cached_property
    def shoulder(self) -> Floats:
        return self._inside_edge(max(round(self._corner[0] - 0.7 * self.radius), 0), self.radius)

    @cached_property
    def arm(self) -> Line | None:
        """From the shoulder down to where the outline steps in under the fingers, if it does."""
        top, widths = round(self.shoulder[1]), self._widths
        span = max(round(0.9 * self.radius), 2)
        levels = np.arange(top, span, -1)
        steps = (widths[levels] - widths[levels - span]) / self.radius
        reach = (top - levels) / max(top, 1)
        merits = steps * np.exp(-np.square((reach - _USUAL_REACH) / 0.25))
        if not len(levels) or merits.max() < 0.4 or steps[reach < 0.25].max() > 1.5:
            return None
        down = np.arange(top, levels[merits.argmax()] - 1, -1)
        radii = np.linspace(1, 0.5, len(down)) * self.radius
        points = np.array(
            [self._inside_edge(level, radius) for level, radius in zip(down, radii, strict=True)]
        )
        points[:, ::2] = gaussian_filter1d(points[:, ::2], 2, axis=0, mode="nearest")
        if len(down) < 0.25 * top or self._is_belly(points) or not self.is_fleshy(points[:-span]):
            return None
        return Line(np.vstack([points, points[-1] - 0.5 * span * Y]), np.append(radii, 1))

    def is_fleshy(self, points: Floats) -> bool:
        """Whether a line through the points stays in the flesh, as one from an ear to a hand does not."""
        return bool(len(points) and self.solid.holds(np.linspace(points[:-1], points[1:], 4)).mean() > 0.97)

    def _inside_edge(self, level: int, radius: float) -> Floats:
        gaps = np.abs(self._levels - level)
        cells = self._cells[gaps == gaps.min()]
        out = self.side * self.solid.points[cells, 0]
        edge = cells[out >= out.max() - radius]
        middle = np.average(self.solid.points[edge], 0, self.solid.depth[edge] ** 2)
        return np.asarray(middle * (1 - X) + X * self.side * (out.max() + 0.7 - radius))

    def _is_belly(self, points: Floats) -> bool:
        """Beside a forearm there is air in front or behind, where a round belly has more of itself."""
        lower = points[len(points) // 2 :]
        ahead, behind = (
            self.solid.holds(lower + np.array([0, 0, way * 1.7 * self.radius])) for way in (1, -1)
        )
        return bool((ahead & behind).mean() > 0.6)
