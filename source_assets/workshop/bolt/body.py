"""Bolt's shape: rigid tin parts, a screen for a face and a wind-up key."""

import numpy as np

from ..kit.figure import Figure
from ..kit.forms import cutout
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, bead, block, drum, joined, lathe, ring, stroke, zone
from ..kit.skeleton import biped
from ..kit.space import AHEAD, RIGHT, UP, Array, Point, ease, unit

ARM = ((1.34, 0, 2.6), (1.62, -0.1, 2.0), (1.74, 0.2, 1.22), (1.82, 0.4, 0.6))
LEG = ((0.52, 0, 1.42), (0.62, 0.16, 0.96), (0.66, 0, 0.36), (0.66, 0.45, 0.15), (0.66, 0.92, 0.1))
HEAD_CENTRE = np.array([0, 0.05, 3.68])
SCREEN_FRONT = 0.93
LIGHTNING = ((-0.16, 0.4), (0.24, -0.05), (0.03, -0.07), (0.16, -0.4), (-0.24, 0.08), (-0.03, 0.1))


def model(paints: Paints) -> Figure:
    figure = Figure(biped((0, 0, 1.55), (0, 0, 3.05), ARM, LEG))
    for add in (_head, _face, _torso, _key, _arms, _legs):
        add(figure, paints)
    return figure


def _enamel(shell: Shell, paints: Paints) -> Shell:
    """Deeper toward the bottom, so that stacked blue parts stay apart to the eye."""
    low, high = shell.points[:, 2].min(), shell.points[:, 2].max()
    return shell.airbrushed(
        paints["bolt_shade"], lambda points: 0.55 * ease(points[:, 2], (low + high) / 2, low)
    )


def _lightning(paints: Paints) -> Shell:
    return sculpt(cutout(LIGHTNING, 0.12).grown(0.035), 220, paints["bolt_accent"])


def _head(figure: Figure, paints: Paints) -> None:
    figure.add(
        "Head",
        _enamel(block((2.2, 1.62, 1.5), 0.52, paints["bolt_shell"], 5).at(HEAD_CENTRE), paints),
        block((1.86, 0.5, 1.16), (0.42, 0.14, 0.42), paints["bolt_trim"], 4).at((0, 0.65, 3.66)),
        block((1.62, 0.3, 0.94), (0.32, 0.06, 0.32), paints["bolt_joint"] ** 1.3, 4).at(
            (0, SCREEN_FRONT - 0.15, 3.66)
        ),
        block((0.56, 1.56, 0.74), (0.1, 0.54, 0.36), paints["bolt_trim"], 4).at((0, 0, 4.15)),
        drum((0.45, 0.45), 0.3, 0.06, paints["bolt_joint"], 14).at((0, 0, 2.8)),
        *(
            block((0.8, 0.1, 0.09), 0.04, paints["bolt_shade"], 1).at((0, -0.75, z))
            for z in (3.44, 3.6, 3.76)
        ),
    )
    figure.add_pair(
        "Head",
        drum((0.42, 0.38), 0.24, 0.08, paints["bolt_trim"], 18).planted((1.02, 0.03, 3.66), RIGHT),
        bead((0.14, 0.25, 0.25), paints["bolt_accent"]).at((1.26, 0.03, 3.66)),
    )
    figure.skeleton.pivot("Head", "Antenna", (0, -0.05, 4.48))
    figure.add(
        "Antenna",
        lathe([(0.12, 0), (0.055, 0.1), (0.05, 0.35)], paints["bolt_joint"], 8).at((0, -0.05, 4.48)),
        bead(0.19, paints["bolt_accent"], 14).at((0, -0.05, 4.9)),
    )


def _face(figure: Figure, paints: Paints) -> None:
    eye, mouth = np.array([0.39, SCREEN_FRONT, 3.72]), np.array([0, SCREEN_FRONT, 3.46])
    figure.skeleton.pivot("Head", "R_Eye", eye)
    figure.skeleton.pivot("Head", "R_Brow", eye + UP * 0.28)
    figure.skeleton.pivot("Head", "Mouth", mouth)
    lamp = block((0.35, 0.05, 0.46), (0.174, 0.02, 0.19), paints["bolt_glow"], 4)
    lit = lamp.airbrushed(paints["eye_white"], lambda points: 0.8 * ease(points[:, 2], -0.05, 0.25))
    figure.add_pair("R_Eye", lit.at(eye))
    brow = stroke(
        [(-0.1, 0, 0.29, 0.028), (0.02, 0, 0.305, 0.032), (0.14, 0, 0.27, 0.028)], paints["bolt_glow"], 4, 6
    )
    figure.add_pair("R_Brow", brow.at(eye))
    figure.add_pair("Head", bead((0.1, 0.02, 0.06), paints["blush"], 10).at((0.56, SCREEN_FRONT, 3.39)))
    grin = joined(
        [
            zone(paints["bolt_glow"], -90, 0, 4, 12),
            lathe([(1, 0), (0.8, 0.15), (0, 0.05)], paints["bolt_glow"], 12),
        ]
    )
    figure.add("Mouth", grin.scaled((0.2, 0.04, 0.18)).at(mouth))


def _torso(figure: Figure, paints: Paints) -> None:
    def tapered(points: Array) -> Array:
        return points * (1 + np.outer(points[:, 2], (0.2, 0.08, 0)))

    figure.add(
        "Spine02",
        _enamel(
            block((1.95, 1.5, 1.36), 0.42, paints["bolt_shell"], 4).warped(tapered).at((0, 0, 2.24)), paints
        ),
        drum((0.54, 0.52), 0.22, 0.07, paints["bolt_trim"], 24).planted((0, 0.62, 2.28), AHEAD, UP),
        drum((0.43, 0.43), 0.1, 0.03, paints["bolt_shade"], 24).planted((0, 0.76, 2.28), AHEAD, UP),
        _lightning(paints).scaled(0.88).at((0, 0.86, 2.28)),
    )
    figure.add(
        "Waist", drum((0.68, 0.7), 0.3, 0.08, paints["bolt_joint"]).scaled((1.15, 0.85, 1)).at((0, 0, 1.42))
    )
    figure.add("Pelvis", block((1.62, 1.16, 0.42), 0.2, paints["bolt_trim"]).at((0, 0, 1.4)))


def _key(figure: Figure, paints: Paints) -> None:
    figure.skeleton.pivot("Spine02", "Key", (0, -0.7, 2.3), -AHEAD)
    figure.add(
        "Spine02", drum((0.36, 0.3), 0.18, 0.06, paints["bolt_trim"], 16).planted((0, -0.66, 2.3), -AHEAD, UP)
    )
    figure.add("Key", stroke([(0, -0.7, 2.3, 0.12), (0, -1.35, 2.3, 0.13)], paints["bolt_accent"], 2, 10))
    figure.add_pair("Key", ring(0.26, 0.115, paints["bolt_accent"], 16).at((0.34, -1.38, 2.3)))


def _finger(size: Point, paints: Paints) -> Shell:
    middle = block(size, 0.16, paints["bolt_trim"])
    return middle.airbrushed(
        paints["bolt_shade"], lambda points: 0.25 * ease(np.abs(points[:, 1]), 0.08, 0.17)
    )


def _arms(figure: Figure, paints: Paints) -> None:
    shoulder, elbow, wrist, _ = np.array(ARM)
    along, length = unit(wrist - elbow), float(np.linalg.norm(wrist - elbow))
    pad = joined(
        [
            zone(paints["bolt_trim"], -12, 90, 6, 20),
            ring(0.95, 0.13, paints["bolt_accent"], 20).at((0, 0, -0.22)),
        ]
    )
    figure.add_pair(
        "R_Upperarm",
        pad.scaled(0.57).planted(shoulder + UP * 0.04, (0.55, 0, 1)),
        bead(0.44, paints["bolt_joint"]).at(shoulder),
        stroke([(*shoulder, 0.3), (*elbow, 0.33)], paints["bolt_joint"], 2, 10),
    )
    figure.add_pair(
        "R_Forearm",
        drum((0.5, 0.6), length - 0.05, 0.28, paints["bolt_shell"]).planted(elbow, along),
        drum((0.62, 0.62), 0.2, 0.08, paints["bolt_accent"]).planted(wrist - along * 0.24, along),
    )
    fist = [
        stroke([(0, 0, -0.6, 0.2), (0, 0, 0.1, 0.2)], paints["bolt_joint"], 2),
        block((0.84, 0.94, 0.64), 0.28, paints["bolt_trim"]).at((0, 0, 0.26)),
        *(_finger((0.82, 0.33, 0.46), paints).at((0, y, 0.53)) for y in (-0.3, 0, 0.3)),
        _finger((0.33, 0.33, 0.5), paints).at((-0.2, 0.48, 0.36)),
    ]
    figure.add_pair("R_Hand", joined(fist).planted(wrist, along))


def _legs(figure: Figure, paints: Paints) -> None:
    hip, knee, ankle, *_ = np.array(LEG)
    figure.add_pair("R_Thigh", stroke([(*hip, 0.29), (*knee, 0.3)], paints["bolt_joint"], 2, 10))
    figure.add_pair(
        "R_Calf",
        _enamel(
            drum((0.55, 0.49), 0.8, 0.24, paints["bolt_shell"]).planted(ankle - UP * 0.05, knee - ankle),
            paints,
        ),
        bead((0.22, 0.12, 0.2), paints["bolt_accent"], 10).at(knee + np.array([0, 0.45, -0.18])),
    )
    figure.add_pair(
        "R_Foot",
        block((1.1, 1.46, 0.46), (0.36, 0.42, 0.22), paints["bolt_trim"]).at((0.66, 0.2, 0.27)),
        block((1.15, 1.51, 0.17), (0.38, 0.44, 0.06), paints["bolt_joint"]).at((0.66, 0.2, 0.085)),
    )
