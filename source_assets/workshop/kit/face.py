"""Eyes that blink and a mouth that opens, for the monsters made of clay."""

from dataclasses import dataclass

import numpy as np

from .figure import Figure, Skin, mixed
from .forms import Form, ball
from .motion import pulse
from .paint import Paints
from .posing import Pose
from .shells import Shell, bead, joined, lathe, zone
from .skeleton import SIDES
from .space import RIGHT, UP, Array, Point, ease, rotation, unit

LID_CLEARANCE = 1.07


@dataclass(frozen=True)
class Eye:
    centre: Point
    radius: float
    narrowness: float
    """Width over height. Depth equals height, so that the lid slides round the eye."""
    turn: Point
    """Pitch, roll and yaw of the socket. Roll sets the slant of the lid."""
    gaze: Point
    """Within the socket."""
    iris: float
    """Its radius, in degrees of the eyeball."""
    lid: float
    """Degrees above the eye's middle."""

    def fitted(self, shell: Shell) -> Shell:
        size = np.array([self.narrowness, 1, 1]) * self.radius
        return shell.scaled(size).turned(*self.turn).at(self.centre)


def add_eyes(figure: Figure, eye: Eye, paints: Paints, iris: Array, lid: Array) -> None:
    figure.skeleton.pivot("Head", "R_Eyelid", eye.centre, np.array(rotation(*eye.turn)) @ RIGHT)
    rim, pupil = 90 - eye.iris, 90 - eye.iris * 0.68
    coloured = zone(iris, rim + 3, pupil, 1, 24).airbrushed(
        paints["pupil"], lambda p: ease(p[:, 1], -0.6, 1.1)
    )
    bands = [
        zone(paints["eye_white"], -20, rim, 4, 24),
        zone(paints["pupil"], rim, rim + 3, 1, 24),
        coloured,
        zone(paints["pupil"], pupil, 90, 2, 24),
    ]
    figure.add_pair("Head", eye.fitted(joined(bands).planted((0, 0, 0), eye.gaze, UP)))
    # One light makes both glints, so they sit on the same side of each eye.
    for side in (1, -1):
        for offset, size in (((0.2 * side, 0, 0.2), 0.17), ((-0.2 * side, 0, -0.22), 0.08)):
            spot = unit(unit(eye.gaze) + offset)
            glint = eye.fitted(bead((size, size, 0.035), paints["eye_white"], 10).planted(spot, spot, UP))
            figure.add("Head", glint if side > 0 else glint.mirrored())
    lash = lathe([(0.88, -0.03), (1.02, -0.035), (1.02, 0.03), (0.99, 0.06)], paints["pupil"], 24)
    cap = joined([zone(lid, 0, 90, 5, 24), lash]).scaled(LID_CLEARANCE)
    figure.add_pair("R_Eyelid", eye.fitted(cap.turned(pitch=eye.lid)))


@dataclass(frozen=True)
class Mouth:
    centre: Point
    radii: Point
    """Of the flat ball that is carved out of the head."""
    smile: float
    """How steeply its corners rise."""

    def rise(self, points: Array) -> Array:
        return self.smile * points[:, 0] ** 2

    def cavity(self) -> Form:
        return ball(self.centre, self.radii).lifted(self.rise)

    def skin(self) -> Skin:
        """The jaw parts sharply between the lips, and ever more softly back through the cheeks."""
        throat = self.centre[1] - self.radii[1]

        def jaw(points: Array) -> Array:
            below = self.centre[2] + self.rise(points) - points[:, 2]
            softness = 0.04 + 0.4 * ease(points[:, 1], throat + 0.7, throat)
            return ease(below / softness, -1, 1) * ease(points[:, 1], throat - 0.6, throat + 0.3)

        return mixed("Head", "Jaw", jaw)

    def lip(self, head: Form, bearing: float, inset: float, gape: float) -> Array:
        """A point inside the lips, `bearing` degrees to the right and `gape` above the mouth's middle."""
        throat = np.array(self.centre) - (0, self.radii[1] * 0.6, 0)
        outward = np.array([np.sin(np.radians(bearing)), np.cos(np.radians(bearing)), 0])
        ray = throat + np.outer(np.arange(0, 2, 0.01), outward)
        ray[:, 2] += self.rise(ray) + gape
        point: Array = ray[np.argmax(head.distance(ray) > -inset)]
        return point


def emote(pose: Pose, jaw: float, lids: float, frown: float) -> None:
    """Opens the jaw and lowers the lids by degrees, and the brows by a share."""
    pose.turn("Jaw", -jaw)
    for side, sign in SIDES:
        pose.spin(f"{side}Eyelid", -sign * lids)
        pose.shift(f"{side}Brow", (0, 0.06 * frown, -0.07 * frown))
        pose.turn(f"{side}Brow", roll=-sign * 14 * frown)


def blinking(phase: float, *moments: float) -> float:
    return max(pulse(phase, moment, moment + 0.008, 0.02) for moment in moments)
