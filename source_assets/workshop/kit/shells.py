"""Painted surfaces, and the regular ones that need no sculpting."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .forms import Form
from .space import AHEAD, MIRROR, Array, Field, Point, axes, ease, rotation, spline, unit


@dataclass(frozen=True)
class Shell:
    points: Array
    normals: Array
    """Those of the ideal surface, so that few triangles still shade smoothly."""
    colours: Array
    triangles: NDArray[np.integer[Any]]

    def warped(self, warp: Field) -> "Shell":
        moved = warp(self.points)
        jacobians = np.stack([warp(self.points + nudge) - moved for nudge in np.eye(3) * 1e-4], axis=1)
        normals = unit(np.linalg.solve(jacobians, self.normals[..., None])[..., 0])
        return replace(self, points=moved, normals=normals)

    def at(self, position: Point) -> "Shell":
        return replace(self, points=self.points + position)

    def scaled(self, factors: float | Point) -> "Shell":
        return self.warped(lambda points: points * np.asarray(factors))

    def turned(self, pitch: float = 0, roll: float = 0, yaw: float = 0) -> "Shell":
        return self.warped(lambda points: points @ np.array(rotation(pitch, roll, yaw)).T)

    def planted(self, position: Point, up: Point, ahead: Point = AHEAD) -> "Shell":
        return self.warped(lambda points: points @ axes(up, ahead)).at(position)

    def curled(self, amount: float) -> "Shell":
        """Leaning ever further ahead with height."""
        return self.warped(lambda points: points + np.outer(amount * points[:, 2] ** 2, AHEAD))

    def mirrored(self) -> "Shell":
        return Shell(self.points * MIRROR, self.normals * MIRROR, self.colours, self.triangles[:, ::-1])

    def airbrushed(self, colour: Array, cover: Field) -> "Shell":
        return replace(self, colours=self.colours + (colour - self.colours) * cover(self.points)[:, None])

    def shaded(self, surroundings: Form, strength: float = 1) -> "Shell":
        """Deepens the colour in creases, where real-time lights would leave it flat."""
        probes = (0.1, 0.22, 0.4)
        room = np.mean([surroundings.distance(self.points + self.normals * far) / far for far in probes], 0)
        depth = strength * ease(room, 0.9, -0.3)[:, None]
        # Raising to a power saturates, as light bouncing within a crease does; grey would look like dirt.
        return replace(self, colours=self.colours ** (1 + 0.55 * depth) * (1 - 0.3 * depth))

    def pruned(self, keep: ArrayLike) -> "Shell":
        used, triangles = np.unique(self.triangles[np.asarray(keep)], return_inverse=True)
        return Shell(self.points[used], self.normals[used], self.colours[used], triangles.reshape(-1, 3))


def joined(shells: Iterable[Shell]) -> Shell:
    parts = list(shells)
    starts = np.cumsum([0, *(len(part.points) for part in parts)])
    return Shell(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=False)]),
    )


def lathe(profile: ArrayLike, colour: Array, sides: int = 16) -> Shell:
    """Spins rows of radius and height, listed from the bottom up, around Z."""
    rows = np.asarray(profile, float)
    steps = np.diff(rows, axis=0)
    # Weighted by length, so that a long flat wall stays flat up to its bevel.
    tangents = unit(np.vstack([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
    normals = np.where(rows[:, :1] < 1e-6, (0, 1) * np.sign(-tangents[:, :1]), tangents[:, ::-1] * (1, -1))
    return _spun(rows, normals, colour, sides)


def zone(colour: Array, start: float, end: float, rings: int, sides: int = 16) -> Shell:
    """The unit sphere between two latitudes."""
    rows = _circle(np.linspace(start, end, rings + 1))
    return _spun(rows, rows, colour, sides)


def bead(radii: float | Point, colour: Array, sides: int = 12) -> Shell:
    return zone(colour, -90, 90, sides // 2, sides).scaled(radii)


def horn(length: float, radius: float, colour: Array, sides: int = 10, blunt: float = 0.3) -> Shell:
    """A plump cone with a round tip. It starts below its origin, to sink into what it grows from."""
    tip = radius * blunt
    neck = length - tip * 0.7
    flank = [(radius * 1.02, -0.6 * radius), (radius, 0.12 * neck), (0.68 * radius + 0.32 * tip, 0.58 * neck)]
    return lathe([*flank, (tip, neck), (tip * 0.6, length - tip * 0.18), (0, length)], colour, sides)


def drum(radii: Point, height: float, bevel: float, colour: Array, sides: int = 20) -> Shell:
    """A cylinder with round edges, standing on its origin. `radii` are those of its bottom and its top."""
    lower, upper = _circle(np.linspace(-90, 0, 4)), _circle(np.linspace(0, 90, 4))
    edges = [lower * bevel + (radii[0] - bevel, bevel), upper * bevel + (radii[1] - bevel, height - bevel)]
    normals = np.vstack([(0, -1), lower, upper, (0, 1)])
    return _spun(np.vstack([(0, 0), *edges, (0, height)]), normals, colour, sides)


def ring(radius: float, thickness: float, colour: Array, sides: int = 20) -> Shell:
    section = _circle(np.linspace(-180, 180, 9))
    return _spun(section * thickness + (radius, 0), section, colour, sides)


def block(size: Point, rounding: float | Point, colour: Array, steps: int = 3) -> Shell:
    """A box with round edges, centred on its origin."""
    quarter, radii = np.linspace(0, 90, steps + 1), np.ones(3) * rounding
    around = _circle(np.concatenate([quarter + start for start in (0, 90, 180, 270)]))
    upward = _circle(np.concatenate([[-90], quarter - 90, quarter, [90]]))
    sphere = _revolve(upward, around)
    corners = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps + 1, axis=0)
    halves = np.repeat([(0, -1), (1, -1), (1, 1), (0, 1)], [1, steps + 1, steps + 1, 1], axis=0)
    points = sphere * radii + _revolve(halves, corners) * (np.asarray(size) / 2 - radii)
    return _sheet(points, unit(sphere / radii), colour)


def stroke(knots: Sequence[Point], colour: Array, rings: int = 8, sides: int = 8) -> Shell:
    """A tube with round ends along a curve. Each knot is x, y, z and a radius."""
    stations = spline(knots, np.linspace(0, 1, rings))
    tangents = unit(np.gradient(stations[:, :3], axis=0))
    aside = np.eye(3)[np.abs(tangents).max(axis=0).argmin()]
    section = _circle(np.arange(sides) * 360 / sides)
    rows = [(0, -90), (0, -45), *((index, 0) for index in range(rings)), (-1, 45), (-1, 90)]
    normals = np.array(
        [_revolve(_circle([tilt]), section)[0] @ axes(tangents[at], aside) for at, tilt in rows]
    )
    centres = stations[[at for at, _ in rows], None]
    return _sheet(centres[..., :3] + normals * centres[..., 3:], normals, colour)


def decal(form: Form, inside: Point, toward: Point, radii: Point, colour: Array) -> Shell:
    """An oval of paint where a ray leaves the form. `radii` are its half width and half height."""
    disc = lathe([(1, 0), (0.55, 0), (0, 0)], colour, 14).scaled((*radii, 1))
    points = form.grown(0.018).snap(disc.planted(*form.surface(inside, toward), (0, 0.01, 1)).points)
    return replace(disc, points=points, normals=unit(form.slope(points)))


def _circle(degrees: ArrayLike) -> Array:
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=1)


def _revolve(rows: NDArray[Any], around: NDArray[Any]) -> Array:
    heights = np.broadcast_to(rows[:, None, 1:], (len(rows), len(around), 1))
    return np.concatenate([rows[:, None, :1] * around, heights], axis=2)


def _spun(rows: Array, normals: Array, colour: Array, sides: int) -> Shell:
    around = _circle(np.arange(sides) * 360 / sides)
    return _sheet(_revolve(rows, around), _revolve(normals, around), colour)


def _sheet(points: Array, normals: Array, colour: Array) -> Shell:
    """Joins a grid of rings into a tube."""
    here = np.arange(points.size // 3).reshape(points.shape[:2])
    beside = np.roll(here, -1, axis=1)
    quads = np.stack([here[:-1], beside[:-1], beside[1:], here[1:]], axis=2).reshape(-1, 4)
    triangles = np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])
    shell = Shell(points.reshape(-1, 3), normals.reshape(-1, 3), np.tile(colour, (here.size, 1)), triangles)
    a, b, c = shell.points[triangles.T]
    return shell.pruned(np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-9)
