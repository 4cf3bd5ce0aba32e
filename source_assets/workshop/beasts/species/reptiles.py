"""Reptiles, living, lost and imagined."""

from dataclasses import replace

import numpy as np

from ...kit.figure import mixed
from ...kit.forms import ball, box, cutout, limb
from ...kit.space import AHEAD, UP, ease, spline
from ..beast import Beast, along
from ..bodies import ahead_of, arms, below, four_legged, four_legs, leg, ridge, upright
from ..faces import SKULL, eyes, muzzled, nostrils, smile, teeth, toothed_jaw
from ..part import toward


def cobra(beast: Beast) -> None:
    beast.gait = "slither"
    rise = [(0, 0.3, 0.5, 0.5), (0, 0.65, 1.1, 0.47), (0, 0.3, 2.0, 0.42), (0, 0.15, 3.0, 0.4)]
    hood = ball((0, 0.1, 2.75), (1.6, 0.3, 1.2)).blend(ball((0, 0.2, 2.0), (0.6, 0.28, 0.8)), 0.3)
    front = ball((0, 0.55, 2.65), (1.45, 0.48, 1.1))
    throat = limb(*((0, y + 0.3, z, 0.36) for _, y, z, _ in rise))
    body = beast.trunk(
        limb(*rise).blend(hood, 0.2),
        (0, 0.3, 0.5),
        (0, 0.2, 2.6),
        "teal",
        [(front, "amber"), (throat, "cream")],
        triangles=1200,
    )
    for place in np.linspace(0.25, 0.85, 6):
        body.about(spline(rise, place)[:3]).streak([(-45, 0), (0, -4), (45, 0)], 0.06, "tan")
    body.about((0.8, 0.1, 2.65)).spot(0, 0, (0.14, 0.26), "lagoon")
    coil = [
        (0, 0.3, 0.5, 0.5),
        (-0.7, -0.3, 0.48, 0.48),
        (-0.2, -1.1, 0.46, 0.46),
        (0.9, -0.8, 0.44, 0.44),
        (1.25, 0.3, 0.4, 0.4),
        (0.6, 1.3, 0.33, 0.33),
        (-0.5, 1.45, 0.26, 0.26),
        (-1.2, 1.2, 0.6, 0.16),
        (-1.4, 1.3, 1.15, 0.07),
    ]
    beast.tail_skin(coil[5:])
    tip = along(coil[5:], ["Tail1", "Tail2", "Tail3"])
    coils = beast.part(mixed("Hips", tip, lambda p: ease(p[:, 1] - p[:, 0], 1.2, 1.8))).clay(
        limb(*coil), "teal", 1000
    )
    for place in np.linspace(0.24, 0.8, 8):
        here, onward = spline(coil, [place, place + 0.01])[:, :3]
        coils.band(here, onward - here, 0.2, "lagoon", 110)
    head = beast.head(
        (0, 0.6, 3.5),
        0.72,
        ball((0, 0, 0), (1, 1, 0.8)).blend(ball((0, 0.7, -0.2), (0.72, 0.75, 0.48)), 0.3),
        "teal",
        [(below(-0.36), "cream")],
        triangles=700,
    )
    eyes(head, 38, 22, 0.36, "yellow", brow="lagoon", frown=14)
    snout = head.about((0, 0.7, -0.2))
    snout.spot(16, 14, 0.05, "pine")
    smile(snout, -12, 95)
    head.spike((0.36, 1.2, -0.35), -UP, 0.42, 0.1, "white")
    head.tube([(0, 1.2, -0.4, 0.07), (0, 1.7, -0.6, 0.06), (0, 2.0, -0.55, 0.06)], "red", 5)
    head.tube([(0.03, 2.0, -0.55, 0.055), (0.22, 2.3, -0.45, 0.03)], "red", 5)


def crocodile(beast: Beast) -> None:
    tail = [(0, -1.0, 0.9, 0.62), (0, -1.9, 0.8, 0.45), (0.1, -2.6, 1.1, 0.3), (0.2, -2.8, 1.9, 0.09)]
    body = four_legged(
        beast, "moss", (-0.8, 0.95, 0.68), (0.3, 1.0, 0.74), [(below(0.62), "lemon")], tail=tail
    )
    for name, y in (("Fore", 0.45), ("Hind", -0.85)):
        leg(beast, name, "moss", (0.68, y, 0.8), (0.33, 0.25), "claws", splay=0.25)
    ridge(body, [(0, 0.3, 1), (0, -1, 0.9)], (0.3, 0.36, 0.36, 0.32), "pine", 0.45)
    ridge(body, tail[1:], (0.36, 0.34, 0.3, 0.24), "pine")
    skull = ball((0, 0, 0), (0.9, 0.85, 0.62)).blend(ball((0.42, 0.05, 0.6), 0.4).paired(), 0.2)
    snout = (
        ball((0, 1.3, 0), (0.62, 1.25, 0.3))
        .blend(ball((0, 2.1, 0.02), (0.55, 0.45, 0.27)), 0.2)
        .blend(ball((0.22, 2.2, 0.26), 0.16).paired(), 0.15)
    )
    head = beast.head((0, 1.0, 1.7), 0.95, skull.blend(snout, 0.3), "moss", pitch=10)
    eyes(head.about((0.42, 0.05, 0.6)), 25, 14, 0.31, "yellow")
    head.about((0.22, 2.2, 0.26)).spot(15, 40, 0.07, "cocoa")
    teeth(head, [(0.53, 0.95, -0.12), (0.5, 1.6, -0.1), (0.44, 2.2, -0.1), (0.18, 2.42, -0.08)], 5, -0.3)
    lower = toothed_jaw(
        head, ball((0, 0.95, -0.58), (0.64, 1.45, 0.36), (-17, 0, 0)), "lemon", (0, 0, -0.25), 0.3
    )
    teeth(lower, [(0.5, 1.3, -0.66), (0.25, 2.1, -0.9)], 3, 0.24)


def triceratops(beast: Beast) -> None:
    beast.blow = "butt"
    tail = [(0, -1.3, 1.5, 0.75), (0.1, -2.2, 1.2, 0.45), (0.3, -3.0, 1.35, 0.1)]
    body = four_legged(
        beast, "teal", (-0.95, 1.55, 1.02), (0.2, 1.45, 0.95), [(below(0.85), "cream")], tail=tail
    )
    four_legs(beast, "teal", 0.62, (0.48, 0.38), "nails", haunch=0.62)
    for bearing, elevation in ((100, 38), (130, 30), (140, 52), (158, 20)):
        body.spot(bearing, elevation, 0.2, "lagoon")
    head, snout = muzzled(beast, (0, 1.35, 1.95), 0.92, "teal", (0.95, -0.35, 0.52), skull=SKULL, root=0.7)
    centre = np.array([0, -0.5, 0.65])
    frill = ball(centre, (1.6, 0.22, 1.5), (18, 0, 0))
    head.clay(frill, "amber", 420, [(ball(centre, 1.2), "coral")])
    for angle in np.radians(np.arange(0, 110, 26)):
        way = np.array([np.sin(angle) * 1.06, -0.31 * np.cos(angle), 0.95 * np.cos(angle)])
        head.spike(centre + way * 1.42, way, 0.38, 0.19, "ivory")
    eyes(head, 41, 10, 0.28, "amber")
    head.tube([(0.42, 0.45, 0.6, 0.22), (0.55, 1.05, 1.1, 0.16), (0.6, 1.55, 1.7, 0.04)], "ivory")
    head.spike((0, 1.12, 0.08), (0, 0.5, 1), 0.55, 0.22, "ivory")
    head.clay(limb((0, 1.2, -0.28, 0.34), (0, 1.5, -0.42, 0.22), (0, 1.58, -0.75, 0.06)), "amber", 160)
    smile(snout, -24, 100)


def tyrannosaur(beast: Beast) -> None:
    tail = [(0, -0.6, 1.7, 0.8), (0, -1.7, 1.45, 0.58), (0.3, -2.7, 1.7, 0.36), (0.6, -3.3, 2.5, 0.08)]
    belly = ball((0, 0.95, 1.75), (0.65, 0.8, 1.25))
    body = upright(beast, "olive", (-0.2, 1.8, 0.98), (0.4, 2.65, 0.72), [(belly, "cream")], tail=tail)
    beast.blow = "bite"
    ridge(
        body,
        [(0, 0.3, 2.6), (0, -0.3, 1.9), *(knot[:3] for knot in tail[1:3])],
        (0.3, 0.36, 0.36, 0.32, 0.3, 0.24),
        "coral",
    )
    for place in (0.15, 0.35, 0.55, 0.72):
        body.band(spline(tail, place)[:3], (0, 1, 0.1), 0.26, "pine", 85)
    for z in (2.2, 2.65):
        body.band((0, z * 0.6 - 1.25, z), (0, 0.6, 1), 0.26, "pine", 80)
    leg(beast, "Hind", "olive", (0.75, -0.25, 1.45), (0.5, 0.33), "claws", haunch=0.75, length=1.8)
    hand = arms(beast, "olive", [(0.6, 0.65, 2.5, 0.19), (0.8, 1.0, 2.25, 0.15), (0.75, 1.35, 2.35, 0.13)])
    for bearing in (-25, 25):
        hand.spike(hand.at(bearing, -10)[0], toward(bearing, -35), 0.22, 0.08, "ivory")
    brows = ball((0.48, 0.3, 0.62), 0.46).paired()
    skull = SKULL.blend(box((0, 1.0, -0.05), (1.4, 1.7, 0.85), 0.4), 0.3).blend(brows, 0.2)
    skull = skull.carve(below(-0.4).within(ahead_of(0.1)), 0.12)
    head = beast.head((0, 0.6, 3.65), 1.05, skull, "olive", pitch=5)
    eyes(head.about((0.48, 0.3, 0.62)), 36, 6, 0.3, "amber", lid="pine", frown=14)
    head.about((0, 1.3, 0)).spot(30, 25, 0.08, "pine")
    for y in (1.05, 1.3):
        head.band((0, y, 0), AHEAD, 0.15, "pine", 45)
    teeth(head, [(0.6, 0.6, -0.33), (0.56, 1.2, -0.33), (0.45, 1.55, -0.33), (0.16, 1.68, -0.33)], 5, -0.34)
    lower = toothed_jaw(
        head, ball((0, 0.6, -0.8), (0.72, 1.15, 0.5), (-22, 0, 0)), "cream", (0, -0.1, -0.42), 0.42
    )
    teeth(lower, [(0.55, 0.85, -0.84), (0.2, 1.48, -1.1)], 3, 0.25)


def mosasaur(beast: Beast) -> None:
    beast.gait = "swim"
    tail = [(0, -0.8, 1.1, 0.75), (0, -1.7, 0.95, 0.5), (0.1, -2.4, 1.4, 0.32), (0.15, -2.65, 2.1, 0.18)]
    belly = below(0.9).lifted(lambda p: 0.85 * ease(p[:, 1], -0.3, 1.3))
    body = four_legged(beast, "blue", (-0.6, 1.15, 0.8), (0.45, 1.55, 0.85), [(belly, "snow")], tail=tail)
    for y in (-1.3, -0.85, -0.4, 0.05):
        body.band((0, y, 1.2 + y * 0.2), (0, 1, 0.2), 0.22, "navy", 80)
    ridge(body, [(0, 0.3, 1.5), (0, -0.6, 1.15), (0, -1.6, 1)], (0.5, 0.62, 0.56, 0.46, 0.36), "coral")
    for tip in ((-0.2, -2.3, 3.3), (0.8, -3.5, 2.4)):
        beast.part("Tail3").alone().leaf(
            (0.12, -2.55, 1.75), tip, 0.85, "navy", (1, 0.6, 0), thick=0.55, point=0.6
        )
    for kind, root, tip, width in (
        ("Fin", (0.45, 0.55, 1.4), (2.0, 0.45, 0.05), 0.9),
        ("HindFin", (0.35, -0.75, 1.05), (1.55, -1.45, 0.1), 0.7),
    ):
        fin = beast.arm(root, np.add(root, tip) / 2, tip, kind)
        fin.leaf(root, tip, width, "navy", (0.6, 0.3, 1), point=0.35)
    skull = ball((0, 0, 0), (0.85, 0.95, 0.75)).blend(limb((0, 0.5, 0, 0.58), (0, 1.9, -0.1, 0.3)), 0.3)
    skull = skull.blend(ball((0.42, 0.25, 0.48), 0.44).paired(), 0.2)
    head = beast.head(
        (0, 1.15, 2.4), 1.02, skull.carve(below(-0.28).within(ahead_of(0.2)), 0.1), "blue", pitch=10
    )
    eyes(head.about((0.42, 0.25, 0.48)), 38, 10, 0.3, "yellow", lid="navy", frown=12)
    head.about((0, 1.75, -0.05)).spot(35, 45, 0.06, "navy")
    teeth(head, [(0.45, 0.75, -0.22), (0.32, 1.45, -0.22), (0.13, 2.02, -0.22)], 5, -0.3)
    lower = toothed_jaw(
        head, ball((0, 0.75, -0.68), (0.55, 1.35, 0.38), (-22, 0, 0)), "snow", (0, -0.1, -0.3), 0.4
    )
    teeth(lower, [(0.43, 0.9, -0.72), (0.15, 1.8, -1.08)], 4, 0.24)


def dragon(beast: Beast) -> None:
    neck = [(0, 0.5, 1.7, 0.7), (0, 0.85, 2.5, 0.5), (0, 0.9, 3.1, 0.46)]
    tail = [(0, -1.0, 1.3, 0.62), (0.2, -1.9, 0.8, 0.4), (0.8, -2.5, 0.8, 0.25), (1.2, -2.6, 1.4, 0.12)]
    bib = limb((0, 0.2, 0.6, 0.5), (0, 1.05, 1.5, 0.55), (0, 1.3, 2.7, 0.36))
    body = four_legged(
        beast, "crimson", (-0.7, 1.35, 0.8), (0.4, 1.5, 0.85), [(bib, "amber")], neck=neck, tail=tail
    )
    for y, z in ((0.45, 1.35), (0.5, 1.75), (0.7, 2.15)):
        body.about((0, y, z)).streak([(-30, 0), (0, -3), (30, 0)], 0.06, "rust")
    four_legs(beast, "crimson", 0.56, (0.4, 0.29), "claws", haunch=0.58)
    ridge(body, [(0, -0.2, 1.4), *(knot[:3] for knot in tail[:3])], (0.4, 0.4, 0.36, 0.3), "amber")
    beast.part("Tail3").alone().leaf(
        (1.15, -2.6, 1.25), (1.4, -2.6, 2.2), 0.72, "amber", (1, 1, 0), point=0.95
    )
    wing = beast.arm((0.5, -0.05, 2.1), (1.4, -0.45, 3.9), (2.9, -1.1, 4.2), "Wing").on_bone("R_Wing")
    wing = replace(wing, origin=(0.45, -0.1, 2.0), turn=(6, -2, -8), size=1.15)
    fingers = [(2.75, 2.35), (2.5, 1.1), (1.55, 0.35)]
    outline = [(0, 0), (0.95, 2.0), fingers[0], (2.2, 1.7), fingers[1], (1.75, 1.0), fingers[2], (0.85, 0.45)]
    wing.clay(cutout(outline, 0.16), "orange", 160)
    wing.tube([(0, 0, 0, 0.19), (0.95, 0, 2.0, 0.14)], "crimson", 6)
    for x, z in fingers:
        wing.tube([(0.95, 0, 2.0, 0.13), (x, 0, z, 0.08)], "crimson", 6)
    wing.spike((0.95, 0, 2.05), (-0.2, 0, 1), 0.4, 0.12, "ivory")
    head, snout = muzzled(
        beast,
        (0, 1.15, 3.55),
        0.98,
        "crimson",
        (1.15, -0.25, 0.52),
        [(below(-0.5), "amber")],
        skull=SKULL,
        root=0.62,
    )
    eyes(head, 38, 20, 0.31, "lime", brow="black", frown=16)
    nostrils(snout, 0.09, "black")
    head.spike((0.42, 1.35, -0.4), -UP, 0.34, 0.1, "white")
    head.tube([(0.45, -0.15, 0.65, 0.23), (0.6, -0.6, 1.2, 0.17), (0.55, -0.7, 1.8, 0.04)], "yellow")
    flame = limb((0, 1.55, -0.48, 0.1), (0, 2.3, -0.5, 0.36), (0, 2.75, -0.05, 0.25), (0, 2.8, 0.6, 0.04))
    flame = flame.blend(limb((0, 2.4, -0.55, 0.28), (0, 2.95, -0.6, 0.17), (0, 3.3, -0.25, 0.04)), 0.1)
    head.clay(flame, "lemon", 300, fade=("coral", lambda p: ease(p[:, 1] + p[:, 2] / 2, 1.6, 3.1)))
    for z in (0.35, -0.25):
        head.leaf((0.7, -0.2, 0), (1.5, -0.65, z), 0.45, "amber", point=0.9)
