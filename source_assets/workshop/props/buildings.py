"""The Home and what a chief builds, each on a round of grass."""

from ..kit.shells import Shell, joined
from . import resources
from .nature import bush, crystals
from .parts import (
    Parts,
    around,
    blob,
    brick,
    cone,
    curve,
    disc,
    hoop,
    leaf,
    painted,
    plate,
    pointing,
    pole,
    put,
    rock,
)


def _lawn(paint: str = "grass", radius: float = 2.15) -> Shell:
    return joined(
        [disc(radius - 0.05, 0.25, "earth").at((0, 0, -0.4)), disc(radius, 0.2, paint).at((0, 0, -0.2))]
    )


def _hut(roof: str = "straw", eaves: str = "straw_deep", wall: str = "clay") -> Parts:
    fringe = [
        leaf(around(turn, 0.85, 1.55), around(turn, 1, -1.15), 0.8, eaves) for turn in range(0, 360, 15)
    ]
    return [
        disc(1.05, 1.35, wall),
        brick((0, 0.9, 0.3), (0.72, 0.4, 1.25), "hollow", 0.19),
        *fringe,
        cone(1.25, 1.2, roof).at((0, 0, 1.2)),
        cone(0.62, 0.7, eaves).at((0, 0, 1.9)),
    ]


def _flag(paint: str) -> Parts:
    cloth = plate([(0, 0.5), (1.15, 0.55), (0.85, 0.87), (1.15, 1.2), (0, 1.2)], 0.12, paint)
    return [pole((0, 0, 0), (0, 0, 1.3), 0.06, "bark"), cloth]


def _fire() -> Parts:
    stones = [rock(around(turn, 0.42, 0.08), 0.17) for turn in range(0, 360, 45)]
    flames = [
        leaf((x, 0, 0), (x * 1.5, 0, 1), tall, "orange", 0.33)
        for x, tall in ((-0.15, 0.7), (0, 1.05), (0.15, 0.75))
    ]
    return [*stones, *flames, leaf((0, 0.12, 0), (0, 0, 1), 0.62, "yellow", 0.33)]


def great_hut() -> Parts:
    tusk = curve("bone", (0.72, 1.15, 0, 0.16), (0.85, 1.4, 0.75, 0.14), (0.45, 1.6, 1.45, 0.05))
    return [
        put(_hut(wall="bark"), (0, -0.3, 0), 1.28),
        *(
            pole(around(turn, 1.27) - (0, 0.3, 0), around(turn, 1.27, 1.3) - (0, 0.3, 0), 0.16, "timber")
            for turn in range(30, 331, 15)
        ),
        hoop(0.8, 0.11, "red").at((0, -0.3, 2.48)),
        tusk,
        tusk.mirrored(),
        put(_flag("red"), (0, -0.3, 2.9), 0.85),
        put(_fire(), (-1.35, 1.15, 0), 0.9),
        put(bush("leaf"), (1.45, 0.8, 0), 0.7),
    ]


def home() -> Parts:
    return [_lawn(), *great_hut()]


def huts() -> Parts:
    return [
        _lawn(),
        put(_hut("brick", "roast"), (0.4, -1, 0), 1.02),
        put(_hut(), (-1.2, 0.3, 0), 0.72, yaw=10),
        put(_hut(), (0.95, 1.1, 0), 0.66, yaw=20),
    ]


def _shed(roof: str) -> Parts:
    posts = [pole((x, y, 0), (x, y, 2.1), 0.13, "timber") for x in (-1.4, 1.4) for y in (-1.1, 0.3)]
    boards = [brick((0, -1.1, 0.25 + 0.45 * row), (2.8, 0.14, 0.43), "clay") for row in range(5)]
    slope = joined(
        brick((0.3 + 0.62 * row, -0.45, -0.05 * row), (0.72, 2, 0.22), roof, 0.1) for row in range(3)
    )
    half = slope.turned(roll=25).at((0, 0, 2.95))
    gable = plate([(-1.4, 2.1), (1.4, 2.1), (0, 2.8)], 0.14, "timber").at((0, -1.1, 0))
    return [
        _lawn(),
        *posts,
        *boards,
        gable,
        half,
        half.mirrored(),
        pole((0, -1.45, 3), (0, 0.55, 3), 0.16, "timber"),
    ]


def meat_store() -> Parts:
    return [*_shed("red"), pointing(resources.ham().scaled(0.88), (-1.1, 1.2, 0.75), (1, -0.12, 0.42))]


def plants_store() -> Parts:
    return [*_shed("leaf_deep"), put(resources.plants(), (-0.1, 0.85, 0), 0.92)]


def wood_store() -> Parts:
    rows = ((-1, 0, 1), (-0.5, 0.5), (0,))
    logs = [resources.log().at((x * 1.06, 0, 0.53 + 0.92 * row)) for row, xs in enumerate(rows) for x in xs]
    return [*_shed("straw"), put(logs, (0, 0.7, 0), 0.76)]


def stone_store() -> Parts:
    return [*_shed("blue"), put(resources.stone(), (-0.15, 0.95, 0), 0.95)]


def _sheep() -> Parts:
    wool = [
        blob(around(turn, 0.42, z) * (1.35, 1, 1), 0.36, "snow")
        for turn in range(0, 360, 45)
        for z in (0.8, 1.15)
    ]
    legs = [pole((x, y, 0.1), (x, y, 0.6), 0.11, "hair") for x in (-0.42, 0.42) for y in (-0.25, 0.25)]
    side = joined(
        [
            leaf((0.25, 0, 0.12), (1, 0, -0.25), 0.5, "hair"),
            blob((0.16, 0.3, 0.08), 0.11, "eye_white"),
            blob((0.16, 0.38, 0.08), 0.06, "pupil"),
        ]
    )
    head = [
        blob((0, 0, -0.03), (0.36, 0.38, 0.42), "hair"),
        side,
        side.mirrored(),
        blob((0, 0, 0.36), 0.25, "snow"),
    ]
    return [*wool, *legs, blob((0, 0, 1.25), (0.6, 0.45, 0.38), "snow"), put(head, (0.62, 0.6, 1.42))]


def pens() -> Parts:
    turns = range(0, 360, 36)
    posts = [pole(around(turn, 1.9), around(turn, 1.9, 0.9), 0.14, "timber") for turn in turns]
    rails = [
        pole(around(turn, 1.9, height), around(turn + 36, 1.9, height), 0.08, "bark")
        for turn in turns
        for height in (0.3, 0.68)
    ]
    return [_lawn(), *posts, *rails, put(_sheep(), (0, -0.2, 0), 1.35)]


def sages() -> Parts:
    uprights = [brick((x, 0, 0.9), (0.5, 0.5, 1.9), "rock", 0.15) for x in (-0.48, 0.48)]
    arch = joined([*uprights, brick((0, 0, 2), (1.7, 0.6, 0.45), "rock_deep", 0.15)]).at((0, -1.55, 0))
    seats = [rock(around(turn, 1.65, 0.25), (0.34, 0.34, 0.5), seed=turn % 3) for turn in (-62, -20, 20)]
    crystal = [
        *(painted(each, "purple").scaled((0.62, 0.62, 0.85)).at((0, 0, 0.3)) for each in crystals()),
        disc(1.05, 0.35, "steel"),
    ]
    return [_lawn(), *(arch.turned(yaw=yaw) for yaw in (-40, 22, 84)), *seats, put(crystal, (-0.1, 0.3, 0))]


def tower() -> Parts:
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    frame = [pole((x * 0.9, y * 0.9, 0), (x * 0.65, y * 0.65, 2.9), 0.13, "bark") for x, y in corners]
    braces = [pole((x * 0.85, 0.85, 0.3), (-x * 0.72, 0.72, 1.6), 0.08, "timber") for x in (-1, 1)]
    boards = [brick((x, 0.88, 1.95), (0.42, 0.14, 0.7), "timber") for x in (-0.66, -0.22, 0.22, 0.66)]
    sides = [joined([*braces, *boards]).turned(yaw=yaw) for yaw in (0, 90, 180, 270)]
    roof = cone(1.4, 0.85, "straw").at((0, 0, 2.85))
    floor = brick((0, 0, 1.65), (1.9, 1.9, 0.16), "bark")
    return [*frame, *sides, floor, roof, put(_flag("red"), (0, 0, 3.2), 0.95)]


def outpost() -> Parts:
    return [_lawn(radius=1.7), *tower()]


BUILDINGS = {
    each.__name__.replace("_", "-"): each
    for each in (home, huts, meat_store, plants_store, wood_store, stone_store, pens, sages, outpost)
}
