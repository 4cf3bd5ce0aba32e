"""The thick-skinned beasts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...kit.figure import mixed
from ...kit.forms import ABOVE_GROUND, Form, ball, limb
from ...kit.space import Point, ease, spline
from ..beast import Beast, along
from ..bodies import four_legged, four_legs
from ..faces import CHEEKS, SKULL, blush, ears, eyes, muzzled, smile
from ..part import Part, toward


def rhinoceros(beast: Beast) -> None:
    beast.blow = "butt"
    body = four_legged(beast, "stone", (-1.1, 1.6, 1.05), (0.3, 1.65, 1.12))
    for y in (-1.3, 0.15):
        plate = body.form.grown(0.12).within(ball((0, y, 2.3), (1.6, 0.72, 1.2)), 0.15)
        body.clay(plate, "grey", 420)
    four_legs(beast, "stone", 0.62, (0.5, 0.38), "nails")
    tail = beast.tail([(0, -2.1, 1.9, 0.08), (0, -2.4, 1.5, 0.07)], "stone")
    tail.leaf((0, -2.35, 1.6), (0, -2.5, 1.05), 0.26, "charcoal", thick=1)
    head, snout = muzzled(beast, (0, 1.5, 2.15), 0.95, "stone", (1.2, -0.35, 0.64), skull=SKULL, root=0.72)
    eyes(head, 47, 19, 0.26, brow="charcoal", frown=10)
    snout.spot(38, 5, (0.08, 0.11), "charcoal")
    smile(snout, -25, 100, "charcoal")
    head.tube([(0, 1.35, 0.1, 0.4), (0, 1.65, 0.8, 0.26), (0, 1.6, 1.65, 0.05)], "ivory", 10)
    head.spike((0, 0.72, 0.5), (0, 0.35, 1), 0.65, 0.25, "ivory")
    ears(head, (0.5, -0.3, 0.55), (0.95, -0.4, 1.55), 0.58, "stone", "pink", 0.4)


def elephant(beast: Beast) -> None:
    beast.blow = "butt"
    four_legged(beast, "elephant", (-1.0, 1.85, 1.15), (0.15, 1.9, 1.15))
    four_legs(beast, "elephant", 0.62, (0.52, 0.44), "nails")
    tail = beast.tail([(0, -2.1, 2.1, 0.08), (0, -2.45, 1.6, 0.07)], "elephant")
    tail.leaf((0, -2.4, 1.7), (0, -2.55, 1.1), 0.28, "charcoal", thick=1)
    trunk = [
        (0, 0.65, -0.2, 0.46),
        (0, 1.35, -0.55, 0.33),
        (0, 1.95, -0.3, 0.26),
        (0, 2.15, 0.4, 0.21),
        (0, 2.4, 0.9, 0.21),
    ]
    head = _trunked(beast, (0, 1.15, 2.85), 1.08, CHEEKS, "elephant", trunk)
    eyes(head, 37, 15, 0.27, "blue")
    blush(head, 58, -14)
    head.tube([(0.48, 0.6, -0.55, 0.15), (0.65, 1.05, -0.9, 0.13), (0.72, 1.5, -0.8, 0.04)], "ivory")
    ears(head, (0.6, -0.2, 0.05), (2.3, -0.55, 0.2), 2.1, "elephant", "pink", -0.5, facing=(0.2, 1, 0))


def mammoth(beast: Beast) -> None:
    beast.blow = "butt"
    body = four_legged(beast, "brown", (-1.15, 1.95, 1.05), (0.1, 2.3, 1.25), hump=ball((0, -0.1, 3.1), 0.85))
    four_legs(beast, "umber", 0.64, (0.54, 0.46), "nails")
    for index, bearing in enumerate(range(40, 181, 20)):
        root = body.about((0, -0.5, 2.0)).at(bearing, 0)[0]
        body.leaf(
            root * (0.9, 0.93, 1.2),
            root * (1.15, 1.05, 0.45),
            0.8,
            ("brown", "umber")[index % 2],
            toward(bearing, 0),
            thick=0.55,
            point=0.65,
        )
    beast.tail([(0, -2.1, 2.2, 0.12), (0, -2.5, 1.8, 0.16)], "umber")
    trunk = [
        (0, 0.65, -0.2, 0.46),
        (0, 1.25, -0.55, 0.36),
        (0, 1.45, -1.3, 0.28),
        (0, 1.3, -1.95, 0.22),
        (0, 0.85, -2.1, 0.17),
    ]
    head = _trunked(
        beast, (0, 1.15, 3.45), 1.12, SKULL.blend(ball((0, -0.05, 0.6), 0.68), 0.3), "brown", trunk
    )
    eyes(head, 36, 8, 0.28, "amber")
    head.tube(
        [
            (0.5, 0.55, -0.55, 0.19),
            (0.6, 1.05, -1.15, 0.22),
            (0.65, 1.9, -1.3, 0.22),
            (0.55, 2.7, -0.85, 0.18),
            (0.4, 2.95, 0, 0.12),
            (0.3, 2.65, 0.6, 0.04),
        ],
        "ivory",
        10,
    )
    ears(head, (0.8, -0.2, 0.15), (1.5, -0.4, 0), 0.8, "umber", "caramel")
    for tip in ((0, 1.0, 0.75), (0.6, 0.7, 0.75), (0.95, 0, 0.7), (0.5, -0.7, 0.8)):
        head.leaf((0, 0, 1.35), tip, 0.7, "umber", (0, 0.4, 1), thick=0.7, point=0.7)


def walrus(beast: Beast) -> None:
    beast.gait = "swim"
    torso = limb((0, -0.7, 0.9, 1.05), (0, 0.3, 1.15, 1.25)).blend(ball((0, 0.55, 2.0), 1.05), 0.4)
    tail = [(0, -1.0, 0.8, 0.85), (0, -1.9, 0.55, 0.52), (0, -2.5, 0.7, 0.28)]
    body = beast.trunk(
        torso.within(ABOVE_GROUND, 0.2),
        (0, -0.7, 0.9),
        (0, 0.5, 1.8),
        "walrus",
        tail=tail,
        fade=("flesh", lambda p: 0.6 * ease(p[:, 1] - p[:, 2], -0.8, 0.8)),
        triangles=1300,
    )
    for z in (1.3, 1.7):
        body.about((0, 0.4, z)).streak([(-85, 12), (0, -8), (85, 12)], 0.07, "brown")
    beast.part("Tail2").leaf((0, -2.3, 0.55), (0.7, -3.0, 1.45), 0.85, "walrus", (0, 1, 1), point=-0.8)
    flipper = beast.arm((0.95, 0.6, 0.95), (1.35, 0.8, 0.45), (1.9, 1.1, 0.15), "Fin")
    flipper.clay(
        limb((0.95, 0.6, 0.95, 0.45), (1.35, 0.8, 0.35, 0.28)).blend(
            ball((1.65, 1.0, 0.17), (0.65, 0.45, 0.17), (0, 0, 30)), 0.25
        ),
        "walrus",
        300,
    )
    head = beast.head((0, 0.8, 2.9), 0.92, SKULL, "walrus")
    lip = (
        replace(head, is_paired=True)
        .clay(ball((0.34, 0.85, -0.3), (0.48, 0.42, 0.38)), "cream", 180)
        .about((0.34, 0.85, -0.3))
    )
    for bearing, elevation in ((0, 5), (30, 15), (28, -14), (58, 0)):
        lip.spot(bearing, elevation, 0.04, "umber")
    head.bead((0, 1.08, 0.05), (0.22, 0.16, 0.14), "cocoa")
    head.tube([(0.36, 0.95, -0.5, 0.17), (0.42, 1.2, -1.3, 0.14), (0.42, 1.15, -2.1, 0.04)], "ivory")
    eyes(head, 33, 25, 0.24)


def _trunked(
    beast: Beast, centre: Point, size: float, skull: Form, coat: str, trunk: Sequence[Point]
) -> Part:
    """A head with a trunk, whose knots are in the head's space."""
    beast.bones.pivot("Neck", "Head", np.add(centre, (0, -0.25 * size, -0.45 * size)))
    knots = np.array(trunk) * size + (*centre, 0)
    names = ["Trunk1", "Trunk2", "Trunk3"]
    beast.bones.chain("Head", names, list(spline(knots, np.linspace(0.15, 1, 4))[:, :3]))
    skin = mixed(
        "Head", along(list(knots), names), lambda p: ease(skull.distance((p - centre) / size), 0.1, 0.6)
    )
    head = replace(beast.part(skin), origin=centre, size=size)
    return head.clay(skull.blend(limb(*trunk), 0.3), coat, 1400).on_bone("Head")
