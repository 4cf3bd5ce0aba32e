"""From a species' real measures to its figures in the game."""

from bestia.rules.entries import Measures
from bestia.rules.tuning import HOUR, Scale

RATE = 10_000
"""A flow of one unit an hour, in parts a second. It is fine enough for what a mouse eats."""
PARTS = RATE * HOUR
"""One unit of a resource. Stores are counted in parts, so that every second adds a whole number."""


class Species(Measures):
    health: int
    attack: int
    places: int
    load_grams: int
    upkeep: int
    """In parts a second: divided by RATE, in food an hour."""


def derive(measures: Measures, scale: Scale) -> Species:
    health = max(1, round(scale.health * measures.grams**scale.exponent))
    weapon = scale.weapons[measures.weapon] * (scale.venom if measures.venom else 1)
    return Species(
        **dict(measures),
        health=health,
        attack=max(1, round(health * weapon)),
        places=max(1, round((measures.grams / scale.grams_a_place) ** scale.exponent)),
        load_grams=round(measures.grams * scale.load_share),
        upkeep=max(1, round(measures.eats_grams / 24 / scale.grams_a_unit * RATE)),
    )
