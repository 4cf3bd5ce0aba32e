"""A hexagonal tile for each biome, with the few things that tell it from the others."""

from functools import cache

from ..kit.forms import beyond, slab
from ..kit.shells import Shell
from ..kit.space import UP
from .nature import acacia, cactus, crystals, dune, fern, flower, palm, peak, pine, snowy_rock, tree, tuft
from .parts import Parts, around, blob, clay, curve, dome, hoop, leaf, painted, pole, put, rock


@cache
def _hexagon() -> Shell:
    form = slab((0, 0, 0.15), UP, 0.3)
    for turn in range(30, 390, 60):
        form = form.carve(beyond(around(turn, 1), around(turn, 1)), 0.09)
    return clay(form, "grass", 3000).at((0, 0, -0.3))


def _tile(top: str, side: str = "earth") -> Parts:
    under = painted(_hexagon(), side).scaled((1.93, 1.93, 1.3)).at((0, 0, -0.2))
    return [painted(_hexagon(), top).scaled((2, 2, 0.85)), under]


def prairie() -> Parts:
    tufts = [tuft(place, "leaf", 0.6) for place in ((-0.3, 1.5, 0), (1.45, 0.7, 0), (-1.55, -0.2, 0))]
    return [
        *_tile("grass"),
        dome((1.25, 0.95, 0.8), "grass").at((0.45, -0.75, -0.02)),
        *tufts,
        put(flower("snow"), (-0.75, -0.3, 0), 1.7, roll=-6),
        put(flower("red"), (0.6, 0.9, 0), 1.3, roll=6),
        put(flower("yellow", "orange"), (0.9, -0.7, 0.6), 1.15, roll=8),
        put(flower("pink"), (-1.15, 0.95, 0), 0.85),
    ]


def forest() -> Parts:
    mushroom = [pole((0, 0, 0), (0, 0, 0.3), 0.1, "bone"), dome((0.3, 0.3, 0.24), "red").at((0, 0, 0.28))]
    return [
        *_tile("leaf"),
        put(pine(), (0.1, -1, 0), 1.2),
        put(tree("leaf_deep"), (-1.1, -0.1, 0), 1),
        put(pine(), (1.3, -0.1, 0), 0.95),
        put(tree("grass"), (0.2, 0.85, 0), 0.85),
        put(mushroom, (-0.95, 1.15, 0)),
    ]


def jungle() -> Parts:
    return [
        *_tile("pine"),
        put(palm("leaf"), (0.5, -0.7, 0), 1.2),
        put(palm("leaf_deep"), (-0.8, -0.2, 0), 0.92, yaw=170),
        put(fern("lime"), (1.05, 0.6, 0)),
        put(fern("teal"), (-1.1, 0.7, 0), 0.9),
        put(fern("leaf"), (0, 0.3, 0), 1.1),
        put(flower("pink"), (-0.1, 1.35, -0.5), 1.05),
    ]


def savanna() -> Parts:
    places = ((-1.3, 0.6, 0), (1.35, 0.4, 0), (0.2, 1.45, 0), (-1.1, -0.7, 0))
    tufts = [tuft(place, "straw_deep", 0.75) for place in places]
    return [
        *_tile("dry_grass", "brick"),
        put(acacia(), (0.1, -0.3, 0)),
        *tufts,
        rock((-0.5, 1, 0.1), 0.3, "earth"),
    ]


def desert() -> Parts:
    return [
        *_tile("sand", "straw_deep"),
        put([dune()], (0.5, -0.65, 0), 0.78),
        cactus().at((-0.6, 0.4, 0)),
        rock((1, 0.9, 0.15), (0.45, 0.38, 0.35), "brick"),
        rock((0.45, 1.3, 0.05), 0.2, "brick", 1),
    ]


def mountain() -> Parts:
    peaks = (((0.1, -0.4, 0), 1.35, 0), ((-1, 0.45, 0), 0.8, 50), ((1.05, 0.45, 0), 0.68, 110))
    rocks = [rock((0.1, 1.4, 0.1), 0.3, "rock_deep", 1)]
    return [
        *_tile("rock", "rock_deep"),
        *(put([peak()], at, size, yaw=yaw) for at, size, yaw in peaks),
        *rocks,
    ]


def tundra() -> Parts:
    drifts = [
        dome((x, x * 0.7, 0.14), "snow").at(at) for x, at in ((0.95, (0.6, -0.75, 0)), (0.65, (-0.7, 1, 0)))
    ]
    heather = [
        blob((0.9 + x, 0.85 + y, 0.1), 0.25, "heather") for x, y in ((0, 0), (0.35, -0.15), (-0.25, 0.25))
    ]
    return [
        *_tile("moss", "bark"),
        *drifts,
        *heather,
        put(pine(snowy=True), (0.65, -0.7, 0), 1.1),
        put(pine(snowy=True), (-0.45, -1, 0), 0.7),
        put(snowy_rock(), (-1.05, 0.05, 0)),
    ]


def ice() -> Parts:
    return [*_tile("snow", "water"), *crystals(), blob((-0.6, 1.05, 0), (0.7, 0.45, 0.04), "water")]


def water() -> Parts:
    crest = curve(
        "snow",
        (-0.4, 0, 0, 0.04),
        (-0.15, 0, 0.06, 0.07),
        (0, 0, 0.2, 0.06),
        (0.15, 0, 0.06, 0.07),
        (0.4, 0, 0, 0.04),
    )
    whale = [
        dome((1.05, 0.8, 1.15), "water_deep"),
        curve("water_deep", (-0.5, 0, 0, 0.5), (-1.2, 0, 0.3, 0.27), (-1.45, 0, 0.9, 0.13)),
        *(leaf((-1.45, 0, 0.8), (lean, 0, 1), 0.75, "water_deep") for lean in (-0.9, 0.7)),
        blob((0.45, 0.6, 0.52), (0.19, 0.12, 0.21), "eye_white"),
        blob((0.47, 0.68, 0.52), (0.11, 0.08, 0.13), "pupil"),
        *(
            curve("ice", (0.1, 0, 1.1, 0.05), (0.1 + x * 0.3, 0, 1.85, 0.11), (0.1 + x, 0, 1.85, 0.17))
            for x in (-0.55, 0.55)
        ),
        hoop(1, 0.09, "snow").scaled((1.08, 0.84, 1)),
    ]
    crests = [crest.at(place) for place in ((-1.1, 0.9, 0), (0, 1.45, 0), (1.1, 1, 0))]
    return [*_tile("water", "water_deep"), put(whale, (0.25, -0.3, 0), 1.15), *crests]


BIOMES = {
    each.__name__: each for each in (prairie, forest, jungle, savanna, desert, mountain, tundra, ice, water)
}
