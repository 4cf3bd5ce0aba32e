"""Colours by name, and the plain pieces that props are put together from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from ..kit import shells
from ..kit.forms import Form, ball, beyond, cutout
from ..kit.paint import read_paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, joined
from ..kit.space import UP, Array, Point, unit

PAINT = read_paints() | read_paints("workshop_props")
Parts = list[Shell]


def blob(centre: Point, radii: float | Point, paint: str) -> Shell:
    return shells.bead(radii, PAINT[paint], 24).at(centre)


def brick(centre: Point, size: Point, paint: str, rounding: float = 0.07) -> Shell:
    return shells.block(size, min(rounding, min(size) / 2.01), PAINT[paint]).at(centre)


def pole(start: Point, end: Point, radius: float, paint: str) -> Shell:
    return shells.stroke([(*start, radius), (*end, radius)], PAINT[paint], 2, 14)


def curve(paint: str, *knots: Point) -> Shell:
    """Each knot is x, y, z and a radius."""
    return shells.stroke(knots, PAINT[paint], 6 * len(knots), 16)


def disc(radius: float, height: float, paint: str, top: float | None = None) -> Shell:
    bevel = min(height / 2.1, radius / 5, 0.09)
    return shells.drum((radius, top or radius), height, bevel, PAINT[paint], 36)


def hoop(radius: float, thickness: float, paint: str) -> Shell:
    return shells.ring(radius, thickness, PAINT[paint], 36)


def cone(radius: float, height: float, paint: str) -> Shell:
    tip = radius * 0.13
    rim = [(0, 0), (radius * 0.9, 0), (radius * 0.98, height * 0.03), (radius, height * 0.09)]
    flank = [(radius * 0.95, height * 0.16), (tip, height - tip * 0.6), (tip * 0.55, height - tip * 0.15)]
    return shells.lathe([*rim, *flank, (0, height)], PAINT[paint], 32)


def dome(radii: float | Point, paint: str) -> Shell:
    return shells.zone(PAINT[paint], 0, 90, 10, 32).scaled(radii)


def spike(root: Point, toward: Point, length: float, radius: float, paint: str) -> Shell:
    return pointing(shells.horn(length, radius, PAINT[paint], 14, 0.2), root, toward)


def leaf(root: Point, toward: Point, length: float, paint: str, width: float = 0.3) -> Shell:
    """Its flat side faces the viewer."""
    along = np.linspace(0, 1, 12)
    outline = np.column_stack([np.sin(np.pi * along**0.85).clip(0) * width, along])
    return pointing(shells.lathe(outline, PAINT[paint]).scaled((length, length * 0.3, length)), root, toward)


def plate(corners: Sequence[Point], thickness: float, paint: str) -> Shell:
    """An upright polygon with soft edges. Its corners are x and z."""
    middle = np.array(corners).mean(axis=0)
    form = cutout([*(np.array(corners) - middle + (0, 2))], thickness).grown(0.03)
    return clay(form, paint, 900).at((middle[0], 0, middle[1] - 2))


def clay(form: Form, paint: str, triangles: int = 2500) -> Shell:
    return sculpt(form, triangles, PAINT[paint])


def rock(centre: Point, radii: float | Point, paint: str = "rock", seed: int = 0) -> Shell:
    return painted(_rock(seed), paint).scaled(radii).at(centre)


@cache
def _rock(seed: int) -> Shell:
    form, chance = ball((0, 0, 1), 1.12), np.random.default_rng(seed)
    for step in range(18):
        height, turn = 1 - (step + 0.5) / 9, step * 2.4 + seed
        outward = unit(around(np.degrees(turn), (1 - height**2) ** 0.5, height) + chance.normal(0, 0.1, 3))
        form = form.carve(beyond(UP + outward * chance.uniform(0.8, 0.92), outward), 0.1)
    return clay(form, "rock").at(-UP)


def painted(shell: Shell, paint: str) -> Shell:
    return replace(shell, colours=np.tile(PAINT[paint], (len(shell.points), 1)))


def pointing(shell: Shell, root: Point, toward: Point) -> Shell:
    """With its Z along `toward`."""
    return shell.planted(root, toward, (0, 1, 0) if abs(unit(toward)[1]) < 0.95 else (0, 0, -1))


def facing(shell: Shell, place: Point) -> Shell:
    """With its top toward the viewer."""
    return shell.turned(pitch=-90).at(place)


def put(parts: Parts, place: Point, size: float = 1, roll: float = 0, yaw: float = 0) -> Shell:
    return joined(parts).scaled(size).turned(roll=roll, yaw=yaw).at(place)


def around(degrees: float, radius: float, height: float = 0) -> Array:
    """From the viewer's side, toward the right."""
    return np.array([radius * np.sin(np.radians(degrees)), radius * np.cos(np.radians(degrees)), height])
