"""The hoofed beasts."""

import numpy as np

from ...kit.forms import ball
from ...kit.space import RIGHT, spline
from ..beast import Beast
from ..bodies import ahead_of, below, four_legged, four_legs, ridge
from ..faces import SKULL, button_nose, ears, eyes, muzzled, nostrils
from ..part import toward


def goat(beast: Beast) -> None:
    beast.blow = "butt"
    saddle = ball((0, -0.55, 2.0), (1.0, 1.0, 0.8))
    four_legged(
        beast,
        "white",
        (-0.75, 1.55, 0.68),
        (0.5, 1.6, 0.7),
        [(saddle, "fawn")],
        neck=[(0, 0.6, 1.8, 0.5), (0, 0.9, 2.5, 0.4)],
    )
    four_legs(beast, "white", 0.4, (0.3, 0.18), "hoof", [(below(0.7), "fawn")], toes="cocoa")
    beast.tail([(0, -1.3, 1.85, 0.16), (0, -1.55, 2.1, 0.18), (0, -1.55, 2.45, 0.06)], "fawn")
    head, snout = muzzled(beast, (0, 1.05, 2.9), 0.8, "white", (1.1, -0.35, 0.42), skull=SKULL)
    eyes(head, 38, 14, 0.3, "amber")
    button_nose(snout, 0.15, "pink", grin=False)
    head.leaf((0, 0.95, -0.5), (0, 1.05, -1.7), 0.55, "fawn", thick=1, point=0.85)
    ears(head, (0.75, -0.15, 0.25), (1.8, -0.2, -0.1), 0.55, "fawn", "pink", 0.4)
    curve = [
        (0.35, 0.15, 0.7, 0.28),
        (0.45, -0.05, 1.55, 0.25),
        (0.62, -0.8, 1.95, 0.19),
        (0.8, -1.5, 1.55, 0.12),
        (0.85, -1.65, 1.05, 0.05),
    ]
    for index, start in enumerate(np.linspace(0, 1, 7)[:-1]):
        head.tube(list(spline(curve, [start, start + 1 / 6])), ("caramel", "brown")[index % 2], 10)


def boar(beast: Beast) -> None:
    beast.blow = "butt"
    body = four_legged(beast, "umber", (-0.95, 1.3, 0.8), (0.3, 1.55, 1.08))
    four_legs(beast, "umber", 0.52, (0.38, 0.21), "hoof", toes="black")
    ridge(body, [(0, 0.75, 1.6), (0, 0, 1.5), (0, -1.1, 1.3)], (0.7, 0.8, 0.72, 0.6, 0.5, 0.38), "cocoa")
    beast.tail(
        [(0, -1.65, 1.5, 0.08), (0.1, -2.05, 1.65, 0.07), (0.2, -2.0, 2.0, 0.07), (0.3, -2.3, 2.15, 0.1)],
        "cocoa",
    )
    head, _ = muzzled(
        beast,
        (0, 1.2, 1.75),
        1.0,
        "umber",
        (1.25, -0.3, 0.42),
        [(ahead_of(0.95), "taupe")],
        root=0.62,
        pitch=-4,
    )
    head.clay(ball((0, 1.6, -0.25), (0.48, 0.19, 0.4)), "pink", 160)
    head.bead((0.17, 1.75, -0.24), (0.08, 0.05, 0.13), "wine", 8)
    eyes(head, 35, 22, 0.25, "amber", brow="black", frown=18)
    head.tube([(0.36, 1.05, -0.55, 0.15), (0.75, 1.25, -0.35, 0.15), (0.82, 1.3, 0.25, 0.04)], "ivory")
    ears(head, (0.55, -0.1, 0.5), (1.1, -0.15, 1.4), 0.65, "umber", "rose", 0.8)


def reindeer(beast: Beast) -> None:
    beast.blow = "butt"
    ruff = ball((0, 1.05, 2.05), (0.9, 0.75, 0.7))
    body = four_legged(
        beast,
        "fawn",
        (-0.85, 1.65, 0.68),
        (0.45, 1.7, 0.74),
        [(ruff, "white")],
        neck=[(0, 0.6, 1.9, 0.62), (0, 0.9, 2.6, 0.48)],
    )
    for bearing in (0, 45):
        root = body.about((0, 0.7, 2.0)).at(bearing, 0)[0]
        body.leaf(
            np.add(root, (0, -0.15, 0.35)),
            np.add(root, (0, 0.05, -0.75)),
            0.55,
            "white",
            toward(bearing, 0),
            thick=0.6,
            point=0.8,
        )
    four_legs(beast, "fawn", 0.42, (0.32, 0.18), "hoof", [(below(0.8), "umber")], toes="black")
    beast.tail([(0, -1.4, 1.9, 0.18), (0, -1.7, 2.15, 0.16)], "white")
    head, snout = muzzled(
        beast, (0, 1.05, 3.0), 0.76, "fawn", (1.05, -0.3, 0.48), [(ahead_of(0.98), "cream")], skull=SKULL
    )
    eyes(head, 37, 17, 0.31)
    button_nose(snout, 0.24, "cocoa", grin=False)
    ears(head, (0.75, -0.2, 0.3), (1.7, -0.25, 0.5), 0.52, "fawn", "cream", 0.5)
    beam = [
        (0.35, -0.1, 0.7, 0.17),
        (0.95, -0.5, 1.4, 0.15),
        (1.55, -0.7, 2.2, 0.14),
        (1.45, -0.35, 3.1, 0.1),
    ]
    head.tube(beam, "umber", 6)
    for place, way in (
        (0.14, (0.05, 0.8, 0.45)),
        (0.4, (-0.25, 0.45, 0.75)),
        (0.55, (0.8, -0.3, 0.3)),
        (0.72, (-0.6, 0.3, 0.55)),
        (0.8, (0.55, -0.35, 0.5)),
    ):
        root = spline(beam, place)[:3]
        head.tube([(*root, 0.13), (*(root + way), 0.1)], "umber", 6)


def zebra(beast: Beast) -> None:
    beast.blow = "maul"
    neck = [(0, 0.6, 1.9, 0.58), (0, 1.0, 2.9, 0.42)]
    body = four_legged(beast, "white", (-0.95, 1.7, 0.74), (0.45, 1.7, 0.72), neck=neck)
    for y, lean in ((-1.3, -0.4), (-0.9, -0.2), (-0.48, 0), (-0.08, 0.1)):
        body.band((0, y, 1.7), (0, 1, lean), 0.21, "black", 135)
    for place in (0.05, 0.4, 0.72):
        body.band(spline(neck, place)[:3], (0, 0.7, 1), 0.18, "black")
    for part, y in zip(
        four_legs(beast, "white", 0.42, (0.33, 0.2), "hoof", toes="black"), (0.45, -1.03), strict=True
    ):
        for z in (0.55, 0.85, 1.15):
            part.about((0.47, y, z)).streak([(-90, 0), (60, 0), (210, 0)], 0.14, "black")
    tail = beast.tail([(0, -1.6, 1.95, 0.09), (0, -2.0, 1.85, 0.08), (0, -2.15, 1.5, 0.08)], "white")
    tail.leaf((0, -2.12, 1.65), (0, -2.3, 0.8), 0.4, "black", thick=1)
    head, snout = muzzled(
        beast,
        (0, 1.15, 3.3),
        0.78,
        "white",
        (1.25, -0.35, 0.55),
        [(ahead_of(1.05, -0.2), "charcoal")],
        skull=SKULL,
        pitch=-10,
        root=0.62,
    )
    eyes(head, 40, 17, 0.31)
    nostrils(snout, 0.09, "black")
    for bearing in (74, 100, 126):
        head.streak([(bearing, 35), (bearing + 4, 0), (bearing - 10, -45)], 0.2, "black")
    for elevation in (18, 36, 54):
        head.streak(
            [(-6 - elevation / 2.5, elevation), (0, elevation + 3), (6 + elevation / 2.5, elevation)],
            0.14,
            "black",
        )
    ears(head, (0.5, -0.2, 0.55), (0.85, -0.25, 1.7), 0.52, "white", "charcoal", 0.5, ("black", 0.2))
    for index, elevation in enumerate(range(70, 200, 21)):
        head.leaf(
            toward(0, elevation) * 0.6,
            toward(0, elevation) * 1.55,
            0.48,
            ("black", "white")[index % 2],
            RIGHT,
            thick=0.7,
            point=-0.6,
        )
    for z in (2.75, 2.45):
        body.leaf((0, 0.6, z - 0.15), (0, z - 2.72, z + 0.2), 0.4, "black", RIGHT, thick=0.7, point=-0.6)


def camel(beast: Beast) -> None:
    humps = ball((0, -1.1, 2.65), (0.5, 0.48, 0.8)).blend(ball((0, 0.05, 2.7), (0.5, 0.48, 0.8)))
    neck = [(0, 0.6, 1.85, 0.5), (0, 1.4, 1.95, 0.4), (0, 1.75, 2.6, 0.35), (0, 1.8, 3.3, 0.34)]
    four_legged(
        beast,
        "tan",
        (-1.05, 1.9, 0.72),
        (0.15, 1.9, 0.74),
        [(below(3.08).inverted().within(ahead_of(0.8).inverted()), "brown")],
        neck=neck,
        hump=humps,
    )
    four_legs(beast, "tan", 0.42, (0.32, 0.19), "nails", toes="cream")
    tail = beast.tail([(0, -1.7, 2.1, 0.08), (0, -2.05, 1.7, 0.07)], "tan")
    tail.leaf((0, -2.0, 1.8), (0, -2.2, 1.1), 0.3, "brown", thick=1)
    head, snout = muzzled(
        beast,
        (0, 1.9, 3.6),
        0.68,
        "tan",
        (1.15, -0.25, 0.6),
        [(ahead_of(1.05), "cream")],
        skull=SKULL,
        root=0.62,
    )
    eyes(head, 40, 24, 0.36, lid="caramel", frown=-8)
    nostrils(snout, 0.09)
    ears(head, (0.7, -0.35, 0.35), (1.35, -0.5, 0.75), 0.45, "tan", "brown", 0.5)
    for y in (0.45, 0, -0.45):
        head.leaf((0, -0.1, 0.6), (0, y, 1.35), 0.55, "brown", thick=1)


def bison(beast: Beast) -> None:
    beast.blow = "butt"
    hump = ball((0, 0.2, 2.35), (1.0, 1.05, 1.15))
    body = four_legged(
        beast, "caramel", (-1.35, 1.5, 0.78), (0.2, 1.7, 1.15), [(ahead_of(-0.7, 0.1), "umber")], hump=hump
    )
    four_legs(beast, "umber", 0.58, (0.48, 0.26), "hoof", toes="black", hind_coat="caramel")
    for elevation in (-12, 12, 36, 60):
        root = body.about((0, -0.45, 1.9)).at(90, elevation)[0]
        body.leaf(
            np.add(root, (-0.05, 0.5, 0.15)),
            np.add(root, (-0.1, -0.6, -0.25)),
            0.65,
            "umber",
            toward(90, elevation),
            thick=0.5,
            point=0.7,
        )
    tail = beast.tail([(0, -2.05, 1.75, 0.08), (0, -2.4, 1.4, 0.07)], "caramel")
    tail.leaf((0, -2.35, 1.5), (0, -2.55, 0.8), 0.34, "cocoa", thick=1)
    head, snout = muzzled(
        beast,
        (0, 1.45, 1.85),
        0.95,
        "cocoa",
        (0.82, -0.45, 0.52),
        [(ball((0, 1.2, -0.5), 0.62), "taupe")],
        skull=SKULL,
    )
    eyes(head, 35, 8, 0.26)
    nostrils(snout, 0.1, "black")
    for curl in ((0, 0.5, 0.75), (0.42, 0.3, 0.75), (0, 0, 0.95), (0.4, -0.2, 0.75)):
        head.bead(curl, 0.38, "brown", 12)
    head.leaf((0, 0.45, -0.5), (0, 0.6, -1.6), 0.8, "cocoa", thick=0.9, point=0.8)
    head.tube(
        [(0.75, 0.05, 0.4, 0.23), (1.35, 0.1, 0.6, 0.2), (1.45, 0.15, 1.1, 0.13), (1.25, 0.15, 1.45, 0.04)],
        "ivory",
    )
    ears(head, (0.8, -0.1, 0), (1.45, -0.1, -0.15), 0.4, "cocoa", "taupe", 0.4)


def giraffe(beast: Beast) -> None:
    beast.blow = "butt"
    neck = [(0, 0.4, 2.0, 0.5), (0, 0.7, 3.2, 0.35), (0, 0.85, 4.5, 0.3)]
    body = four_legged(beast, "yellow", (-0.8, 1.7, 0.6), (0.3, 1.85, 0.66), neck=neck)
    body.dapples(below(1.45).inverted(), 0.44, 0.1, "chestnut")
    four_legs(beast, "yellow", 0.38, (0.28, 0.16), "hoof", [(below(0.7), "cream")], toes="cocoa")
    body.tube([(0, -0.05, 2.6, 0.1), (0, 0.36, 3.3, 0.13), (0, 0.52, 4.4, 0.13)], "brown", 6)
    tail = beast.tail([(0, -1.35, 1.9, 0.07), (0, -1.7, 1.5, 0.06)], "yellow")
    tail.leaf((0, -1.65, 1.6), (0, -1.85, 0.95), 0.3, "cocoa", thick=1)
    head, snout = muzzled(
        beast, (0, 1.0, 4.8), 0.72, "yellow", (1.15, -0.35, 0.54), [(ahead_of(1.0), "cream")], skull=SKULL
    )
    eyes(head, 38, 16, 0.34)
    nostrils(snout)
    head.spot(88, -12, 0.22, "chestnut")
    ears(head, (0.75, -0.2, 0.35), (1.75, -0.25, 0.7), 0.58, "yellow", "cream", 0.5)
    head.tube([(0.3, -0.1, 0.7, 0.13), (0.4, -0.2, 1.45, 0.11)], "yellow", 6)
    head.bead((0.4, -0.2, 1.5), 0.21, "brown", 8)
