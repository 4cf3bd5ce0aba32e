"""Meat, plants, wood and stone."""

from functools import cache

from ..kit.forms import ball, beyond, limb
from ..kit.shells import Shell, joined
from .parts import Parts, blob, clay, curve, disc, facing, hoop, leaf, pointing, pole, put, rock


@cache
def ham() -> Shell:
    """Its cut end is at the origin, and its bone points up."""
    joint = ball((0, 0, 0.45), (1, 1, 1.15)).blend(limb((0, 0, 0.8, 0.7), (0, 0, 1.75, 0.3)), 0.4)
    return joined(
        [
            clay(joint.within(beyond((0, 0, 0), (0, 0, 1)), 0.15), "roast"),
            disc(0.84, 0.1, "bone").at((0, 0, -0.04)),
            disc(0.73, 0.1, "flesh").at((0, 0, -0.07)),
            disc(0.22, 0.1, "bone").at((0, 0, -0.11)),
            pole((0, 0, 1.6), (0, 0, 2.55), 0.2, "bone"),
            *(blob((side, 0, 2.65), 0.29, "bone") for side in (-0.22, 0.22)),
        ]
    )


def carrot() -> Parts:
    root = curve("orange", (0, 0, 0, 0.1), (0.03, 0, 0.7, 0.31), (0, 0, 1.45, 0.44))
    tops = [leaf((0, 0, 1.7), (lean, 0, 1), 1.15, "leaf", 0.22) for lean in (-0.6, 0, 0.6)]
    return [root, *tops]


def greens() -> Parts:
    back = [leaf((0, 0, 0), (lean, -0.1, 1), 2.3, "leaf_deep", 0.24) for lean in (-0.62, 0, 0.5)]
    return [*back, *(leaf((0, 0.2, 0), (lean, 0.1, 1), 1.9, "lime", 0.26) for lean in (-0.95, -0.28))]


def berries(paint: str = "red") -> Parts:
    places = ((-0.3, 0, 0.3), (0.3, 0.05, 0.3), (0, -0.1, 0.76))
    return [
        *(blob(place, 0.33, paint) for place in places),
        leaf((0, -0.1, 1), (1, 0, 0.8), 0.6, "leaf_deep"),
    ]


def log(length: float = 2.2) -> Shell:
    """Lying along Y, about its middle."""
    end = [
        disc(0.43, 0.08, "heartwood").at((0, 0, length - 0.05)),
        hoop(0.26, 0.03, "timber").at((0, 0, length + 0.02)),
        blob((0, 0, length + 0.02), (0.08, 0.08, 0.03), "timber"),
    ]
    return facing(joined([disc(0.53, length, "bark"), *end]), (0, -length / 2, 0))


def meat() -> Parts:
    return [pointing(ham(), (0, 0, 0.85), (1, -0.32, 0.72))]


def plants() -> Parts:
    return [
        put(greens(), (0, 0, 0.1), 1.1),
        put(carrot(), (0.1, 0.7, 0.12), 0.98, roll=22),
        put(berries(), (-0.6, 0.75, 0), 0.95),
    ]


def wood() -> Parts:
    logs = [log().at(place) for place in ((-0.54, 0, 0.53), (0.54, 0.1, 0.53), (0, 0, 1.45))]
    return [*logs, leaf((-0.1, 0, 1.9), (-0.5, 0, 1), 0.75, "leaf")]


def stone() -> Parts:
    return [
        rock((0, -0.3, 0.95), (1.15, 1, 1.25)),
        rock((0.85, 0.65, 0.42), (0.68, 0.62, 0.55), "rock_deep", 1),
        rock((-0.85, 0.55, 0.32), (0.52, 0.5, 0.42), "steel", 2),
    ]


RESOURCES = {"meat": meat, "plants": plants, "wood": wood, "stone": stone}
