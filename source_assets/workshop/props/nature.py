"""Plants and rocks, for the biomes' tiles and the map."""

from functools import cache

import numpy as np

from ..kit.forms import Form, beyond, limb
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, joined
from ..kit.space import UP, Array, Point, ease
from .parts import PAINT, Parts, around, blob, clay, cone, curve, dome, leaf, pole, put, rock


def tuft(place: Point, paint: str, size: float = 0.5) -> Shell:
    return joined(leaf(place, (lean, 0, 1), size, paint, 0.17) for lean in (-0.6, 0, 0.6))


def flower(paint: str, heart: str = "yellow") -> Parts:
    petals = [blob(around(turn, 0.27), (0.19, 0.19, 0.09), paint) for turn in range(0, 360, 60)]
    head = (
        joined([*petals, blob((0, 0, 0.06), (0.17, 0.17, 0.12), heart)]).turned(pitch=-55).at((0, 0.08, 0.9))
    )
    return [pole((0, 0, 0), (0, 0, 0.85), 0.05, "leaf_deep"), leaf((0, 0, 0.1), (1, 0, 1), 0.5, "leaf"), head]


def tree(paint: str) -> Parts:
    crown = [blob(around(turn, 0.4, 1.25), 0.48, paint) for turn in range(0, 360, 72)]
    return [pole((0, 0, 0), (0, 0, 1), 0.17, "bark"), *crown, blob((0, 0, 1.7), 0.55, paint)]


def pine(snowy: bool = False) -> Parts:
    tiers = [(0.75, 0.35), (0.6, 0.9), (0.43, 1.42)]
    parts = [
        pole((0, 0, 0), (0, 0, 0.5), 0.15, "bark"),
        *(cone(r, 0.95, "pine").at((0, 0, z)) for r, z in tiers),
    ]
    caps = [cone(r * 0.8, 0.72, "snow").at((0, 0, z + 0.28)) for r, z in tiers]
    return [*parts, *caps] if snowy else parts


def palm(paint: str) -> Parts:
    frond = leaf((0, 0, 0), (0, 0.01, 1), 1.3, paint, 0.22).curled(0.42).turned(pitch=-52)
    fronds = [frond.turned(yaw=yaw).at((0.25, 0, 1.9)) for yaw in range(10, 370, 45)]
    return [curve("timber", (0, 0, 0, 0.17), (0.03, 0, 1, 0.13), (0.25, 0, 1.9, 0.11)), *fronds]


@cache
def peak() -> Shell:
    form = beyond((0, 0, 0), UP)
    for turn, steepness in ((10, 0.52), (75, 0.6), (140, 0.5), (215, 0.55), (262, 0.48), (310, 0.62)):
        form = form.carve(beyond((0, 0, 2.2), around(turn, 1, steepness)), 0.13)
    cap = Form(lambda p: 1.25 + 0.12 * np.sin(7 * np.arctan2(p[:, 0], p[:, 1])) - p[:, 2])
    return sculpt(form, 2500, PAINT["rock_deep"], [(cap, PAINT["snow"])])


@cache
def shard() -> Shell:
    form = beyond((0, 0, -0.1), UP)
    for turn in range(0, 360, 72):
        form = form.carve(beyond(around(turn, 0.5), around(turn, 1, -0.04)), 0.06)
        form = form.carve(beyond((0, 0, 2.5), around(turn, 1, 0.75)), 0.06)
    return clay(form, "ice")


def fern(paint: str) -> Parts:
    return [leaf((0, 0, 0), (lean, 0.3, 1), 1.1, paint, 0.24) for lean in (-1.6, -0.6, 0, 0.6, 1.6)]


def bush(paint: str) -> Parts:
    return [
        blob((x, y, size * 0.6), size, paint)
        for x, y, size in ((0, 0, 0.5), (-0.48, 0.1, 0.35), (0.45, 0.15, 0.38))
    ]


def acacia() -> Parts:
    boughs = [
        curve("bark", (0, 0, 0, 0.19), (0.05, 0, 0.8, 0.14), (x * 0.6, 0, 1.3, 0.1), (x, 0, 1.85, 0.08))
        for x in (-0.9, 0.15, 0.9)
    ]
    pads = ((-0.85, 0, 1.8), (0.9, 0.1, 1.9), (0, -0.1, 2.15))
    return [*boughs, *(dome((0.95, 0.7, 0.4), "leaf").at(place) for place in pads)]


@cache
def cactus() -> Shell:
    form = limb((0, 0, 0, 0.33), (0, 0, 2.1, 0.33))
    for side, height in ((-1, 0.85), (1, 1.15)):
        knots = (
            (0, 0, height, 0.2),
            (side * 0.65, 0, height + 0.1, 0.21),
            (side * 0.75, 0, height + 0.7, 0.22),
        )
        form = form.blend(limb(*knots), 0.1)
    return joined([clay(form, "leaf_deep"), blob((0, 0, 2.45), (0.17, 0.17, 0.12), "pink")])


@cache
def dune() -> Shell:
    """Its crest winds from side to side."""

    def east_of_crest(points: Array) -> Array:
        return np.asarray(points[:, 0] + 0.3 * np.sin(2.6 * points[:, 1]))

    def over(points: Array) -> Array:
        across = np.hypot(east_of_crest(points), 0.06)
        return np.asarray((points[:, 2] - 1.1 + 0.62 * across + 0.6 * points[:, 1] ** 2) / 1.5)

    lee = Form(lambda points: -east_of_crest(points))
    heap = Form(over).within(beyond((0, 0, 0), UP), 0.05)
    return sculpt(heap, 3000, PAINT["sand"], [(lee, PAINT["straw_deep"])])


def snowy_rock(paint: str = "rock") -> Parts:
    boulder = rock((0, 0, 0.22), (0.68, 0.55, 0.6), paint, 1)
    return [boulder.airbrushed(PAINT["snow"], lambda points: ease(points[:, 2], 0.45, 0.58))]


def crystals() -> Parts:
    places = (
        ((0.1, -0.5, 0), 1.08, 2),
        ((-0.8, -0.1, 0), 0.7, -15),
        ((1, -0.1, 0), 0.75, 15),
        ((0.5, 0.6, 0), 0.38, 15),
    )
    return [put([shard().turned(yaw=size * 96)], place, size, roll) for place, size, roll in places]
