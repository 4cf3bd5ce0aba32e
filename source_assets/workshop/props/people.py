"""Inhabitants, from the waist up. Each Trade has its own colour, hat and outsized tool."""

from ..kit.shells import Shell, joined
from . import tools
from .parts import Parts, around, blob, brick, cone, curve, disc, dome, facing, hoop, leaf, put

_HEAD = (0, 0, 2.05)
_HAND = (1.42, 0.7, 0.85)


def _bust(skin: str, cloth: str, hair: str | None, hand: tuple[float, float, float] = _HAND) -> Parts:
    side = joined(
        [
            blob((1.03, 0, 1.95), (0.17, 0.14, 0.22), skin),
            blob((0.38, 0.8, 2.05), (0.22, 0.14, 0.26), "eye_white"),
            blob((0.37, 0.89, 2.04), (0.145, 0.09, 0.18), "pupil"),
            blob((0.62, 0.66, 1.72), (0.19, 0.1, 0.12), "blush"),
        ]
    )
    return [
        dome((1, 0.75, 1.35), cloth),
        curve(cloth, (-0.55, 0, 0.9, 0.3), (-0.95, 0.1, 0.6, 0.28), (-1.05, 0.3, 0.3, 0.25)),
        blob((-1.02, 0.48, 0.24), 0.25, skin),
        curve(
            cloth, (0.55, 0, 0.9, 0.3), (1.05, 0.15, 0.62, 0.28), (hand[0] - 0.1, 0.45, hand[2] - 0.1, 0.24)
        ),
        blob(hand, 0.29, skin),
        blob(_HEAD, (1.05, 0.92, 0.95), skin),
        *([_hair(hair)] if hair else []),
        side,
        side.mirrored(),
        *(blob((x + 0.05, 0.97, 2.12), 0.045, "eye_white") for x in (-0.37, 0.37)),
        blob((0, 0.92, 1.84), (0.15, 0.13, 0.12), skin),
        curve("mouth", (-0.24, 0.81, 1.63, 0.035), (0, 0.8, 1.53, 0.055), (0.24, 0.81, 1.63, 0.035)),
    ]


def _hair(paint: str) -> Shell:
    cap = joined([dome(1, paint), hoop(0.92, 0.08, paint)])
    return cap.scaled((1.12, 1.03, 1.04)).turned(pitch=44).at(_HEAD)


def _hat(*parts: Shell) -> Shell:
    return joined(parts).turned(pitch=14, roll=-5).at((0, -0.02, 2.45))


def _held(tool: Parts, size: float = 1, roll: float = 10) -> Shell:
    return put([joined(tool).at((0, 0, -0.8))], _HAND, size, roll)


def _beard(paint: str, length: float) -> Parts:
    tufts = [blob(around(turn, 0.72, 1.42 + abs(turn) / 260), 0.3, paint) for turn in range(-75, 76, 25)]
    whiskers = [blob((x, 0.9, 1.68), (0.26, 0.12, 0.11), paint) for x in (-0.2, 0.2)]
    return [*tufts, *whiskers, blob((0, 0.66, 1.35 - length / 2), (0.5, 0.32, length), paint)]


def _scarf(paint: str) -> Parts:
    return [
        hoop(0.6, 0.17, paint).at((0, 0.05, 1.13)),
        leaf((0, 0.7, 1.15), (-0.2, 0.2, -1), 0.75, paint, 0.36),
    ]


def explorer() -> Parts:
    hat = _hat(
        dome((1.02, 0.95, 0.9), "khaki"), cone(1.42, 0.42, "khaki"), hoop(1, 0.11, "bark").at((0, 0, 0.25))
    )
    glass = joined(tools.spyglass()).scaled(0.92).planted((0.42, 0.95, 2.02), (1, 0.5, 0.3))
    return [*_bust("skin_tan", "teal", "hair", (1.3, 1.3, 1.85)), hat, *_scarf("yellow"), glass]


def hunter() -> Parts:
    ear = joined(
        [
            leaf((0.55, 0.1, 0.4), (0.45, 0, 1), 1, "rock_deep", 0.34),
            leaf((0.6, 0.2, 0.55), (0.45, 0, 1), 0.68, "pink"),
        ]
    )
    eye = blob((0.38, 0.74, 0.5), 0.09, "pupil")
    muzzle = [
        blob((0, 0.95, 0.22), (0.4, 0.42, 0.24), "steel"),
        blob((0, 1.33, 0.3), (0.15, 0.11, 0.11), "pupil"),
    ]
    pelt = _hat(dome((1.1, 1, 0.82), "rock_deep"), ear, ear.mirrored(), eye, eye.mirrored(), *muzzle)
    collar = [blob(around(turn, 0.62, 1.05), 0.25, "steel") for turn in range(-120, 121, 30)]
    person = _bust("skin_light", "pine", "hair", (2.05, 0.7, 1.1))
    return [*person, pelt, *collar, put(tools.bow(), (1.6, 0.7, 0))]


def gatherer() -> Parts:
    petals = [facing(blob(around(turn, 0.27), 0.19, "pink"), (-0.65, 0.7, 2.8)) for turn in range(0, 360, 72)]
    plaits = [blob((-1.08, 0.15, height), 0.26, "ginger") for height in (1.7, 1.38, 1.08)]
    return [
        *_bust("skin_light", "leaf", "ginger"),
        *petals,
        *plaits,
        blob((-0.65, 0.82, 2.8), 0.16, "yellow"),
        blob((0, -0.2, 3.15), 0.42, "ginger"),
        put(tools.basket(), (1.3, 1, 0), 1.02),
    ]


def woodcutter() -> Parts:
    cap = _hat(
        dome((1, 0.92, 0.85), "pine"),
        hoop(0.92, 0.19, "leaf_deep").at((0, 0, 0.1)),
        blob((0, 0, 1), 0.26, "bone"),
    )
    return [*_bust("skin_light", "red", "ginger"), *_beard("ginger", 0.42), cap, _held(tools.axe(), roll=4)]


def miner() -> Parts:
    helmet = _hat(
        dome((1.08, 1, 0.95), "yellow"),
        disc(1.2, 0.14, "yellow"),
        facing(disc(0.33, 0.3, "rock_deep"), (0, 0.78, 0.48)),
        blob((0, 1.08, 0.48), (0.25, 0.1, 0.25), "snow"),
    )
    return [
        *_bust("skin_brown", "rock_deep", "hair"),
        helmet,
        *_scarf("orange"),
        _held(tools.pick(), 0.95, 17),
    ]


def researcher() -> Parts:
    glasses = [facing(hoop(0.31, 0.05, "bark"), (x, 0.96, 2.05)) for x in (-0.38, 0.38)]
    tufts = [
        blob((x * far, -0.05, z), 0.3, "steel") for x in (-1, 1) for far, z in ((1.05, 2.3), (0.88, 2.62))
    ]
    brows = [blob((x, 0.76, 2.5), (0.25, 0.12, 0.1), "snow") for x in (-0.4, 0.4)]
    person = [*_bust("skin_tan", "purple", None), *_beard("snow", 0.6), *glasses, *tufts]
    return [*person, *brows, _held(tools.lens(), 1, 14)]


def builder() -> Parts:
    cap = _hat(dome((1.05, 0.97, 0.78), "orange"), blob((0, 0.75, 0.08), (0.8, 0.65, 0.1), "orange"))
    wall = [brick((x, 1, z), (0.8, 0.5, 0.38), "brick") for x, z in ((-0.85, 0.19), (0, 0.19), (-0.42, 0.6))]
    return [*_bust("skin_tan", "blue", "hair"), cap, *wall, _held(tools.mallet(), 0.98, 16)]


def breeder() -> Parts:
    hat = _hat(
        cone(1.55, 0.3, "straw"), disc(0.85, 0.8, "straw", 0.7), hoop(0.82, 0.11, "pink").at((0, 0, 0.27))
    )
    puffs = [blob((x, -0.1, 1.6), 0.42, "hair") for x in (-1, 1)]
    return [
        *_bust("skin_brown", "pink", "hair"),
        hat,
        *puffs,
        put(tools.chick(), (1.35, 1.1, 0), 0.98, yaw=12),
    ]


def traveller() -> Parts:
    hood = [
        blob((0, -0.22, 2.12), (1.34, 0.95, 1.2), "blue"),
        facing(hoop(1.02, 0.17, "blue"), (0, 0.35, 2.1)),
        curve("blue", (0, -0.3, 2.9, 0.55), (-0.45, -0.4, 3.35, 0.28), (-0.95, -0.4, 3.35, 0.1)),
    ]
    staff = curve(
        "timber",
        (1.45, 0.75, 0.1, 0.1),
        (1.4, 0.65, 1.6, 0.1),
        (1.45, 0.55, 3.05, 0.1),
        (2.1, 0.5, 3.2, 0.09),
        (2.55, 0.5, 3.3, 0.08),
    )
    person = [*_bust("skin_tan", "blue", "hair"), *hood, *_scarf("yellow")]
    return [*person, staff, put(tools.bundle(), (2.25, 0.6, 2.25), 0.88)]


TRADES = {
    each.__name__: each
    for each in (explorer, hunter, gatherer, woodcutter, miner, researcher, builder, breeder)
}
OTHERS = {"traveller": traveller}
