"""A fringe and two plaits, with a flame on the hat and on the wand."""

import numpy as np

from ..battle.wizard import BRIM, HAT_UP, HEAD, WAND, WAND_TIP, brows, wizard
from ..kit.figure import Figure
from ..kit.forms import ball, beyond, limb
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, bead, joined, lathe, ring
from ..kit.space import RIGHT, ease


def model(paints: Paints) -> Figure:
    figure = wizard(paints, paints["red_wizard_robe"], paints["munch_shade"], -1)
    hair = paints["red_wizard_hair"]
    brows(figure, hair**1.8, 0.05)
    _hair(figure, paints)
    figure.add("Head", bead((0.11, 0.1, 0.085), paints["wizard_skin"] ** 1.3, 10).at((0, 1.0, 2.86)))
    figure.add("Wand", _flame(paints).planted(WAND_TIP - 0.08 * WAND, WAND))
    badge = _flame(paints).scaled((0.85, 0.35, 0.8))
    figure.add("Hat", badge.planted((0, 0.6, 4.22), (0, -0.62, 1)))
    return figure


def _flame(paints: Paints) -> Shell:
    rows = [(0, 0), (0.17, 0.04), (0.28, 0.17), (0.29, 0.32), (0.2, 0.52), (0.08, 0.72), (0, 0.88)]
    tongue = lathe(rows, paints["wizard_trim"], 12)
    tongue = tongue.airbrushed(paints["munch_spikes"], lambda p: ease(p[:, 2], 0.25, 0.8))
    tongue = tongue.warped(lambda p: p + np.outer(0.07 * np.sin(7 * p[:, 2]) * p[:, 2], RIGHT))
    licks = [tongue.scaled(0.55).turned(roll=24 * side).at((0.12 * side, 0, 0.1)) for side in (1, -1)]
    return joined([tongue, *licks])


def _hair(figure: Figure, paints: Paints) -> None:
    colour = paints["red_wizard_hair"]
    cap = ball((0, -0.08, 3.1), (1.16, 1.02, 0.98)).carve(ball((0, 0.85, 2.75), (1.15, 0.95, 1.05)), 0.12)
    for x, drop in ((-0.62, 3.56), (-0.12, 3.68), (0.45, 3.7)):
        lock = limb((x * 0.6 + 0.15, 0.55, 3.88, 0.24), (x, 0.8 - 0.3 * x * x, drop, 0.1))
        cap = cap.blend(lock, 0.08)
    cap = cap.within(beyond(BRIM + 0.04 * HAT_UP, -HAT_UP))
    figure.add("Head", sculpt(cap, 800, colour, sunk_in=HEAD).shaded(cap.blend(HEAD), 0.7))
    root = (0.95, -0.25, 2.85)
    figure.skeleton.chain("Head", ["R_Plait"], [root, (1.55, -0.3, 2.2)])
    plait = ball((1.14, -0.27, 2.74), 0.28).blend(ball((1.42, -0.3, 2.52), 0.24), 0.05)
    plait = plait.blend(limb((1.66, -0.3, 2.3, 0.17), (1.86, -0.3, 2.2, 0.2), (2.15, -0.3, 2.3, 0.04)), 0.04)
    tie = ring(0.15, 0.07, paints["wizard_trim"], 10).planted((1.62, -0.3, 2.35), (1, 0, -0.8))
    figure.add_pair("R_Plait", sculpt(plait, 330, colour).shaded(plait, 1.2), tie)
