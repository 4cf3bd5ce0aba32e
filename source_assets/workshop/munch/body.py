"""Munch's shape: a big grinning head on a pear, with the tail curled round to fit the streets."""

import numpy as np

from ..kit.face import Eye, Mouth, add_eyes
from ..kit.figure import Figure, bending, mixed, pinned
from ..kit.forms import ABOVE_GROUND, ball, limb, slab
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, bead, decal, horn, stroke
from ..kit.skeleton import biped
from ..kit.space import AHEAD, UP, Array, axes, ease, spline, unit

ARM = ((0.82, 0.2, 2.72), (1.32, 0.22, 2.36), (1.5, 0.68, 2.2), (1.55, 1.1, 2.16))
LEG = ((0.74, 0, 1.45), (0.84, 0.24, 0.92), (0.88, -0.02, 0.42), (0.93, 0.6, 0.2), (0.98, 1.2, 0.12))
TAIL = (
    (0, -0.45, 1.42, 0.8),
    (0.04, -1.15, 1.0, 0.6),
    (0.46, -1.62, 0.8, 0.46),
    (1.1, -1.68, 0.86, 0.35),
    (1.62, -1.38, 1.16, 0.24),
    (1.88, -1.0, 1.7, 0.11),
)
TAIL_BONES = [f"Tail{number:02}" for number in range(1, len(TAIL))]
SKULL = (0, 0.12, 4.18)
MOUTH = Mouth(centre=(0, 1.72, 3.46), radii=(1.5, 1.15, 0.17), smile=0.36)
EYE = Eye((0.58, 0.7, 4.64), 0.52, 0.86, turn=(8, -3, -19), gaze=(-0.22, 1, 0), iris=40, lid=48)

TORSO = ball((0, 0.02, 1.8), (1.26, 1.14, 1.15)).blend(ball((0, 0.02, 2.75), (0.88, 0.8, 0.9)), 0.6)
TRUNK = TORSO.blend(limb(*TAIL), 0.4)
HEAD = (
    ball(SKULL, (1.27, 1.08, 1.06))
    .blend(ball((0.7, 0.34, 3.72), (0.68, 0.68, 0.58)).paired(), 0.35)
    .blend(ball((0, 1.12, 3.88), (1.0, 0.78, 0.6)), 0.28)
    .blend(ball((0, 0.78, 3.36), (0.95, 0.9, 0.46)), 0.3)
    .blend(ball((0.56, 0.46, 4.68), (0.53, 0.54, 0.57)).paired(), 0.22)
    .blend(ball((0.36, 1.5, 4.22), 0.21).paired(), 0.22)
)
HAUNCH = ball((0.82, 0.03, 1.2), (0.56, 0.68, 0.68))


def model(paints: Paints) -> Figure:
    figure = Figure(biped((0, 0, 1.5), (0, 0.1, 3.35), ARM, LEG))
    figure.skeleton.chain("Pelvis", TAIL_BONES, [knot[:3] for knot in TAIL])
    figure.skeleton.pivot("Head", "Jaw", (0, 0.2, 3.7), AHEAD)
    for add in (_trunk, _head, _teeth, _arms, _legs):
        add(figure, paints)
    add_eyes(figure, EYE, paints, paints["munch_spikes"], paints["munch_skin"])
    return figure


def _spike(size: float, root: Array, outward: Array, tailward: Array, paints: Paints) -> Shell:
    fin = horn(size, size * 0.58, paints["munch_spikes"], 12, blunt=0.3).scaled((0.62, 1, 1))
    tipped = fin.airbrushed(paints["bolt_accent"], lambda p: 0.45 * ease(p[:, 2], size * 0.2, size * 1.1))
    return tipped.curled(0.2 / size).planted(root, outward, tailward)


def _trunk(figure: Figure, paints: Paints) -> None:
    skin = mixed(
        bending(figure.skeleton, ["Pelvis", "Spine01", "Spine02"], 0.45),
        bending(figure.skeleton, TAIL_BONES, 0.3),
        lambda points: ease(TORSO.distance(points) - limb(*TAIL).distance(points), -0.25, 0.45),
    )
    around = TRUNK.blend(HEAD).blend(HAUNCH.paired())
    figure.add(skin, sculpt(TRUNK, 1700, paints["munch_skin"], sunk_in=HEAD.grown(-0.3)).shaded(around))
    bib = TORSO.grown(0.07).within(ball((0, 1.0, 1.9), (0.94, 1.0, 1.22)), 0.12)
    for middle, thickness in ((1.03, 0.66), (1.6, 0.5), (2.08, 0.48), (2.72, 0.82)):
        plate = bib.within(slab((0, 0, middle), UP, thickness).lifted(lambda p: 0.14 * p[:, 0] ** 2), 0.14)
        figure.add(skin, sculpt(plate, 230, paints["munch_belly"], sunk_in=TORSO).shaded(around, 0.7))
    for height, size in ((2.85, 0.66), (2.08, 0.68)):
        root, outward = TRUNK.surface((0, 0, height - 0.2), (0, -1, 0.25))
        figure.add(pinned(skin, root), _spike(size, root, outward, -UP, paints))
    for place, size in ((0.3, 0.54), (0.51, 0.46), (0.7, 0.37), (0.87, 0.27)):
        centre, onward = spline(TAIL, place)[:3], unit(spline(TAIL, place + 0.02) - spline(TAIL, place))[:3]
        root, outward = TRUNK.surface(centre, axes(onward, (0.25, -0.5, 1))[1])
        figure.add(pinned(skin, root), _spike(size, root, outward, onward, paints))
    for toward, size in (((0.8, -0.8, 0.75), 0.19), ((0.95, -0.7, 0.25), 0.13), ((0.5, -0.9, 0.35), 0.11)):
        figure.add_pair(skin, decal(TRUNK, (0, 0, 1.9), toward, (size, size), paints["munch_shade"]))


def _head(figure: Figure, paints: Paints) -> None:
    carved = HEAD.carve(MOUTH.cavity(), 0.16)
    head = sculpt(carved, 2700, paints["munch_skin"], [(HEAD.grown(-0.085), paints["mouth"])])
    figure.add(MOUTH.skin(), head.shaded(carved.blend(TORSO), 0.7))
    figure.add_pair(MOUTH.skin(), decal(HEAD, (0.4, 0.3, 4.0), (1, 0.5, 0.14), (0.22, 0.14), paints["blush"]))
    root, _ = HEAD.surface(SKULL, (0.72, -0.12, 0.9))
    figure.add_pair(
        "Head",
        horn(0.66, 0.27, paints["munch_belly"], 14)
        .curled(0.42)
        .planted(root, (0.75, -0.1, 1), (-1, 0.1, 0.4)),
        decal(HEAD, (0.34, 1.45, 4.2), (0.25, 0.9, 0.75), (0.075, 0.095), paints["munch_shade"] * 0.25),
        decal(HEAD, SKULL, (0.8, -0.75, 0.45), (0.17, 0.17), paints["munch_shade"]),
        decal(HEAD, SKULL, (0.55, -0.9, 0.12), (0.11, 0.11), paints["munch_shade"]),
        decal(HEAD, SKULL, (0.95, -0.55, 0.05), (0.1, 0.1), paints["munch_shade"]),
    )
    for toward, size in (((0, 0.02, 1), 0.44), ((0, -0.7, 0.8), 0.56), ((0, -1, 0.05), 0.6)):
        root, outward = HEAD.surface(SKULL, toward)
        figure.add("Head", _spike(size, root, outward, np.array([0, -1, -1]), paints))
    figure.skeleton.pivot("Head", "R_Brow", (0.55, 0.85, 5.2))
    brow = [(0.3, 0.89, 5.15, 0.08), (0.58, 0.81, 5.25, 0.1), (0.88, 0.6, 5.17, 0.06)]
    figure.add_pair("R_Brow", stroke(brow, paints["munch_shade"] * 0.6))


def _teeth(figure: Figure, paints: Paints) -> None:
    for bearing, size in ((30, 0.27), (55, 0.17)):
        fang = horn(size, size * 0.55, paints["eye_white"], 10, blunt=0.35)
        figure.add_pair("Head", fang.planted(MOUTH.lip(HEAD, bearing, 0.15, 0.14), -UP))
    figure.add_pair("Jaw", bead((0.3, 0.46, 0.13), paints["tongue"]).at((0.15, 1.08, 3.32)))


def _arms(figure: Figure, paints: Paints) -> None:
    shoulder, elbow, wrist, _ = ARM
    palm = np.array([1.53, 0.86, 2.18])
    arm = limb((*shoulder, 0.34), (*elbow, 0.27), (*wrist, 0.26)).blend(ball(palm, (0.3, 0.32, 0.31)), 0.15)
    for spread in ((0.05, 1, 0.75), (0.2, 1, 0), (0.1, 1, -0.75)):
        knuckle = palm + unit(spread) * 0.27
        arm = arm.blend(ball(knuckle, 0.14), 0.08)
        claw = horn(0.22, 0.11, paints["munch_belly"], 8).curled(1.5)
        figure.add_pair("R_Hand", claw.planted(knuckle + unit(spread) * 0.1, spread, (-1, 0, 0)))
    skin = bending(figure.skeleton, ["R_Upperarm", "R_Forearm", "R_Hand"], 0.2)
    figure.add_pair(skin, sculpt(arm, 480, paints["munch_skin"]).shaded(arm.blend(TORSO), 0.6))


def _legs(figure: Figure, paints: Paints) -> None:
    foot = ball((0.9, 0.25, 0.22), (0.56, 0.76, 0.42))
    for toe in ((0.58, 0.78, 0.2), (0.95, 0.88, 0.21), (1.3, 0.7, 0.2)):
        foot = foot.blend(ball(toe, (0.22, 0.27, 0.24)), 0.1)
        forward = unit((toe[0] - 0.88, 1.3, 0))
        claw = horn(0.25, 0.16, paints["munch_belly"]).curled(-0.8)
        figure.add_pair("R_Foot", claw.planted(toe + forward * 0.2, forward, UP))
    leg = (
        HAUNCH.blend(limb((*LEG[1], 0.4), (*LEG[2], 0.43)), 0.25).blend(foot, 0.25).within(ABOVE_GROUND, 0.12)
    )
    thigh = bending(figure.skeleton, ["R_Thigh", "R_Calf"], 0.35)
    skin = mixed(thigh, "R_Foot", lambda points: ease(points[:, 2], 0.8, 0.4))
    figure.add_pair(skin, sculpt(leg, 820, paints["munch_skin"]).shaded(leg.blend(TORSO), 0.7))
