"""What Inhabitants hold. A handle stands on the origin, and is about three units long."""

from ..kit.shells import lathe
from .parts import (
    PAINT,
    Parts,
    blob,
    brick,
    cone,
    curve,
    disc,
    facing,
    hoop,
    leaf,
    plate,
    pointing,
    pole,
    put,
    spike,
)
from .resources import berries, carrot


def _handle(length: float = 3) -> Parts:
    return [pole((0, 0, 0), (0, 0, length), 0.14, "timber")]


def axe() -> Parts:
    edge = [(0.8, 1.8), (1.05, 2.15), (1.13, 2.6), (1.05, 3.05), (0.8, 3.35)]
    head = [(-0.3, 2.3), (0.25, 2.3), (0.62, 2), (0.8, 2.6), (0.62, 3.17), (0.25, 2.9), (-0.3, 2.9)]
    return [
        *_handle(3.1),
        plate(head, 0.32, "rock_deep"),
        plate([*edge, (0.3, 2.9), (0.3, 2.3)], 0.2, "steel"),
    ]


def pick() -> Parts:
    knots = ((-1.2, 0, 2.5, 0.05), (-0.65, 0, 2.85, 0.17), (0, 0, 2.98, 0.25), (0.65, 0, 2.85, 0.17))
    head = curve("rock_deep", *knots, (1.2, 0, 2.5, 0.05))
    return [*_handle(3.2), head, brick((0, 0, 2.95), (0.46, 0.54, 0.56), "rock")]


def mallet() -> Parts:
    bands = [pointing(disc(0.53, 0.2, "rock_deep"), (x, 0, 2.6), (1, 0, 0)) for x in (-0.62, 0.42)]
    return [*_handle(3.15), pointing(disc(0.49, 1.6, "timber"), (-0.8, 0, 2.6), (1, 0, 0)), *bands]


def bow() -> Parts:
    knots = ((-0.25, 0, 0, 0.08), (0.4, 0, 0.7, 0.13), (0.65, 0, 1.65, 0.16), (0.4, 0, 2.6, 0.13))
    return [
        curve("bark", *knots, (-0.25, 0, 3.3, 0.08)),
        pole((-0.25, 0, 0.05), (-0.25, 0, 3.25), 0.04, "khaki"),
        pole((-0.45, 0.2, 1.65), (1, 0.2, 1.65), 0.07, "timber"),
        spike((1.05, 0.2, 1.65), (1, 0, 0), 0.5, 0.24, "rock_deep").scaled((1, 0.6, 1)),
        *(leaf((0, 0.22, 1.65), (-1, 0, side), 0.6, "red", 0.24) for side in (-0.5, 0.5)),
    ]


def lens() -> Parts:
    return [
        pole((0, 0, 0.3), (0, 0, 1.6), 0.16, "bark"),
        facing(hoop(0.78, 0.14, "straw_deep"), (0, 0, 2.4)),
        blob((0, 0, 2.4), (0.75, 0.12, 0.75), "ice"),
        curve("snow", (-0.47, 0.1, 2.45, 0.06), (-0.35, 0.1, 2.75, 0.08), (-0.05, 0.1, 2.9, 0.06)),
    ]


def spyglass() -> Parts:
    return [
        disc(0.22, 0.7, "straw"),
        disc(0.32, 0.8, "straw_deep").at((0, 0, 0.55)),
        disc(0.42, 1, "red", 0.48).at((0, 0, 1.2)),
        disc(0.57, 0.28, "straw").at((0, 0, 2.1)),
        blob((0, 0, 2.38), (0.45, 0.45, 0.12), "ice"),
    ]


def basket() -> Parts:
    weave = [hoop(0.62 + 0.09 * row, 0.13, ("timber", "straw_deep")[row % 2]) for row in range(5)]
    return [
        *(band.at((0, 0, 0.13 + 0.2 * row)) for row, band in enumerate(weave)),
        disc(0.6, 0.95, "bark", 0.9),
        put(berries(), (-0.3, 0.4, 0.9), 0.95),
        put(berries("purple"), (0.48, 0.35, 0.9), 0.7),
        put(carrot(), (0.15, -0.2, 0.5), 0.85, roll=12),
    ]


def eggshell() -> Parts:
    bowl = lathe([(0, 0), (0.4, 0.06), (0.7, 0.28), (0.87, 0.62), (0.9, 0.95), (0, 0.95)], PAINT["bone"], 32)
    tooth = leaf((0, 0.8, 0.55), (0, 0.03, 1), 0.75, "bone", 0.36)
    return [bowl, *(tooth.turned(yaw=yaw) for yaw in range(0, 360, 40))]


def chick() -> Parts:
    return [
        *eggshell(),
        blob((0, 0, 1.55), (0.78, 0.72, 0.82), "yellow"),
        spike((0, 0.7, 1.62), (0, 1, -0.1), 0.3, 0.18, "orange"),
        *(blob((side, 0.6, 1.85), (0.1, 0.08, 0.13), "pupil") for side in (-0.3, 0.3)),
        *(leaf((0, 0, 2.25), (lean, 0, 1), 0.5, "yellow") for lean in (-0.6, 0, 0.6)),
    ]


def bundle() -> Parts:
    spots = (
        (-0.35, 0.6, 0.1),
        (0.25, 0.62, 0.25),
        (0.05, 0.62, -0.3),
        (0.58, 0.38, -0.15),
        (-0.62, 0.3, -0.25),
    )
    return [
        blob((0, 0, 0), (0.82, 0.74, 0.72), "red"),
        *(pointing(blob((0, 0, 0), (0.14, 0.14, 0.08), "bone"), spot, spot) for spot in spots),
        cone(0.62, 0.7, "red").at((0, 0, 0.3)),
        hoop(0.17, 0.1, "bone").at((0, 0, 0.85)),
        *(leaf((0, 0, 0.92), (lean, 0, 1), 0.62, "red") for lean in (-1.6, 1.6)),
    ]
