"""Bongo's shape: a wedge of shoulders on small legs, with a boxer's headband and fists that reach the
floor.
"""

import numpy as np

from ..kit.face import Eye, Mouth, add_eyes
from ..kit.figure import Figure, bending, mixed
from ..kit.forms import ABOVE_GROUND, ball, box, limb, slab
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import bead, decal, drum, horn, stroke
from ..kit.skeleton import biped
from ..kit.space import AHEAD, ease

ARM = ((1.22, -0.05, 2.72), (1.62, -0.28, 1.98), (1.6, 0.25, 1.22), (1.6, 0.4, 0.1))
LEG = ((0.48, -0.25, 1.25), (0.56, 0.02, 0.78), (0.55, -0.25, 0.32), (0.58, 0.2, 0.15), (0.6, 0.6, 0.1))
SKULL = (0, 0.42, 3.42)
MOUTH = Mouth(centre=(0, 1.64, 2.76), radii=(0.86, 0.66, 0.115), smile=0.55)
EYE = Eye((0.37, 0.98, 3.52), 0.36, 0.9, turn=(4, -3, -12), gaze=(-0.14, 1, 0), iris=41, lid=46)
KNOT = (0, -0.52, 3.74)

TORSO = (
    ball((0, -0.05, 2.4), (1.28, 0.98, 0.95))
    .blend(ball((0, -0.1, 1.55), (0.92, 0.88, 0.75)), 0.5)
    .blend(ball((0, -0.2, 2.95), (0.85, 0.68, 0.55)), 0.4)
    .blend(ball((0.36, -0.62, 1.25), 0.45).paired(), 0.2)
)
CRANIUM = ball(SKULL, (1.1, 0.9, 0.84)).blend(ball((0, 0.3, 3.8), (0.68, 0.66, 0.52)), 0.4)
MUZZLE = ball((0, 1.05, 2.88), (0.8, 0.6, 0.48)).blend(ball((0, 1.4, 3.17), (0.3, 0.2, 0.14)), 0.14)
HEAD = CRANIUM.blend(ball((0.6, 0.5, 3.05), (0.55, 0.55, 0.46)).paired(), 0.3).blend(MUZZLE, 0.16)
SHOULDER = ball((1.3, -0.05, 2.72), (0.68, 0.7, 0.68))


def model(paints: Paints) -> Figure:
    figure = Figure(biped((0, -0.2, 1.35), (0, 0.25, 3.0), ARM, LEG))
    figure.skeleton.pivot("Head", "Jaw", (0, 0.6, 2.98), AHEAD)
    for add in (_torso, _head, _headband, _arms, _fists, _legs):
        add(figure, paints)
    add_eyes(figure, EYE, paints, paints["bongo_shade"], paints["bongo_skin"] ** 1.7)
    return figure


def _torso(figure: Figure, paints: Paints) -> None:
    skin = bending(figure.skeleton, ["Pelvis", "Spine01", "Spine02"], 0.4)
    around = TORSO.blend(HEAD).blend(SHOULDER.paired())
    saddle = ball((0, -1.0, 2.35), (0.8, 0.6, 0.5)).blend(ball((0, -1.0, 1.9), (0.42, 0.6, 0.5)), 0.4)
    coat = sculpt(
        TORSO, 900, paints["bongo_fur"], [(saddle, (paints["bongo_skin"] + paints["bongo_fur"]) / 2)]
    )
    figure.add(skin, coat.shaded(around))
    pectoral = TORSO.grown(0.1).within(box((0.43, 1, 2.3), (0.86, 1.5, 0.74), 0.3), 0.2)
    tummy = TORSO.grown(0.06).within(ball((0, 0.75, 1.6), (0.6, 0.7, 0.58)), 0.14)
    figure.add_pair(skin, sculpt(pectoral, 220, paints["bongo_skin"], sunk_in=TORSO).shaded(around, 0.6))
    figure.add(
        skin, sculpt(tummy, 220, paints["bongo_skin"], sunk_in=TORSO).shaded(TORSO.blend(pectoral.paired()))
    )


def _head(figure: Figure, paints: Paints) -> None:
    carved = HEAD.carve(MOUTH.cavity(), 0.1)
    mask = ball((0.37, 1.1, 3.47), (0.5, 0.62, 0.48)).paired().blend(MUZZLE.grown(0.05), 0.2)
    patches = [(mask, paints["bongo_skin"]), (HEAD.grown(-0.055), paints["mouth"])]
    head = sculpt(carved, 1900, paints["bongo_fur"], patches, sunk_in=TORSO.grown(-0.25))
    figure.add(MOUTH.skin(), head.shaded(carved, 0.8))
    ear = ball((1.16, 0.5, 3.42), (0.28, 0.15, 0.3), (0, 0, 12))
    hollow = ball((1.18, 0.66, 3.42), (0.17, 0.12, 0.19))
    figure.add_pair(
        "Head",
        sculpt(ear.carve(hollow, 0.08), 150, paints["bongo_skin"]).shaded(ear.blend(CRANIUM)),
        decal(HEAD, (0.11, 1.3, 3.15), (0.15, 1, 0.3), (0.07, 0.05), paints["bongo_shade"] * 0.25),
    )
    quiff = limb((0, 0.3, 4.15, 0.26), (0, 0.4, 4.42, 0.19), (0, 0.72, 4.54, 0.06)).blend(
        limb((0.12, 0.1, 4.15, 0.2), (0.24, 0.08, 4.38, 0.14), (0.42, 0.24, 4.48, 0.05)).paired(), 0.08
    )
    figure.add(
        "Head", sculpt(quiff, 260, paints["bongo_fur"], sunk_in=CRANIUM).shaded(quiff.blend(CRANIUM), 0.5)
    )
    figure.skeleton.pivot("Head", "R_Brow", (0.38, 1.15, 3.85))
    brow = [(0.16, 1.23, 3.85, 0.095), (0.43, 1.17, 3.93, 0.115), (0.74, 0.98, 3.85, 0.075)]
    figure.add_pair("R_Brow", stroke(brow, paints["bongo_shade"] * 0.45))
    tusk = horn(0.2, 0.095, paints["eye_white"], 8, blunt=0.4)
    figure.add_pair(
        "Jaw",
        tusk.planted(MOUTH.lip(HEAD, 42, 0.1, -0.08), (0.1, 0.15, 1)),
        bead((0.2, 0.28, 0.08), paints["tongue"], 10).at((0.09, 1.22, 2.67)),
    )


def _headband(figure: Figure, paints: Paints) -> None:
    band = CRANIUM.grown(0.06).within(slab((0, 0.35, 3.95), (0, -0.22, 1), 0.28), 0.07)
    figure.add("Head", sculpt(band, 420, paints["bongo_band"], sunk_in=CRANIUM))
    figure.add("Head", bead((0.2, 0.16, 0.17), paints["bongo_band"]).at(KNOT))
    figure.skeleton.chain("Head", ["R_Ribbon"], [KNOT, np.add(KNOT, (0.45, -0.6, 0))])
    ribbon = stroke([(0, 0, 0, 0.07), (0, 0.05, 0.4, 0.19), (0, -0.04, 0.8, 0.1)], paints["bongo_band"], 6)
    figure.add_pair("R_Ribbon", ribbon.scaled((1, 0.4, 1)).planted(KNOT, (0.7, -0.75, 0), (0, -0.5, 1)))


def _arms(figure: Figure, paints: Paints) -> None:
    _, elbow, wrist, _ = ARM
    arm = SHOULDER.blend(limb((1.35, -0.08, 2.6, 0.5), (*elbow, 0.43)), 0.2).blend(
        limb((*elbow, 0.42), (1.62, 0.02, 1.62, 0.53), (*wrist, 0.42)), 0.15
    )
    skin = bending(figure.skeleton, ["R_Upperarm", "R_Forearm"], 0.3)
    figure.add_pair(skin, sculpt(arm, 640, paints["bongo_fur"]).shaded(arm.blend(TORSO), 0.7))
    cuff = drum((0.57, 0.6), 0.36, 0.1, paints["bongo_band"])
    figure.add_pair("R_Forearm", cuff.planted((1.6, 0.28, 1.12), (0, -0.45, 1)))


def _fists(figure: Figure, paints: Paints) -> None:
    fist = box((1.62, 0.34, 0.7), (1.2, 1.06, 1.04), 0.46)
    fingers = limb((1.22, 0.3, 0.9, 0.25), (0.98, 0.42, 0.66, 0.22), (1.02, 0.34, 0.36, 0.19))
    for offset, proud in ((-0.37, 0), (0, 0.07), (0.37, 0)):
        fingers = fingers.blend(
            box((1.64 + offset, 0.42 + proud / 2, 0.39), (0.47, 1.06 + proud, 0.78), 0.235), 0.03
        )
    fist = fist.blend(fingers, 0.12)
    figure.add_pair("R_Hand", sculpt(fist, 1000, paints["bongo_skin"]).shaded(fist, 1.5))


def _legs(figure: Figure, paints: Paints) -> None:
    leg = limb((*LEG[0], 0.46), (*LEG[1], 0.39), (0.55, -0.2, 0.45, 0.32))
    foot = ball((0.56, -0.02, 0.16), (0.38, 0.52, 0.26))
    for toe in ((0.33, 0.36, 0.13), (0.58, 0.45, 0.13), (0.8, 0.35, 0.13)):
        foot = foot.blend(ball(toe, (0.14, 0.18, 0.15)), 0.06)
    foot = foot.within(ABOVE_GROUND, 0.08)
    skin = mixed(
        bending(figure.skeleton, ["R_Thigh", "R_Calf"], 0.25), "R_Foot", lambda p: ease(p[:, 2], 0.5, 0.2)
    )
    figure.add_pair(skin, sculpt(leg, 260, paints["bongo_fur"]).shaded(leg.blend(TORSO)))
    figure.add_pair("R_Foot", sculpt(foot, 260, paints["bongo_skin"]).shaded(foot.blend(leg), 0.7))
