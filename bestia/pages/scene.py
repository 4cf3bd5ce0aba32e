"""Who and what stands around the Home in its picture."""

from markupsafe import Markup

from bestia.display.names import named
from bestia.display.pieces import piece
from bestia.rules import herd
from bestia.rules.game import Game

_SHOWN = 4
_BIG_GRAMS = 50_000


def scene_of(game: Game) -> Markup:
    """The highest buildings and the strongest beasts."""
    rules, territory = game.rules, game.territory
    buildings = sorted(territory.levels, key=lambda key: (-territory.levels[key], key))[:_SHOWN]
    owned = (rules.species[key] for key in {*herd.housed(game), *territory.waiting, *territory.pairs})
    beasts = sorted(owned, key=lambda species: (-species.attack, species.id))[:_SHOWN]
    return piece(
        "scene",
        buildings=tuple((key, named(rules.buildings[key])) for key in buildings),
        beasts=tuple((species.id, named(species), species.grams >= _BIG_GRAMS) for species in beasts),
    )
