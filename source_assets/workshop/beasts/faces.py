"""Eyes, muzzles, ears, beaks and jaws. All are drawn in a head's own space."""

from collections.abc import Sequence

import numpy as np

from ..kit.forms import Form, ball, beyond, limb
from ..kit.shells import bead, joined, lathe, zone
from ..kit.space import AHEAD, UP, Point, ease, spline, unit
from .beast import Beast
from .part import Part, Patches

SKULL = ball((0, 0, 0), (1, 0.95, 0.93))
CHEEKS = SKULL.blend(ball((0.42, 0.15, -0.34), (0.62, 0.62, 0.52)).paired(), 0.25)


def eyes(
    head: Part,
    bearing: float = 34,
    elevation: float = 15,
    size: float = 0.31,
    iris: str = "brown",
    *,
    lid: str | None = None,
    frown: float = 0,
    brow: str | None = None,
) -> None:
    """`frown` is the slant of the lids and brows, in degrees."""
    paints = head.paints
    centre, normal = head.at(bearing, elevation)
    facing = unit(normal * (1, 1, 0.6) + AHEAD * 0.25)
    coloured = zone(paints[iris], 36, 50, 1).airbrushed(paints["pupil"], lambda p: ease(p[:, 1], -0.7, 0.8))
    ball_of_eye = joined([zone(paints["eye_white"], -8, 36, 2), coloured, zone(paints["pupil"], 50, 90, 2)])
    rim = lathe([(1, -0.7), (1.1, -0.05), (0.8, 0.12)], paints["pupil"]).at((0, 0.05, 0))
    shells = [ball_of_eye.warped(lambda p: p + np.outer(p[:, 2], (0.17, 0, 0))), rim]
    if lid:
        cap = joined([zone(paints["pupil"], 22, 29, 1, 12), zone(paints[lid], 29, 90, 3, 12)])
        shells.append(cap.scaled(1.17).turned(pitch=-90).turned(yaw=-frown))
    shape = np.array([0.88, 1, 0.5]) * size
    head.figure.skeleton.pivot("Head", "Eyes", head.placed(centre * (0, 1, 1)))
    blinking = head.on_bone("Eyes")
    blinking.add(joined(shells).scaled(shape).planted(centre, facing, UP), 1)
    # One light makes both glints, so they sit on the same side of each eye.
    for side in (1, -1):
        spot = unit((-0.3 * side, 0.16 if lid else 0.3, 1))
        glint = bead((0.22, 0.21, 0.06), paints["eye_white"], 8).planted(spot, spot).at((0.16, 0, 0))
        glint = glint.scaled(shape).planted(centre, facing, UP)
        blinking.add(glint if side > 0 else glint.mirrored())
    if brow:
        rise = elevation + size * 72
        arch = [(bearing - 15, rise - frown / 3), (bearing, rise + 2), (bearing + 17, rise - 3 + frown / 3)]
        head.line(arch, brow, 0.06)


def blush(head: Part, bearing: float = 58, elevation: float = -14) -> None:
    head.spot(bearing, elevation, (0.17, 0.11), "blush")


def muzzled(
    beast: Beast,
    centre: Point,
    size: float,
    coat: str,
    muzzle: Point,
    patches: Patches = (),
    *,
    skull: Form = CHEEKS,
    pitch: float = 0,
    root: float = 0.55,
) -> tuple[Part, Part]:
    """A mammal's head, and the same about the end of its `muzzle`, which is y, z and a radius."""
    y, z, radius = muzzle
    form = skull.blend(limb((0, 0.35, z * 0.8, root), (0, y, z, radius)), 0.22)
    head = beast.head(centre, size, form, coat, patches, pitch=pitch)
    return head, head.about((0, y, z))


def button_nose(snout: Part, size: float = 0.17, colour: str = "black", *, grin: bool = True) -> None:
    """With the two curves of the lip below it."""
    snout.bead(snout.at(0, 28)[0], (size * 1.2, size * 0.85, size * 0.85), colour)
    snout.line([(0, 15), (0, -12)])
    snout.line([(0, -12), (28, -25), (60, -20), (86, 0)])
    if grin:
        snout.spot(0, -40, (0.17, 0.14), "mouth")
        snout.spot(0, -48, (0.11, 0.07), "tongue", 2)


def nostrils(snout: Part, size: float = 0.08, colour: str = "cocoa") -> None:
    """With a plain smile below them."""
    snout.spot(28, 24, (size, size * 1.25), colour)
    smile(snout, -22, colour=colour)


def smile(part: Part, elevation: float, spread: float = 85, colour: str = "pupil") -> None:
    part.line([(0, elevation), (spread / 2, elevation + 3), (spread, elevation + 16)], colour)


def whiskers(snout: Part, colour: str = "white", length: float = 0.75) -> None:
    root, _ = snout.at(65, 8)
    for rise in (0.2, -0.02, -0.24):
        snout.tube([(*root, 0.022), (*(root + np.array([1, 0.05, rise]) * length), 0.013)], colour, 4)


def buck_teeth(snout: Part, length: float, colour: str = "white") -> None:
    x, y, z = snout.at(0, -22)[0]
    snout.tile((x + length * 0.26, y - 0.02, z - length * 0.4), (length * 0.5, 0.1, length), colour)


def ears(
    head: Part,
    root: Point,
    tip: Point,
    width: float,
    coat: str,
    lining: str,
    point: float = 0,
    end: tuple[str, float] | None = None,
    facing: Point = (0.4, 1, 0),
) -> None:
    head.figure.skeleton.pivot("Head", "R_Ear", head.placed(root))
    thick = min(0.5, 0.3 / width)
    head.on_bone("R_Ear").leaf(
        root, tip, width, coat, facing, thick=thick, point=point, end=end, lining=lining
    )


def jaw(head: Part, hinge: Point) -> Part:
    head.figure.skeleton.pivot("Head", "Jaw", head.placed(hinge), AHEAD)
    return head.on_bone("Jaw")


def beak(head: Part, upper: Form, lower: Form, colour: str, patches: Patches = ()) -> Part:
    jaw(head, (0, 0.6, -0.25)).clay(lower, colour, 160, patches)
    return head.clay(upper, colour, 320, patches)


def toothed_jaw(head: Part, form: Form, colour: str, lip: Point, gape: float) -> Part:
    """The form is cut off by a plane through `lip` that falls by `gape` as it goes ahead."""
    above = beyond(lip, (0, gape, 1))
    part = jaw(head, lip)
    gums = form.grown(-0.1).carve(above.grown(-0.04), 0.06)
    part.clay(gums, "rose", 120, fade=("mouth", lambda points: ease(points[:, 1], 1.6, 0.6)))
    head.bead(np.add(lip, (0, 0.4, -0.05)), (0.45, 0.5, 0.3), "mouth", 8)
    return part.clay(form.carve(above, 0.1), colour, 320)


def teeth(part: Part, row: Sequence[Point], count: int, length: float) -> None:
    """Along a curve. They point up, or down if the length is negative."""
    for root in spline(row, np.linspace(0, 1, count)):
        part.spike(root, UP * np.sign(length), abs(length), abs(length) * 0.36, "white")
