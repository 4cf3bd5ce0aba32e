"""A round nose over a moustache and a curling beard, with an ice crystal on the hat and on the wand."""

from ..battle.wizard import BRIM, HAT_UP, HEAD, MOUTH, WAND, WAND_TIP, brows, wizard
from ..kit.figure import Figure
from ..kit.forms import ball, beyond, limb
from ..kit.paint import Paints
from ..kit.sculpt import sculpt
from ..kit.shells import Shell, bead, joined, stroke


def model(paints: Paints) -> Figure:
    figure = wizard(paints, paints["blue_wizard_robe"], paints["bolt_shell"], 1)
    brows(figure, paints["blue_wizard_hair"], 0.11)
    _whiskers(figure, paints)
    figure.add("Head", bead((0.2, 0.19, 0.17), paints["blush"] ** 0.8, 12).at((0, 1.06, 2.87)))
    figure.add("Wand", _crystal(paints).planted(WAND_TIP + 0.3 * WAND, WAND))
    figure.add("Hat", _crystal(paints).scaled(0.72).planted((0, 0.47, 4.5), (0, -0.62, 1)))
    return figure


def _crystal(paints: Paints) -> Shell:
    ice = paints["blue_wizard_ice"]
    ray = stroke([(0, 0, 0, 0.085), (0, 0, 0.38, 0.055)], ice, 2, 6)
    bar = stroke([(-0.09, 0, 0.3, 0.04), (0, 0, 0.22, 0.045), (0.09, 0, 0.3, 0.04)], ice, 3, 4)
    rays = [joined([ray, bar]).turned(roll=60 * turn) for turn in range(6)]
    return joined([*rays, bead(0.14, paints["eye_white"], 8)])


def _whiskers(figure: Figure, paints: Paints) -> None:
    colour = paints["blue_wizard_hair"]
    beard = limb((0, 0.55, 2.3, 0.5), (0, 0.82, 1.9, 0.36), (0, 0.98, 1.56, 0.16), (0.1, 1.2, 1.5, 0.05))
    sides = limb((0.9, 0.25, 2.62, 0.24), (0.62, 0.55, 2.32, 0.3), (0.3, 0.75, 2.0, 0.24))
    beard = beard.blend(sides.paired(), 0.1).carve(ball((0, 1.08, 2.6), (0.44, 0.5, 0.22)), 0.1)
    figure.add(MOUTH.skin(), sculpt(beard, 800, colour, sunk_in=HEAD).shaded(beard, 1.2))
    moustache = limb(
        (0.06, 1.04, 2.74, 0.1), (0.34, 1.0, 2.68, 0.13), (0.62, 0.92, 2.72, 0.08), (0.72, 0.88, 2.86, 0.03)
    )
    figure.add_pair("Head", sculpt(moustache, 170, colour))
    mane = ball((0, -0.2, 3.0), (1.1, 0.9, 0.85)).within(beyond((0, -0.05, 0), (0, -1, 0)), 0.2)
    mane = mane.blend(ball((0.98, -0.05, 3.32), 0.27).paired(), 0.1).within(beyond(BRIM, -HAT_UP))
    figure.add("Head", sculpt(mane, 420, colour, sunk_in=HEAD).shaded(mane.blend(HEAD), 0.8))
