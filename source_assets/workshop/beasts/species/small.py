"""Rodents, the rabbit and the meerkat."""

from dataclasses import replace

import numpy as np

from ...kit.forms import ball, beyond, box, limb
from ...kit.space import UP, ease
from ..beast import Beast
from ..bodies import ahead_of, arms, below, four_legged, leg, upright
from ..faces import blush, buck_teeth, button_nose, ears, eyes, muzzled, whiskers
from ..part import Part


def mouse(beast: Beast) -> None:
    upright(
        beast, "dove", (0, 0.95, 0.78), (0.05, 1.5, 0.55), [(ball((0, 0.7, 1.0), (0.5, 0.5, 0.65)), "white")]
    )
    leg(beast, "Hind", "dove", (0.45, 0, 0.65), (0.3, 0.17), patches=[(below(0.26), "pink")], length=2.3)
    arms(
        beast,
        "dove",
        [(0.42, 0.1, 1.6, 0.18), (0.62, 0.45, 1.3, 0.14), (0.46, 0.85, 1.25, 0.13)],
        [(ahead_of(0.68), "pink")],
    )
    curve = [
        (0, -0.6, 0.5, 0.11),
        (0.3, -1.4, 0.35, 0.1),
        (0.6, -1.9, 0.9, 0.09),
        (0.6, -1.65, 1.55, 0.07),
        (0.7, -2.0, 2.0, 0.05),
    ]
    beast.tail(curve, "pink")
    head, snout = muzzled(beast, (0, 0.2, 2.45), 0.88, "dove", (1.2, -0.28, 0.24))
    eyes(head, size=0.33, iris="cocoa")
    button_nose(snout, 0.16, "rose", grin=False)
    whiskers(snout, "charcoal")
    blush(head)
    ears(head, (0.45, -0.15, 0.4), (1.6, -0.2, 1.7), 1.6, "dove", "pink", facing=(0.2, 1, 0))
    wedge = box((0, 0.95, 1.2), (0.9, 0.6, 0.75), 0.08).within(beyond((0, 1, 1.35), (-0.45, 0, -1)), 0.08)
    cheese = _held(beast).clay(wedge, "yellow", 140).about((0, 0.95, 1.1))
    for bearing, elevation, radius in ((-30, 20, 0.12), (15, -20, 0.1), (35, 5, 0.06)):
        cheese.spot(bearing, elevation, radius, "amber")


def rabbit(beast: Beast) -> None:
    beast.gait, beast.blow = "bound", "maul"
    four_legged(
        beast,
        "sand",
        (-0.6, 1.05, 0.9),
        (0.35, 1.2, 0.66),
        [(ball((0, 1.0, 1.1), (0.45, 0.5, 0.7)), "white")],
    )
    socks = [(below(0.32), "white")]
    leg(beast, "Fore", "sand", (0.32, 0.55, 1.0), (0.24, 0.19), patches=socks)
    leg(beast, "Hind", "sand", (0.68, -0.6, 0.85), (0.4, 0.25), patches=socks, haunch=0.62, length=2.3)
    beast.tail([(0, -1.55, 1.25, 0.4), (0, -1.7, 1.4, 0.44)], "white", triangles=200)
    lips = ball((0, 0.95, -0.45), (0.58, 0.55, 0.45))
    head, snout = muzzled(beast, (0, 0.65, 2.25), 0.9, "sand", (0.72, -0.3, 0.42), [(lips, "white")])
    eyes(head, size=0.32)
    button_nose(snout, 0.13, "rose", grin=False)
    buck_teeth(snout, 0.32)
    blush(head)
    ears(head, (0.3, -0.1, 0.55), (0.8, -0.35, 3.0), 0.8, "sand", "pink", -0.2)


def squirrel(beast: Beast) -> None:
    upright(
        beast, "rust", (0, 0.95, 0.75), (0.1, 1.55, 0.55), [(ball((0, 0.7, 1.15), (0.48, 0.5, 0.8)), "cream")]
    )
    beast.gait = "bound"
    leg(beast, "Hind", "rust", (0.52, 0, 0.7), (0.3, 0.19), haunch=0.48, length=2.2)
    arms(beast, "rust", [(0.42, 0.15, 1.65, 0.2), (0.6, 0.5, 1.35, 0.16), (0.38, 0.9, 1.35, 0.14)])
    curve = [
        (0, -0.5, 0.6, 0.28),
        (0.1, -1.3, 1.1, 0.52),
        (0.2, -1.4, 2.3, 0.68),
        (0.3, -1.75, 3.3, 0.68),
        (0.5, -2.65, 3.35, 0.52),
        (0.7, -2.95, 2.65, 0.36),
        (0.7, -2.6, 2.35, 0.2),
    ]
    beast.part(beast.tail_skin(curve)).clay(
        limb(*curve), "rust", 700, fade=("amber", lambda p: 0.7 * ease(p[:, 2] - p[:, 1], 3, 6))
    )
    lips = ball((0, 0.8, -0.65), (0.85, 0.75, 0.5))
    head, snout = muzzled(beast, (0, 0.35, 2.45), 0.82, "rust", (0.85, -0.28, 0.36), [(lips, "cream")])
    eyes(head, size=0.33)
    button_nose(snout, 0.13, "cocoa", grin=False)
    buck_teeth(snout, 0.24)
    ears(head, (0.5, -0.1, 0.5), (0.72, -0.15, 1.75), 0.56, "rust", "cream", 0.9, ("umber", 0.3))
    acorn = _held(beast)
    acorn.leaf((0, 1.05, 1.62), (0, 1.1, 0.8), 0.64, "tawny", thick=1)
    acorn.bead((0, 1.05, 1.53), (0.38, 0.38, 0.22), "umber")


def meerkat(beast: Beast) -> None:
    body = upright(
        beast, "sand", (0, 1.15, 0.62), (0, 2.7, 0.42), [(ball((0, 0.55, 1.7), (0.36, 0.42, 1.15)), "cream")]
    )
    for z in (1.2, 1.55, 1.9, 2.25):
        body.band((0, 0, z), UP, 0.13, "caramel", 105)
    leg(beast, "Hind", "sand", (0.38, 0, 0.85), (0.3, 0.17), patches=[(below(0.22), "umber")], length=2.2)
    arms(
        beast,
        "sand",
        [(0.36, 0.05, 2.6, 0.17), (0.42, 0.55, 2.35, 0.14), (0.24, 0.76, 1.95, 0.12)],
        [(below(2.1), "umber")],
    )
    beast.tail(
        [(0, -0.4, 0.8, 0.2), (0.2, -1.1, 0.3, 0.16), (0.5, -1.8, 0.35, 0.12), (0.7, -2.2, 0.7, 0.06)],
        "sand",
        [(ahead_of(-1.75).inverted(), "cocoa")],
    )
    mask = ball((0.55, 0.75, 0.17), (0.48, 0.55, 0.46)).paired()
    head, snout = muzzled(
        beast,
        (0, 0.1, 3.55),
        0.76,
        "sand",
        (1.2, -0.22, 0.24),
        [(below(-0.36), "cream"), (mask, "cocoa")],
        skull=ball((0, 0, 0), (1.05, 0.95, 0.86)),
        root=0.46,
        pitch=5,
    )
    eyes(head, 35, 13, 0.29, "caramel")
    button_nose(snout, 0.15, grin=False)
    ears(head, (0.85, -0.2, 0), (1.42, -0.2, 0.15), 0.55, "cocoa", "umber", facing=(0.1, 1, 0))


def marmot(beast: Beast) -> None:
    upright(
        beast,
        "taupe",
        (0, 1.25, 1.22),
        (0.05, 2.1, 0.92),
        [(ball((0, 1.0, 1.35), (0.85, 0.75, 1.05)), "tawny")],
    )
    beast.gait = "waddle"
    leg(beast, "Hind", "taupe", (0.7, 0.25, 0.75), (0.42, 0.26), patches=[(below(0.3), "cocoa")], length=2)
    arms(
        beast,
        "taupe",
        [(0.75, 0.25, 2.2, 0.28), (0.9, 0.8, 1.85, 0.23), (0.5, 1.2, 1.85, 0.18)],
        [(ahead_of(1.05), "cocoa")],
    )
    beast.tail(
        [(0, -1, 0.5, 0.22), (0.3, -1.6, 0.4, 0.3), (0.6, -2.1, 0.65, 0.22)],
        "taupe",
        [(ahead_of(-1.7).inverted(), "cocoa")],
    )
    jowls = ball((0, 0, -0.05), (0.95, 0.92, 0.8)).blend(ball((0.5, 0.25, -0.42), 0.58).paired(), 0.25)
    lips = ball((0, 1.0, -0.4), (0.6, 0.55, 0.5))
    head, snout = muzzled(
        beast, (0, 0.2, 3.1), 0.92, "taupe", (0.8, -0.22, 0.44), [(lips, "cream")], skull=jowls
    )
    eyes(head, 37, 17, 0.26)
    button_nose(snout, 0.17, grin=False)
    buck_teeth(snout, 0.4)
    ears(head, (0.65, -0.2, 0.3), (1.0, -0.2, 0.78), 0.42, "umber", "cocoa")
    flower, heart = replace(_held(beast).alone(), origin=(-1.15, 1.5, 2.6), turn=(0, 0, -35)), np.zeros(3)
    _held(beast).tube([(-0.4, 1.25, 1.6, 0.05), (-0.65, 1.4, 2.1, 0.05), (-1.15, 1.42, 2.6, 0.05)], "moss", 5)
    flower.bead(heart, 0.16, "yellow", 8)
    for angle in np.radians(range(0, 360, 60)):
        flower.leaf(heart, (0.52 * np.sin(angle), 0, 0.52 * np.cos(angle)), 0.28, "violet", point=-0.3)


def lemming(beast: Beast) -> None:
    bib, cape = ball((0, 0.85, 0.95), (0.8, 0.75, 0.9)), ball((0, -0.45, 2.1), (1.25, 0.95, 0.75))
    upright(beast, "amber", (-0.15, 1.15, 1.1), (0.05, 1.5, 0.98), [(bib, "cream"), (cape, "black")])
    beast.gait = "bound"
    leg(beast, "Hind", "amber", (0.65, 0.15, 0.65), (0.3, 0.19), patches=[(below(0.28), "pink")], length=2.4)
    arms(
        beast,
        "amber",
        [(0.75, 0.45, 1.5, 0.22), (0.75, 0.9, 1.25, 0.17), (0.45, 1.2, 1.25, 0.14)],
        [(ahead_of(1.08), "pink")],
    )
    beast.tail([(0, -1.1, 0.6, 0.2), (0, -1.55, 0.7, 0.14)], "cream")
    cap = ball((0, 0.1, 0.85), (0.85, 1.1, 0.58)).blend(ball((0, 1, 0.3), (0.15, 0.5, 0.5)), 0.2)
    head, snout = muzzled(
        beast, (0, 0.35, 2.2), 1.0, "amber", (0.75, -0.22, 0.36), [(below(-0.3), "cream"), (cap, "black")]
    )
    eyes(head, 35, 11, 0.27, "cocoa")
    button_nose(snout, 0.12, "rose", grin=False)
    buck_teeth(snout, 0.2)
    blush(head, 58, -19)
    for z in (-0.2, -0.6):
        head.leaf((0.6, 0, -0.35), (1.35, -0.15, z), 0.5, "cream", point=0.9, thick=0.7)
    ears(head, (0.62, -0.15, 0.5), (0.88, -0.15, 0.95), 0.42, "amber", "pink")
    sprig = _held(beast).alone()
    sprig.tube([(0.3, 1.25, 1.1, 0.05), (-0.6, 1.35, 1.35, 0.05), (-1.25, 1.4, 2.0, 0.05)], "moss", 5)
    sprig.leaf((-1.2, 1.4, 1.9), (-1.3, 1.4, 2.7), 0.42, "green", (0.6, 1, 0))
    for centre in ((-0.85, 1.5, 1.42), (-1.15, 1.5, 1.72), (-1.22, 1.55, 1.35)):
        sprig.bead(centre, 0.22, "blue")


def beaver(beast: Beast) -> None:
    four_legged(beast, "caramel", (-0.55, 1.2, 1.0), (0.4, 1.3, 0.8), [(ball((0, 1.1, 1.0), 0.6), "sand")])
    for name, y in (("Fore", 0.6), ("Hind", -0.7)):
        leg(
            beast,
            name,
            "caramel",
            (0.58, y, 0.85),
            (0.36, 0.23),
            patches=[(below(0.26), "cocoa")],
            length=1.7,
        )
    skin = beast.tail_skin([(0, -1.3, 1.0, 0.2), (0, -2.3, 3.0, 0.2)])
    place = replace(beast.part(skin).alone(), origin=(0, -1.35, 1.1), turn=(24, 0, -28))
    paddle = place.clay(
        ball((0, 0, 1.5), (0.8, 0.2, 1.25)).blend(limb((0, 0, 0, 0.28), (0, 0, 0.6, 0.2)), 0.2), "cocoa", 320
    )
    for z in (1.05, 1.55, 2.05):
        for lean in (0.7, -0.7):
            ends = np.array([(x, 0.2, z + x * lean) for x in np.linspace(-0.52, 0.52, 3)])
            for side in (1, -1):
                paddle.tube([(*point, 0.035) for point in paddle.form.snap(ends * (1, side, 1))], "taupe", 4)
    head, snout = muzzled(
        beast,
        (0, 0.95, 2.15),
        0.95,
        "caramel",
        (0.78, -0.25, 0.48),
        [(ball((0, 1.0, -0.42), (0.7, 0.6, 0.48)), "sand")],
    )
    eyes(head, 34, 21, 0.26)
    button_nose(snout, 0.23, grin=False)
    buck_teeth(snout, 0.5, "white")
    whiskers(snout, "cocoa", 0.6)
    ears(head, (0.6, -0.2, 0.5), (0.9, -0.2, 1.0), 0.45, "umber", "cocoa")


def _held(beast: Beast) -> Part:
    """For what it carries against its chest."""
    beast.has_full_hands, beast.blow = True, "bite"
    return beast.part("Chest")
