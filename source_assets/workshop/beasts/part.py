"""A piece of a beast, with all that is painted on it or grows from it.

Colours are named. Whatever starts right of the middle is given a twin on the left.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..kit.figure import Figure, Skin
from ..kit.forms import Form
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, bead, block, horn, joined, lathe, stroke
from ..kit.space import AHEAD, Array, Field, Point, axes, rotation, spline, unit

Patches = Sequence[tuple[Form, str]]
"""The surface inside each form takes the colour."""
Fade = tuple[str, Field]
"""A colour, and how much of it each point of the coat takes."""

_WORKBENCH = np.array([(-3.0, -4.6, -2.6), (3.4, 3.8, 6.2)])
_WIDEST_CELL = 0.075
_PAINT_THICKNESS = 0.016


def toward(bearing: float, elevation: float) -> Array:
    """Degrees to the right of straight ahead, and above the level."""
    return np.asarray(np.array(rotation(elevation, 0, -bearing)) @ AHEAD)


@dataclass(frozen=True)
class Part:
    figure: Figure
    paints: Paints
    form: Form
    skin: Skin | str
    core: Point = (0, 0, 0)
    """Bearings and elevations are taken from here."""
    origin: Point = (0, 0, 0)
    size: float = 1
    turn: Point = (0, 0, 0)
    """With the origin and size, it takes the part's own space to the beast's."""
    is_paired: bool | None = None
    """Whether everything on it has a twin. None leaves that to where each thing starts."""

    def alone(self) -> "Part":
        return replace(self, is_paired=False)

    def on_bone(self, skin: Skin | str) -> "Part":
        return replace(self, skin=skin)

    def about(self, core: Point) -> "Part":
        return replace(self, core=core)

    def placed(self, point: Point) -> Array:
        return np.asarray(np.array(rotation(*self.turn)) @ np.asarray(point[:3]) * self.size + self.origin)

    def add(self, shell: Shell, x: float = 0) -> None:
        has_twin = x > 0.02 if self.is_paired is None else self.is_paired
        add = self.figure.add_pair if has_twin else self.figure.add
        add(self.skin, shell.scaled(self.size).turned(*self.turn).at(self.origin))

    def exits(self, directions: Array) -> Array:
        """Where rays from the core come out."""
        rays = np.asarray(self.core) + directions[:, None] * np.arange(0, 3.5, 0.04)[:, None]
        is_outside = self.form.distance(rays.reshape(-1, 3)).reshape(rays.shape[:2]) > 0
        return self.form.snap(rays[np.arange(len(rays)), is_outside.argmax(axis=1)])

    def at(self, bearing: float, elevation: float) -> tuple[Array, Array]:
        """A point of the surface, and its normal."""
        points = self.exits(toward(bearing, elevation)[None])
        return points[0], unit(self.form.slope(points))[0]

    def clay(
        self, form: Form, colour: str, triangles: int, patches: Patches = (), fade: Fade | None = None
    ) -> "Part":
        """A sculpted piece in this part's space. It has a twin only if this part has."""
        coat, regions = self.paints[colour], [(region, self.paints[name]) for region, name in patches]
        shell = sculpt(form, triangles, coat, regions, workbench=_WORKBENCH, widest_cell=_WIDEST_CELL)
        if fade:
            is_bare = (shell.colours == coat).all(axis=1)
            shell = shell.airbrushed(self.paints[fade[0]], lambda points: fade[1](points) * is_bare)
        self.add(shell)
        return replace(self, form=form)

    def bead(self, centre: Point, radii: float | Point, colour: str, sides: int = 10) -> None:
        self.add(bead(radii, self.paints[colour], sides).at(centre), centre[0])

    def tile(self, centre: Point, size: Point, colour: str) -> None:
        self.add(block(size, min(size) * 0.45, self.paints[colour], 2).at(centre), centre[0])

    def tube(self, knots: Sequence[Point], colour: str, sides: int = 8) -> None:
        """Each knot is x, y, z and a radius."""
        rings = 2 if len(knots) == 2 else 3 * len(knots) - 2
        self.add(stroke(knots, self.paints[colour], rings, sides), knots[0][0])

    def spike(self, root: Point, way: Point, length: float, radius: float, colour: str) -> None:
        cone = horn(length, radius, self.paints[colour], 6 if radius < 0.13 else 8, blunt=0.22)
        self.add(cone.planted(root, way, (0.9, 0.31, 0.13)), root[0])

    def leaf(
        self,
        root: Point,
        tip: Point,
        width: float,
        colour: str,
        facing: Point = AHEAD,
        *,
        thick: float = 0.35,
        point: float = 0.5,
        end: tuple[str, float] | None = None,
        lining: str | None = None,
    ) -> None:
        """An ear, feather, fin or tuft. `point` is 0 for an oval, 1 for a flame and below 0 for a paddle.

        `end` paints a share of its length. The lining is on the side that it is `facing`.
        """
        way = np.subtract(tip, root)
        length = float(np.linalg.norm(way))
        rings, sides = (16, 16) if width > 1.2 else (10, 10) if lining else (7, 8) if width > 0.5 else (6, 6)
        blade = _blade(self.paints[colour], point, rings, sides, end and (self.paints[end[0]], end[1]))
        if lining:
            inner = _blade(self.paints[lining], point, rings, sides - 4, None).scaled((0.72, 0.6, 0.75))
            blade = joined([blade, inner.at((0, 0.7, 0.11))])
        blade = blade.scaled((width / 2, width * thick / 2, length))
        if lining:
            blade = blade.warped(lambda points: points + np.outer(points[:, 0] ** 2 * 0.5 / width, AHEAD))
        blade = blade.planted(root, way, facing)
        is_seen = (self.form.distance(blade.points)[blade.triangles] > -0.1).any(axis=1)
        self.add(blade.pruned(is_seen), max(root[0], tip[0]))

    def spot(
        self, bearing: float, elevation: float, radii: float | Point, colour: str, layer: int = 1
    ) -> None:
        """An oval of paint. `radii` are its half width and half height."""
        centre, normal = self.at(bearing, elevation)
        size = np.ones(2) * radii
        rows = [(1, 0), (0.55, 0), (0, 0)] if size.max() > 0.13 else [(1, 0), (0, 0)]
        disc = lathe(rows, self.paints[colour], 7 * len(rows) - 5).scaled((*size, 1))
        self._paint(disc.planted(centre, normal, (0, 0.01, 1)), centre[0], layer)

    def line(self, path: Sequence[Point], colour: str = "pupil", radius: float = 0.028) -> None:
        """A thread through bearings and elevations."""
        places = spline(path, np.linspace(0, 1, 2 * len(path)))
        points = self.exits(np.array([toward(*place) for place in places]))
        knots = [(*point, radius) for point in points]
        self.add(stroke(knots, self.paints[colour], len(knots), 4), points[:, 0].mean())

    def streak(self, path: Sequence[Point], width: float, colour: str) -> None:
        """A stripe with pointed ends, through bearings and elevations."""
        places = spline(path, np.linspace(0, 1, 9))
        self._ribbon(self.exits(np.array([toward(*place) for place in places])), width, colour, 1)

    def band(self, centre: Point, axis: Point, width: float, colour: str, sweep: float = 180) -> None:
        """A stripe round an axis, `sweep` degrees each way from the top, or the back of an upright one."""
        right, top, _ = axes(axis, (0, -0.3, 1) if axis[1] >= 0 else (0, 0.3, 1))
        angles = np.radians(np.linspace(-sweep, sweep, 13 if width < 0.16 else 19))
        around = np.column_stack([np.cos(angles), np.sin(angles)]) @ np.array([top, right])
        points = self.about(centre).exits(around)
        self._ribbon(points, width, colour, float(sweep < 180), has_twin=False)

    def dapples(self, region: Form, spacing: float, gap: float, colour: str) -> None:
        """Patches that fit together, as a giraffe's do, wherever the surface is within the region."""
        strewn = np.random.default_rng(1).uniform(_WORKBENCH[0], _WORKBENCH[1], (60_000, 3))
        seeds: list[Array] = []
        for point in self.form.snap(strewn[np.abs(self.form.distance(strewn)) < 0.15]):
            if all(np.linalg.norm(point - seed) > spacing for seed in seeds):
                seeds.append(point)
        centres = np.array(seeds)
        disc = lathe([(1, 0), (0.55, 0), (0, 0)], self.paints[colour], 8)
        for centre in centres[region.distance(centres) < 0]:
            flat = disc.planted((0, 0, 0), self.form.slope(centre[None])[0], (0.1, 0.3, 1))
            others = centres[(centres != centre).any(axis=1)] - centre
            borders = (others**2).sum(axis=1) / 2 / np.maximum(unit(flat.points) @ others.T, 1e-6)
            reach = np.minimum(borders.min(axis=1), spacing * 0.72) - gap / 2
            self._paint(replace(flat, points=flat.points * reach[:, None] + centre), 0)

    def _ribbon(self, path: Array, width: float, colour: str, taper: float, has_twin: bool = True) -> None:
        across = unit(np.cross(np.gradient(path, axis=0), self.form.slope(path)))
        swell = 1 - taper * 0.94 * np.abs(np.linspace(-1, 1, len(path))) ** 2.4
        points = np.stack([path + side * across * swell[:, None] * width / 2 for side in (-1, 1)], axis=1)
        steps = np.arange(len(path) - 1)[:, None] * 2
        triangles = np.concatenate([steps + np.array(corners) for corners in ((0, 1, 2), (1, 3, 2))])
        points = points.reshape(-1, 3)
        ribbon = Shell(points, points, np.tile(self.paints[colour], (len(points), 1)), triangles)
        self._paint(ribbon, path[:, 0].mean() * has_twin, 2)

    def _paint(self, shell: Shell, x: float, layer: int = 1) -> None:
        points = self.form.grown(_PAINT_THICKNESS * layer).snap(shell.points)
        self.add(replace(shell, points=points, normals=unit(self.form.slope(points))), x)


def _blade(colour: Array, point: float, rings: int, sides: int, end: tuple[Array, float] | None) -> Shell:
    """One unit long and two across."""
    heights = (1 - np.cos(np.linspace(0, np.pi, rings + 1))) / 2
    border = int(np.abs(heights[1:-1] - (1 - end[1])).argmin()) + 1 if end else rings
    radii = np.sqrt(np.maximum(heights * (1 - heights), 0)) * (1 - point * heights)
    whole = lathe(np.column_stack([radii / radii.max(), heights]), colour, sides)
    if not end:
        return whole
    is_end = whole.points[whole.triangles, 2].mean(axis=1) > heights[border]
    tip = whole.pruned(is_end)
    return joined([whole.pruned(~is_end), replace(tip, colours=np.tile(end[0], (len(tip.points), 1)))])
