"""An action as a page offers it: a button, or what is lacking."""

from dataclasses import dataclass, replace
from typing import Any

from bestia.display.names import one
from bestia.display.strings import t
from bestia.pages.lacks import word_lacks
from bestia.rules import gains
from bestia.rules.actions import ACTIONS, Action, SetTrade
from bestia.rules.entries import TradeId
from bestia.rules.flows import flows_of
from bestia.rules.game import Game
from bestia.rules.lacks import Lack
from bestia.rules.scale import PARTS

_NAMES = {action: name for name, action in ACTIONS.items()}


@dataclass(frozen=True)
class Offer:
    name: str
    fields: dict[str, Any]
    lacking: str
    """Empty if it is possible."""
    codes: frozenset[str]
    ready_at: int | None
    """If only resources are lacking, and the land alone will bring them."""
    label: str = ""
    """In place of the page's own, if this is a step towards what the page offers."""

    @property
    def only_waits(self) -> bool:
        """For the work in hand to end, which is no fault to mend."""
        return self.codes <= {"building-busy", "research-busy"}


def offer(game: Game, action: Action) -> Offer:
    lacks = action.lacks(game)
    codes = frozenset(lack.code for lack in lacks)
    ready_at = _gathered_at(game, lacks) if codes == {"resource"} else None
    return Offer(_NAMES[type(action)], dict(action), word_lacks(game, lacks), codes, ready_at)


def offer_or_hire(game: Game, action: Action, trade: TradeId) -> Offer:
    """If all that it lacks is someone with the Trade, and an Inhabitant has none, that comes first."""
    offered = offer(game, action)
    return hiring(game, trade) if offered.codes == {"trade"} and game.territory.idle else offered


def hiring(game: Game, trade: TradeId) -> Offer:
    label = t("people.hire", trade=one(game.rules.trades[trade]))
    return replace(offer(game, SetTrade(trade=trade, count=1)), label=label)


def _gathered_at(game: Game, lacks: list[Lack]) -> int | None:
    net, waits = flows_of(game).net, []
    for lack in lacks:
        resource = lack.values["resource"]
        if net[resource] <= 0:
            return None
        held = game.territory.stores[resource]
        wanted = min(held // PARTS + lack.values["n"], gains.capacity(game, resource)) * PARTS
        waits.append(max(1, -((held - wanted) // net[resource])))
    return game.now + max(waits)
