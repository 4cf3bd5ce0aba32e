"""The crab, the scorpion and the frog."""

import numpy as np

from ...kit.forms import ball, limb
from ...kit.space import AHEAD, UP, spline
from ..beast import Beast
from ..bodies import below, four_legged, jointed_legs, leg, pincers
from ..faces import blush, eyes, smile
from ..part import toward


def crab(beast: Beast) -> None:
    beast.blow = "maul"
    shell = ball((0, 0, 1.15), (1.4, 1.0, 0.72))
    body = beast.trunk(shell, (0, -0.3, 1.1), (0, 0.4, 1.15), "red", [(below(0.92), "cream")])
    jointed_legs(beast, "coral", [(1.05, 0.2, 0.8), (1.1, -0.15, 0.8), (0.95, -0.5, 0.8)], 1.15, 0.16)
    pincers(
        beast, ("red", "cream"), [(1.1, 0.3, 1.1), (1.75, 0.3, 1.3), (1.95, 0.3, 1.75)], (0, 14, -8), 0.88
    )
    smile(body, -3, 30)
    body.spot(42, 6, (0.17, 0.11), "pink")
    for bearing in (85, 110):
        body.spike(body.at(bearing, 10)[0], toward(bearing, 25), 0.3, 0.16, "red")
    body.tube([(0.42, 0.4, 1.6, 0.14), (0.48, 0.5, 2.2, 0.12)], "red")
    head = beast.head((0, 0.5, 2.35), 1, ball((0.48, 0, 0), 0.38).paired(), "red", triangles=300)
    eyes(head.about((0.48, 0, 0)), 14, 3, 0.33, "cocoa")


def scorpion(beast: Beast) -> None:
    beast.blow = "sting"
    body = four_legged(beast, "violet", (-0.75, 0.9, 0.55), (0.2, 0.9, 0.66))
    for y in (-0.8, -0.4, 0):
        body.band((0, y, 0.9), AHEAD, 0.1, "plum", 120)
    jointed_legs(beast, "plum", [(0.5, y, 0.7) for y in (0.25, -0.1, -0.45, -0.8)], 1.05, 0.11)
    pincers(
        beast, ("amber", "lemon"), [(0.5, 0.6, 0.8), (1.3, 0.6, 0.8), (1.8, 0.7, 1.15)], (-8, 24, -12), 0.72
    )
    curve = [
        (0, -1.2, 1.05, 0.4),
        (0, -1.8, 1.7, 0.37),
        (0, -1.8, 2.6, 0.34),
        (0, -1.2, 3.25, 0.3),
        (0, -0.6, 3.35, 0.3),
    ]
    tail = beast.part(beast.tail_skin(curve))
    for index, (*centre, radius) in enumerate(spline(curve, np.linspace(0, 0.86, 7))):
        tail.bead(centre, radius * 1.08, ("violet", "plum")[index % 2])
    tail.clay(
        ball((0, -0.5, 3.35), 0.42).blend(
            limb((0, -0.3, 3.35, 0.25), (0, 0.15, 3.2, 0.12), (0, 0.35, 2.8, 0.04)), 0.15
        ),
        "amber",
        260,
    )
    head = beast.head((0, 0.9, 1.4), 0.85, ball((0, 0, 0), (1.05, 0.9, 0.85)), "violet", triangles=600)
    eyes(head, 30, 16, 0.36, "amber", brow="plum", frown=12)
    smile(head, -25, 30)


def frog(beast: Beast) -> None:
    beast.gait = "bound"
    body = four_legged(
        beast,
        "green",
        (-0.55, 0.85, 0.78),
        (0.2, 1.2, 0.85),
        [(ball((0, 0.85, 0.9), (0.68, 0.7, 0.85)), "lemon")],
    )
    for bearing, elevation in ((110, 35), (150, 45), (150, 15)):
        body.spot(bearing, elevation, 0.17, "moss")
    fore = leg(beast, "Fore", "green", (0.62, 0.55, 1.05), (0.22, 0.16), splay=0.15)
    hind = leg(beast, "Hind", "green", (0.95, -0.5, 0.72), (0.35, 0.19), haunch=0.62, splay=0.3)
    for part, heel, heading in ((fore, (0.77, 0.6, 0.11), 5), (hind, (1.25, -0.4, 0.11), 35)):
        for spread in (-38, 0, 38):
            part.leaf(
                heel, heel + toward(heading + spread, 0) * 0.72, 0.26, "orange", UP, thick=0.85, point=-2
            )
    skull = ball((0, 0.1, 0), (1.2, 0.95, 0.66)).blend(ball((0.6, 0.15, 0.62), 0.46).paired(), 0.2)
    head = beast.head(
        (0, 0.5, 2.0), 1, skull, "green", [(below(-0.17).lifted(lambda p: 0.13 * p[:, 0] ** 2), "lemon")]
    )
    eyes(head.about((0.6, 0.15, 0.62)), 18, 10, 0.36, "amber")
    head.line([(0, -9), (30, -7), (62, -2), (70, 4)], "pine", 0.035)
    head.spot(9, 10, 0.04, "pine")
    blush(head, 52, 9)
