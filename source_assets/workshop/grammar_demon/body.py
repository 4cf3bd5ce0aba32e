"""A fat imp with horns, small wings and an arrow on its tail, in a scholar's cap."""

import numpy as np

from ..kit.face import Eye, Mouth, add_eyes
from ..kit.figure import Figure, bending, mixed
from ..kit.forms import ABOVE_GROUND, ball, cutout, limb
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import bead, block, decal, drum, horn, joined, lathe, stroke
from ..kit.skeleton import biped
from ..kit.space import AHEAD, UP, ease, unit

ARM = ((1.15, 0.05, 2.7), (1.78, -0.05, 2.3), (2.05, 0.45, 2.0), (2.15, 0.9, 1.9))
LEG = ((0.72, 0, 1.2), (0.8, 0.2, 0.76), (0.84, -0.02, 0.36), (0.9, 0.5, 0.16), (0.95, 1.0, 0.1))
TAIL = ((0, -0.9, 1.1, 0.3), (-0.6, -1.55, 0.7, 0.2), (-1.6, -1.35, 0.7, 0.15), (-2.2, -0.9, 1.3, 0.11))
TAIL_BONES = [f"Tail{number:02}" for number in range(1, len(TAIL))]
FIST, PENCIL = np.array([2.12, 0.72, 1.93]), unit((0.14, 0.16, 1))
SKULL = (0, 0.15, 3.85)
MOUTH = Mouth(centre=(0, 1.5, 3.2), radii=(1.2, 1.0, 0.17), smile=0.42)
EYE = Eye((0.55, 0.86, 4.14), 0.45, 0.95, turn=(6, -20, -19), gaze=(-0.22, 1, -0.05), iris=33, lid=42)

TORSO = ball((0, 0.08, 1.85), (1.5, 1.3, 1.25)).blend(ball((0, 0, 2.7), (1.15, 0.9, 0.8)), 0.5)
HEAD = (
    ball(SKULL, (1.35, 1.12, 1.05))
    .blend(ball((0.72, 0.36, 3.42), (0.78, 0.76, 0.6)).paired(), 0.35)
    .blend(ball((0, 0.7, 3.1), (0.9, 0.68, 0.46)), 0.3)
    .blend(ball((0, 1.26, 3.68), (0.3, 0.22, 0.18)), 0.14)
)


def model(paints: Paints) -> Figure:
    figure = Figure(biped((0, 0, 1.3), (0, 0.1, 3.0), ARM, LEG))
    figure.skeleton.pivot("Head", "Jaw", (0, 0.1, 3.45), AHEAD)
    for add in (_torso, _head, _cap, _arms, _pencil, _legs, _wings, _tail):
        add(figure, paints)
    add_eyes(figure, EYE, paints, paints["demon_eye"], paints["demon_shade"])
    return figure


def _torso(figure: Figure, paints: Paints) -> None:
    skin, around = bending(figure.skeleton, ["Pelvis", "Spine01", "Spine02"], 0.45), TORSO.blend(HEAD)
    figure.add(skin, sculpt(TORSO, 900, paints["demon_skin"], sunk_in=HEAD.grown(-0.25)).shaded(around))
    belly = TORSO.grown(0.07).within(ball((0, 1.1, 1.75), (1.05, 1.0, 0.98)), 0.12)
    figure.add(skin, sculpt(belly, 380, paints["demon_belly"], sunk_in=TORSO).shaded(around, 0.7))
    # Seen from the front, its right is the reader's left.
    hook = [(0.3, 2.12), (0.16, 2.36), (-0.14, 2.38), (-0.31, 2.12), (-0.06, 1.86), (0, 1.62), (0, 1.3)]
    *curve, dot = (TORSO.grown(0.07).surface((x, 0, z), AHEAD)[0] for x, z in hook)
    ink = paints["demon_shade"]
    figure.add(skin, stroke([(*point, 0.1) for point in curve], ink, 16, 6), bead(0.125, ink, 8).at(dot))


def _head(figure: Figure, paints: Paints) -> None:
    carved, bone = HEAD.carve(MOUTH.cavity(), 0.14), paints["munch_belly"]
    head = sculpt(
        carved, 2200, paints["demon_skin"], [(HEAD.grown(-0.08), paints["mouth"])], TORSO.grown(-0.3)
    )
    figure.add(MOUTH.skin(), head.shaded(carved.blend(TORSO), 0.7))
    curl = [
        (0.85, 0.1, 4.45, 0.33),
        (1.4, 0.12, 4.8, 0.29),
        (1.58, 0.18, 5.3, 0.19),
        (1.36, 0.25, 5.78, 0.05),
    ]
    ear = horn(0.75, 0.3, paints["demon_skin"], 10).scaled((1, 0.45, 1))
    figure.add_pair(
        "Head",
        stroke(curl, bone, 10, 12).airbrushed(paints["wizard_trim"], lambda p: 0.8 * ease(p[:, 2], 5.5, 4.4)),
        ear.planted((1.3, 0.1, 3.85), (1, -0.15, 0.35)),
        decal(HEAD, (0.1, 1.2, 3.66), (0.3, 1, 0.05), (0.06, 0.05), paints["demon_shade"] * 0.3),
    )
    for bearing, size in ((10, 0.2), (32, 0.22), (55, 0.16)):
        tooth = horn(size, size * 0.65, paints["eye_white"], 8, blunt=0.35)
        figure.add_pair("Head", tooth.planted(MOUTH.lip(HEAD, bearing, 0.13, 0.14), -UP))
    tusk = horn(0.36, 0.14, paints["eye_white"], 8, blunt=0.35)
    figure.add_pair(
        "Jaw",
        tusk.planted(MOUTH.lip(HEAD, 43, 0.08, -0.15), (0.1, 0.2, 1)),
        bead((0.28, 0.42, 0.12), paints["tongue"], 10).at((0.14, 0.92, 3.06)),
    )
    figure.skeleton.pivot("Head", "R_Brow", (0.55, 1.0, 4.6))
    brow = [(0.17, 1.16, 4.42, 0.1), (0.55, 1.05, 4.63, 0.14), (1.0, 0.78, 4.72, 0.07)]
    figure.add_pair("R_Brow", stroke(brow, paints["demon_shade"] * 0.35))


def _cap(figure: Figure, paints: Paints) -> None:
    felt, gold, seat = paints["pupil"] * 1.6, paints["wizard_trim"], (0, 0.1, 4.74)
    figure.skeleton.pivot("Head", "Hat", seat)
    cord = [(0, 0, 0.52, 0.035), (-0.4, 0.42, 0.51, 0.035), (-0.5, 0.52, 0.3, 0.035)]
    cap = joined(
        [
            drum((0.56, 0.52), 0.42, 0.06, felt, 16),
            block((1.3, 1.3, 0.11), 0.04, felt, 1).turned(yaw=45).at((0, 0, 0.44)),
            bead(0.09, gold, 8).at((0, 0, 0.52)),
            stroke(cord, gold, 6, 5),
            drum((0.11, 0.06), 0.26, 0.03, gold, 8).at((-0.5, 0.52, 0.06)),
        ]
    )
    figure.add("Hat", cap.turned(-6, -7).at(seat))


def _arms(figure: Figure, paints: Paints) -> None:
    shoulder, elbow, wrist, _ = ARM
    arm = limb((*shoulder, 0.42), (*elbow, 0.3), (*wrist, 0.3)).blend(ball(FIST, 0.38), 0.15)
    for spread in ((-0.1, 1, 0.7), (0, 1, 0), (-0.1, 1, -0.7)):
        knuckle = FIST + unit(spread) * 0.32
        arm = arm.blend(ball(knuckle, 0.16), 0.07)
        claw = horn(0.22, 0.11, paints["munch_belly"], 6)
        figure.add_pair("R_Hand", claw.planted(knuckle + np.array([-0.08, 0.06, 0]), (-1, 0.6, 0), UP))
    skin = bending(figure.skeleton, ["R_Upperarm", "R_Forearm", "R_Hand"], 0.22)
    figure.add_pair(skin, sculpt(arm, 480, paints["demon_skin"]).shaded(arm.blend(TORSO), 0.6))


def _pencil(figure: Figure, paints: Paints) -> None:
    red = paints["red_wizard_robe"]
    figure.skeleton.pivot("R_Hand", "Wand", FIST + 2.2 * PENCIL)
    shaft = [
        drum((0.2, 0.2), 0.36, 0.1, paints["tongue"], 10).at((0, 0, -1.45)),
        drum((0.215, 0.215), 0.24, 0.03, paints["bolt_trim"], 10).at((0, 0, -1.17)),
        drum((0.2, 0.2), 2.65, 0.02, red, 8).at((0, 0, -0.95)),
        lathe([(0.19, 1.69), (0.085, 2.12)], paints["wizard_skin"], 8),
    ]
    figure.add("R_Hand", joined(shaft).planted(FIST, PENCIL))
    figure.add("Wand", lathe([(0.087, 2.11), (0.02, 2.38), (0, 2.4)], red, 8).planted(FIST, PENCIL))


def _legs(figure: Figure, paints: Paints) -> None:
    foot = ball((0.86, 0.22, 0.18), (0.5, 0.68, 0.36))
    for toe in ((0.66, 0.72, 0.17), (1.1, 0.68, 0.17)):
        foot = foot.blend(ball(toe, (0.24, 0.27, 0.22)), 0.08)
        forward = unit((toe[0] - 0.85, 1.2, 0))
        claw = horn(0.24, 0.15, paints["munch_belly"], 8).curled(-0.8)
        figure.add_pair("R_Foot", claw.planted(toe + forward * 0.2, forward, UP))
    leg = limb((*LEG[0], 0.56), (*LEG[1], 0.42), (*LEG[2], 0.36)).blend(foot, 0.2).within(ABOVE_GROUND, 0.1)
    thigh = bending(figure.skeleton, ["R_Thigh", "R_Calf"], 0.3)
    skin = mixed(thigh, "R_Foot", lambda points: ease(points[:, 2], 0.7, 0.35))
    shell = sculpt(leg, 480, paints["demon_skin"]).shaded(leg.blend(TORSO), 0.7)
    figure.add_pair(skin, shell.airbrushed(paints["demon_shade"], lambda p: 0.7 * ease(p[:, 2], 0.8, 0.1)))


def _wings(figure: Figure, paints: Paints) -> None:
    root, wrist = (0.5, 0, 2.7), (1.9, 0, 4.15)
    tips = [(2.95, 0, 3.75), (2.65, 0, 2.85), (1.85, 0, 2.4)]
    web = cutout([(x, z) for x, _, z in (root, wrist, *tips)], 0.14)
    for x, z, radius in ((3.2, 3.15, 0.6), (2.45, 2.25, 0.55), (1.2, 2.05, 0.62)):
        web = web.carve(ball((x, 0, z), radius), 0.05)
    ribs = [stroke([(*wrist, 0.08), (*tip, 0.045)], paints["demon_shade"], 2, 6) for tip in tips]
    arm = stroke([(*root, 0.17), (1.1, 0, 3.55, 0.13), (*wrist, 0.12)], paints["demon_shade"], 5, 8)
    thumb = horn(0.3, 0.1, paints["munch_belly"], 6).at(wrist)
    wing = joined([sculpt(web, 330, paints["demon_wing"]), *ribs, arm, thumb])
    figure.skeleton.pivot("Spine02", "R_Wing", (0.5, -0.8, 2.7))
    figure.add_pair("R_Wing", wing.turned(yaw=-9).at((0.15, -0.75, 0.1)))


def _tail(figure: Figure, paints: Paints) -> None:
    figure.skeleton.chain("Pelvis", TAIL_BONES, [knot[:3] for knot in TAIL])
    figure.add(bending(figure.skeleton, TAIL_BONES, 0.3), stroke(TAIL, paints["demon_skin"], 14, 8))
    rows = [(0, 0.08), (0.36, -0.05), (0.38, 0.06), (0.2, 0.42), (0, 0.72)]
    arrow = lathe(rows, paints["demon_wing"], 10).scaled((1, 0.4, 1))
    figure.add(TAIL_BONES[-1], arrow.planted(TAIL[-1][:3], (-0.5, 0.3, 1)))
