"""The Travellers who wait at the Home."""

from dataclasses import dataclass

from bestia.pages.offers import Offer, offer
from bestia.rules.actions import Welcome
from bestia.rules.game import Game


@dataclass(frozen=True)
class Travellers:
    count: int
    first_leaves: int
    welcome: Offer


def travellers_of(game: Game) -> Travellers | None:
    waiting = game.territory.travellers
    return Travellers(len(waiting), waiting[0], offer(game, Welcome())) if waiting else None
