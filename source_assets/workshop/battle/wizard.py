"""A small wizard with a big head: robe, boots, pointed hat and a wand that lacks its tip."""

import numpy as np

from ..kit.face import Eye, Mouth, add_eyes
from ..kit.figure import Figure, bending
from ..kit.forms import ABOVE_GROUND, ball, beyond, limb, slab
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import bead, block, decal, drum, lathe, ring, stroke
from ..kit.skeleton import biped
from ..kit.space import AHEAD, UP, Array, unit

ARM = ((0.56, 0, 2.0), (1.0, -0.08, 1.7), (1.3, 0.28, 1.48), (1.4, 0.55, 1.4))
LEG = ((0.36, 0, 1.1), (0.39, 0.14, 0.68), (0.42, 0, 0.28), (0.44, 0.35, 0.12), (0.47, 0.75, 0.1))
FIST = np.array([1.4, 0.5, 1.42])
WAND = unit((0.22, 0.3, 1))
WAND_TIP = FIST + 1.25 * WAND
SKULL = (0, 0.05, 3.05)
BRIM, HAT_UP = np.array([0, -0.06, 3.72]), unit((0, -0.26, 1))
MOUTH = Mouth(centre=(0, 1.06, 2.56), radii=(0.46, 0.42, 0.095), smile=0.8)
EYE = Eye((0.41, 0.7, 3.14), 0.35, 0.86, turn=(2, 0, -17), gaze=(-0.2, 1, 0), iris=42, lid=56)

HEAD = ball(SKULL, (1.06, 0.94, 0.92)).blend(ball((0.45, 0.3, 2.72), (0.58, 0.6, 0.48)).paired(), 0.3)
GOWN = limb((0, 0, 1.95, 0.56), (0, 0, 0.5, 1.02))
ROBE = GOWN.within(beyond((0, 0, 0.52), UP), 0.16)


def wizard(paints: Paints, cloth: Array, iris: Array, hat_leans: int) -> Figure:
    """`hat_leans` is 1 to its right, or -1."""
    figure = Figure(biped((0, 0, 1.15), (0, 0.03, 2.3), ARM, LEG))
    figure.skeleton.pivot("Head", "Jaw", (0, 0.2, 2.75), AHEAD)
    _robe(figure, paints, cloth)
    _arms(figure, paints, cloth)
    _boots(figure, paints)
    _head(figure, paints)
    _hat(figure, paints, cloth, hat_leans)
    add_eyes(figure, EYE, paints, iris, paints["wizard_skin"] ** 1.25)
    figure.skeleton.pivot("R_Hand", "Wand", WAND_TIP)
    shaft = stroke([(*(FIST - 0.4 * WAND), 0.085), (*WAND_TIP, 0.06)], paints["wizard_leather"], 2)
    figure.add(
        "R_Hand", shaft, ring(0.1, 0.06, paints["wizard_trim"], 10).planted(WAND_TIP - 0.12 * WAND, WAND)
    )
    return figure


def brows(figure: Figure, colour: Array, thickness: float) -> None:
    figure.skeleton.pivot("Head", "R_Brow", (0.42, 0.85, 3.55))
    knots = [(0.2, 0.88, 3.52, 0.8), (0.44, 0.82, 3.59, 1), (0.7, 0.68, 3.52, 0.6)]
    figure.add_pair("R_Brow", stroke([(*knot[:3], knot[3] * thickness) for knot in knots], colour))


def _robe(figure: Figure, paints: Paints, cloth: Array) -> None:
    skin, trim = bending(figure.skeleton, ["Pelvis", "Spine01", "Spine02"], 0.35), paints["wizard_trim"]
    figure.add(skin, sculpt(ROBE, 700, cloth, sunk_in=HEAD).shaded(ROBE.blend(HEAD), 0.8))
    figure.add(
        skin,
        ring(1.0, 0.11, trim, 24).at((0, 0, 0.6)),
        drum((0.91, 0.83), 0.24, 0.05, paints["wizard_leather"], 20).at((0, 0, 1.22)),
        block((0.4, 0.14, 0.34), 0.06, trim, 2).turned(pitch=16).at((0, 0.86, 1.34)),
        block((0.17, 0.14, 0.13), 0.03, paints["wizard_leather"], 1).turned(pitch=16).at((0, 0.88, 1.345)),
        ring(0.56, 0.15, trim, 18).at((0, 0.02, 2.16)),
        bead(0.075, trim, 8).at((0, 0.66, 1.76)),
    )


def _arms(figure: Figure, paints: Paints, cloth: Array) -> None:
    shoulder, elbow, wrist, _ = ARM
    along = unit(np.subtract(wrist, elbow))
    sleeve = limb((*shoulder, 0.26), (*elbow, 0.27), (*wrist, 0.36)).within(beyond(wrist, -along), 0.08)
    skin = bending(figure.skeleton, ["R_Upperarm", "R_Forearm"], 0.22)
    figure.add_pair(skin, sculpt(sleeve, 300, cloth).shaded(sleeve.blend(ROBE), 0.6))
    figure.add_pair(
        "R_Forearm", ring(0.3, 0.085, paints["wizard_trim"], 14).planted(wrist - 0.04 * along, along, UP)
    )
    hand = ball(FIST, (0.25, 0.27, 0.25)).blend(ball(np.add(FIST, (-0.17, 0.08, 0.15)), 0.12), 0.08)
    figure.add_pair("R_Hand", sculpt(hand, 170, paints["wizard_skin"]).shaded(hand.blend(sleeve), 0.6))


def _boots(figure: Figure, paints: Paints) -> None:
    foot = ball((0.44, 0.2, 0.15), (0.34, 0.55, 0.3)).blend(limb((*LEG[1], 0.22), (*LEG[2], 0.26)), 0.15)
    toe = limb((0.46, 0.55, 0.16, 0.17), (0.48, 0.86, 0.14, 0.11), (0.49, 1.05, 0.24, 0.06))
    boot = foot.blend(toe, 0.12).within(ABOVE_GROUND, 0.08)
    figure.add_pair("R_Foot", sculpt(boot, 300, paints["wizard_leather"]).shaded(boot.blend(ROBE), 0.5))
    figure.add_pair("R_Foot", bead(0.09, paints["wizard_trim"], 8).at((0.49, 1.09, 0.29)))


def _head(figure: Figure, paints: Paints) -> None:
    carved = HEAD.carve(MOUTH.cavity(), 0.07)
    under_hat = beyond(BRIM + 0.05 * HAT_UP, HAT_UP)
    head = sculpt(carved, 1500, paints["wizard_skin"], [(HEAD.grown(-0.04), paints["mouth"])], under_hat)
    figure.add(MOUTH.skin(), head.shaded(carved, 0.6))
    figure.add_pair(
        "Head", bead((0.14, 0.17, 0.22), paints["wizard_skin"] ** 1.15, 10).at((1.07, 0.12, 2.95))
    )
    figure.add_pair(MOUTH.skin(), decal(HEAD, (0.3, 0.3, 2.78), (0.8, 0.8, 0), (0.17, 0.11), paints["blush"]))
    figure.add("Jaw", bead((0.2, 0.16, 0.06), paints["tongue"], 10).at((0, 0.76, 2.5)))


def _hat(figure: Figure, paints: Paints, cloth: Array, leans: int) -> None:
    knots = [(0, -0.05, 3.7, 0.9), (0, -0.28, 4.5, 0.58), (0.1, -0.45, 5.1, 0.34), (0.5, -0.55, 5.42, 0.19)]
    knots = [(x * leans, y, z, radius) for x, y, z, radius in [*knots, (0.95, -0.5, 5.2, 0.08)]]
    figure.skeleton.chain("Head", ["Hat", "HatTip"], [BRIM, knots[1][:3], knots[3][:3]])
    cone = limb(*knots).within(beyond(BRIM, HAT_UP), 0.05)
    skin = bending(figure.skeleton, ["Hat", "HatTip"], 0.5)
    figure.add(skin, sculpt(cone, 620, cloth).shaded(cone, 0.6))
    figure.add("HatTip", bead(0.19, paints["wizard_trim"], 10).at((1.02 * leans, -0.5, 5.08)))
    band = cone.grown(0.05).within(slab(BRIM + 0.22 * HAT_UP, HAT_UP, 0.3), 0.06)
    figure.add("Hat", sculpt(band, 260, paints["wizard_trim"], sunk_in=cone))
    rows = [(0, -0.07), (1.2, -0.07), (1.52, -0.03), (1.6, 0.05), (1.52, 0.11), (1.2, 0.06), (0, 0.1)]
    brim = lathe(rows, cloth, 40).warped(
        lambda p: p + np.outer(0.06 * p[:, 1] ** 2 - 0.07 * p[:, 0] ** 2, UP)
    )
    figure.add("Hat", brim.planted(BRIM, HAT_UP))
