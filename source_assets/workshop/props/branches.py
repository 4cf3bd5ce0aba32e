"""An emblem for each branch of research."""

from ..kit.shells import joined
from . import tools
from .parts import Parts, around, blob, brick, curve, disc, facing, hoop, leaf, plate, put


def build() -> Parts:
    rows = ((-1.1, 0, 1.1), (-0.55, 0.55), (-1.1, 0))
    wall = [
        brick((x, 0, 0.3 + 0.62 * row), (1.04, 0.8, 0.57), "brick", 0.1)
        for row, places in enumerate(rows)
        for x in places
    ]
    return [*wall, put(tools.mallet(), (1.55, 0.7, 0.15), 0.98, roll=-24)]


def living() -> Parts:
    return [
        put(tools.eggshell(), (0, 0, 0), 1.15),
        blob((0, 0, 1.1), (0.9, 0.9, 0.25), "bark"),
        curve("leaf", (0, 0, 1, 0.14), (-0.08, 0, 1.6, 0.12), (0.03, 0, 2.1, 0.1)),
        leaf((0, 0, 1.95), (1, 0.1, 0.75), 1.75, "leaf", 0.33),
        leaf((0, 0, 1.8), (-1, 0.1, 0.55), 1.45, "lime", 0.33),
    ]


def explore() -> Parts:
    needle = [
        plate([(-0.26, 0), (0.26, 0), (0, tip)], 0.14, paint) for tip, paint in ((1, "red"), (-1, "blue"))
    ]
    marks = [blob(around(turn, 0.98, 0.4), 0.09, "bark") for turn in range(0, 360, 90)]
    case = [disc(1.35, 0.36, "straw_deep"), disc(1.2, 0.4, "bone"), hoop(1.3, 0.17, "straw").at((0, 0, 0.36))]
    return [
        facing(joined([*case, *marks]), (0, 0, 1.45)),
        put(needle, (0, 0.5, 1.45), roll=38),
        blob((0, 0.6, 1.45), 0.16, "straw"),
        facing(hoop(0.3, 0.1, "straw"), (0, 0.2, 3.1)),
    ]


def defend() -> Parts:
    half = [(0, 3.1), (0.6, 2.85), (1.3, 2.78), (1.32, 1.7), (1.15, 1.05), (0.7, 0.42), (0, 0)]
    outline = [*half, *((-x, z) for x, z in half[-2:0:-1])]
    toes = ((-0.6, 1.75), (-0.23, 2.15), (0.23, 2.15), (0.6, 1.75))
    return [
        plate(outline, 0.36, "straw"),
        plate([(x * 0.8, 1.6 + (z - 1.6) * 0.8) for x, z in outline], 0.3, "blue").at((0, 0.1, 0)),
        blob((0, 0.28, 1.3), (0.47, 0.12, 0.38), "bone"),
        *(blob((x, 0.28, z), (0.19, 0.1, 0.25), "bone") for x, z in toes),
    ]


BRANCHES = {"build": build, "living": living, "explore": explore, "defend": defend}
