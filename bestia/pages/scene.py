"""Who and what stands around the Home in its picture."""

from functools import lru_cache

from django.template.loader import render_to_string
from markupsafe import Markup

from bestia.display.names import named
from bestia.display.strings import language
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
    return _drawn(
        language(),
        tuple((key, named(rules.buildings[key])) for key in buildings),
        tuple((species.id, named(species), species.grams >= _BIG_GRAMS) for species in beasts),
    )


@lru_cache(maxsize=1024)
def _drawn(
    _: str, buildings: tuple[tuple[str, str], ...], beasts: tuple[tuple[str, str, bool], ...]
) -> Markup:
    return Markup(
        render_to_string("bestia/pages/scene.html.jinja", {"buildings": buildings, "beasts": beasts})
    )
