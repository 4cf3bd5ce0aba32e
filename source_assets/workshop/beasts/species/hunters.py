"""Dogs, cats, bears and the ape."""

from dataclasses import replace

import numpy as np

from ...kit.forms import ball, limb, slab
from ...kit.space import AHEAD, UP, ease
from ..beast import Beast
from ..bodies import arms, below, four_legged, four_legs, leg, upright
from ..faces import SKULL, button_nose, ears, eyes, muzzled, smile
from ..part import toward


def fox(beast: Beast) -> None:
    bib = ball((0, 1.3, 1.5), (0.55, 0.7, 0.8))
    four_legged(beast, "orange", (-0.6, 1.25, 0.6), (0.55, 1.35, 0.66), [(bib, "white")])
    four_legs(beast, "orange", 0.36, (0.28, 0.17), patches=[(below(0.6), "cocoa")], haunch=0.45)
    brush = [(0, -1.0, 1.4, 0.2), (0.1, -1.75, 1.7, 0.52), (0.2, -2.1, 2.5, 0.58), (0.2, -1.95, 3.4, 0.08)]
    beast.tail(brush, "orange", [(ball((0.2, -2, 3.5), 0.95), "white")], 500)
    skull = SKULL.blend(limb((0.5, 0.1, -0.3, 0.5), (1.25, -0.1, -0.42, 0.07)).paired(), 0.2)
    mask = below(-0.3).lifted(lambda p: 0.2 * np.abs(p[:, 0]))
    head, snout = muzzled(
        beast, (0, 1.0, 2.4), 0.95, "orange", (1.35, -0.32, 0.22), [(mask, "white")], skull=skull, root=0.45
    )
    eyes(head, iris="amber")
    button_nose(snout, 0.15, grin=False)
    ears(head, (0.5, -0.05, 0.4), (0.9, -0.05, 1.9), 0.9, "orange", "cream", 0.85, ("cocoa", 0.22))


def wolf(beast: Beast) -> None:
    bib = ball((0, 1.5, 1.7), (0.65, 0.8, 1.0))
    back = ("charcoal", lambda p: ease(p[:, 2], 1.7, 2.3))
    body = four_legged(beast, "slate", (-0.9, 1.6, 0.64), (0.6, 1.8, 0.88), [(bib, "snow")], fade=back)
    four_legs(beast, "slate", 0.46, (0.36, 0.23), patches=[(below(0.6), "silver")], haunch=0.52)
    for bearing, elevation, colour in (
        (0, -5, "snow"),
        (32, 5, "snow"),
        (68, 22, "silver"),
        (105, 36, "slate"),
    ):
        root = body.about((0, 0.75, 2.0)).at(bearing, elevation)[0]
        way = toward(bearing, -58)
        body.leaf(root - way * 0.4, root + way * 0.75, 0.62, colour, toward(bearing, 0), thick=0.6, point=0.8)
    brush = [
        (0, -1.35, 1.8, 0.18),
        (0.1, -2.0, 1.85, 0.36),
        (0.3, -2.55, 2.15, 0.38),
        (0.45, -2.9, 2.8, 0.07),
    ]
    beast.tail(brush, "slate", [(ball((0.45, -2.9, 2.85), 0.6), "snow")])
    mask = below(-0.27).lifted(lambda p: 0.3 * np.abs(p[:, 0]))
    head, snout = muzzled(beast, (0, 1.15, 3.0), 0.95, "slate", (1.4, -0.3, 0.34), [(mask, "snow")], pitch=7)
    eyes(head, 33, 19, 0.28, "yellow", frown=18, brow="charcoal")
    button_nose(snout, 0.2, grin=False)
    head.spike((0.27, 1.38, -0.47), -UP, 0.28, 0.08, "white")
    ears(head, (0.52, -0.15, 0.4), (0.72, -0.15, 1.65), 0.72, "charcoal", "silver", 0.85)
    for z in (-0.15, -0.6):
        head.leaf((0.6, 0, -0.25), (1.45, -0.3, z), 0.6, "silver", point=0.9, thick=0.7)


def lion(beast: Beast) -> None:
    four_legged(beast, "tawny", (-1.0, 1.35, 0.72), (0.5, 1.45, 0.85))
    four_legs(beast, "tawny", 0.5, (0.42, 0.3), haunch=0.58)
    tail = beast.tail([(0, -1.6, 1.5, 0.11), (0, -2.2, 1.6, 0.1), (0, -2.45, 2.2, 0.1)], "tawny")
    tail.leaf((0, -2.45, 2.1), (0, -2.35, 3.0), 0.52, "chestnut", thick=1, point=0.8)
    lips = ball((0, 1.05, -0.5), (0.62, 0.6, 0.48))
    head, snout = muzzled(beast, (0, 1.25, 2.6), 0.95, "tawny", (0.85, -0.36, 0.45), [(lips, "cream")])
    head.bead((0, -0.45, -0.05), (1.4, 0.85, 1.4), "chestnut", 12)
    for y, start, reach, colour in ((-0.05, 0, 1.72, "rust"), (-0.55, 15, 1.92, "chestnut")):
        for angle in np.radians(np.arange(start, 181, 30)):
            way = np.array([np.sin(angle), 0, np.cos(angle)])
            head.leaf(
                way * 0.55 + AHEAD * (y + 0.1),
                way * reach + AHEAD * (y - 0.1),
                0.85,
                colour,
                thick=0.75,
                point=0.55,
            )
    eyes(head, 32, 17, 0.28, "amber", brow="chestnut", frown=5)
    button_nose(snout, 0.2, "umber")
    ears(head, (0.55, 0.3, 0.5), (0.92, 0.42, 1.1), 0.55, "tawny", "umber")
    beast.blow = "maul"


def tiger(beast: Beast) -> None:
    belly = below(0.75).blend(ball((0, 1.3, 1.2), (0.42, 0.6, 0.8)), 0.5)
    body = four_legged(beast, "orange", (-1.15, 1.35, 0.76), (0.55, 1.35, 0.82), [(belly, "white")])
    for y, sweep in ((-1.45, 75), (-1.0, 70), (-0.55, 112), (-0.1, 105), (0.35, 75)):
        body.band((0, y, 1.35), (0, 1, 0.1), 0.22, "black", sweep)
    legs = four_legs(beast, "orange", 0.52, (0.42, 0.31), patches=[(below(0.36), "white")], haunch=0.56)
    for part, y in zip(legs, (0.55, -1.22), strict=True):
        for z in (0.62, 0.98):
            part.about((0.56, y, z)).streak([(-10, 0), (70, 4), (160, 0)], 0.15, "black")
    curve = [(0, -1.8, 1.5, 0.17), (0, -2.4, 1.7, 0.17), (0, -2.5, 2.4, 0.17), (0, -2.15, 2.95, 0.19)]
    rings = [(slab((0, 0, z), UP, 0.2), "black") for z in (2.0, 2.45)]
    beast.tail(curve, "orange", [*rings, (below(2.85).inverted(), "black")])
    mask = below(-0.25).lifted(lambda p: 0.12 * p[:, 0] ** 2)
    head, snout = muzzled(beast, (0, 1.2, 2.35), 1.05, "orange", (0.8, -0.36, 0.43), [(mask, "white")])
    for z in (-0.25, -0.65):
        head.leaf((0.6, 0.05, -0.35), (1.35, -0.1, z), 0.55, "white", point=0.9, thick=0.7)
    for elevation, spread in ((40, 15), (54, 34), (70, 55)):
        head.streak([(-spread, elevation + 3), (0, elevation), (spread, elevation + 3)], 0.13, "black")
    for elevation in (2, 22):
        head.streak([(58, elevation - 5), (80, elevation), (115, elevation)], 0.16, "black")
    eyes(head, 32, 14, 0.28, "lime")
    button_nose(snout, 0.16, "rose")
    ears(head, (0.55, -0.05, 0.5), (0.92, -0.05, 1.2), 0.62, "black", "white")
    beast.blow = "maul"


def bear(beast: Beast) -> None:
    upright(
        beast, "brown", (0, 1.55, 1.22), (0.05, 2.45, 1.05), [(ball((0, 1.1, 1.75), (0.8, 0.7, 0.95)), "tan")]
    )
    leg(beast, "Hind", "brown", (0.7, 0, 1.1), (0.58, 0.44), "claws")
    paw = arms(beast, "brown", [(0.85, 0.1, 2.65, 0.45), (1.55, 0.1, 2.7, 0.38), (1.95, 0.2, 3.3, 0.37)])
    paw.spot(10, 0, 0.25, "flesh")
    for bearing, elevation in ((-50, 50), (25, 58), (75, 35)):
        paw.spike(paw.at(bearing, elevation)[0], toward(bearing, elevation + 12), 0.3, 0.11, "ivory")
    beast.tail([(0, -1.1, 1.1, 0.25), (0, -1.3, 1.15, 0.26)], "brown", triangles=100)
    lips = ball((0, 1.15, -0.35), (0.6, 0.62, 0.55))
    head, snout = muzzled(beast, (0, 0.3, 3.85), 1.0, "brown", (0.95, -0.3, 0.44), [(lips, "tan")])
    eyes(head, 32, 19, 0.25, brow="cocoa", frown=6)
    button_nose(snout, 0.22)
    ears(head, (0.55, -0.05, 0.5), (0.98, -0.05, 1.2), 0.68, "brown", "tan")


def polar_bear(beast: Beast) -> None:
    chill = ("frost", lambda p: ease(p[:, 2], 2.2, 0.8))
    neck = [(0, 0.6, 2.0, 0.78), (0, 1.45, 2.95, 0.55)]
    four_legged(beast, "snow", (-0.95, 1.9, 1.02), (0.45, 1.85, 0.88), neck=neck, fade=chill)
    four_legs(beast, "snow", 0.55, (0.5, 0.38), "claws", toes="slate")
    beast.tail([(0, -1.85, 2.2, 0.22), (0, -2.1, 2.25, 0.2)], "snow", triangles=100)
    head, snout = muzzled(beast, (0, 1.7, 3.15), 0.85, "snow", (1.15, -0.25, 0.44))
    eyes(head, 34, 20, 0.26, "blue")
    button_nose(snout, 0.25, grin=False)
    ears(head, (0.6, -0.25, 0.45), (0.9, -0.3, 1.05), 0.5, "snow", "slate")
    fish = replace(head.alone(), origin=head.placed((0.1, 1.3, -0.8)), turn=(0, 8, -15))
    fish = fish.clay(ball((0, 0, 0), (0.78, 0.17, 0.32)), "coral", 160, [(below(-0.1), "pink")])
    fish.spot(-70, 3, 0.06, "pupil")
    for z in (0.38, -0.38):
        fish.leaf((0.6, 0, 0), (1.2, 0, z), 0.32, "coral")
    beast.blow = "maul"


def chimpanzee(beast: Beast) -> None:
    upright(
        beast,
        "cocoa",
        (-0.15, 1.25, 0.76),
        (0.1, 1.95, 0.8),
        [(ball((0, 0.8, 1.55), (0.5, 0.5, 0.65)), "taupe")],
    )
    leg(
        beast,
        "Hind",
        "cocoa",
        (0.48, -0.15, 0.95),
        (0.38, 0.25),
        patches=[(below(0.3), "flesh")],
        length=1.8,
        splay=0.15,
    )
    knots = [(0.65, 0.1, 2.2, 0.33), (1.35, 0.2, 1.55, 0.27), (1.3, 0.65, 0.62, 0.27)]
    arms(beast, "cocoa", knots, [(below(0.85), "flesh")])
    face = (
        ball((0.33, 0.8, 0.15), (0.47, 0.55, 0.52)).paired().blend(ball((0, 0.9, -0.45), (0.82, 0.75, 0.55)))
    )
    form = SKULL.blend(ball((0, 0.62, -0.42), (0.68, 0.6, 0.48)), 0.15)
    head = beast.head((0, 0.35, 3.2), 1.05, form, "cocoa", [(face, "flesh")])
    eyes(head, 23, 12, 0.25)
    lips = head.about((0, 0.62, -0.42))
    lips.spot(11, 36, 0.05, "umber")
    smile(lips, -6, 62, "umber")
    ears(head, (0.8, 0, 0), (1.65, 0.05, 0.15), 0.8, "flesh", "blush", facing=(0.1, 1, 0))
    for y in (0.3, -0.1):
        head.leaf((0, 0, 0.7), (0, y, 1.3), 0.3, "cocoa", thick=1, point=0.8)
    banana = [
        (-1.0, 0.9, 0.35, 0.06),
        (-1.4, 0.98, 0.5, 0.18),
        (-1.8, 1.05, 0.9, 0.18),
        (-1.85, 1.05, 1.45, 0.06),
    ]
    beast.part("L_ArmEnd").clay(limb(*banana), "yellow", 200)
