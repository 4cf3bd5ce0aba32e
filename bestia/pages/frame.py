"""What stands around every page of the game: the navigation, the stores and the next event."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from markupsafe import Markup, escape

from bestia.display.assets import picture
from bestia.display.formats import hourly
from bestia.display.names import named
from bestia.display.strings import number, t, t_html
from bestia.rules import gains
from bestia.rules.advance import next_event
from bestia.rules.flows import Flows, flows_of
from bestia.rules.game import Game
from bestia.rules.scale import PARTS, RATE


class Section(NamedTuple):
    name: str
    icon: str
    pages: tuple[str, ...]


_SECTIONS = (
    Section("home", "home", ("home",)),
    Section("map", "map", ("map",)),
    Section("outings", "compass", ("outings", "reports")),
    Section("beasts", "paw", ("beasts", "bestiary", "rankings")),
    Section("village", "people", ("people", "buildings", "research", "stores")),
)


class Store(NamedTuple):
    id: str
    name: str
    whole: int
    capacity: int
    net: int
    """In parts a second."""
    is_full: bool
    live: Markup
    """The attributes by which the page's script carries it forward."""

    @property
    def in_bar(self) -> Markup:
        """Four times on every page, and never twice the same, so a template would be too slow."""
        states = " is-full" * self.is_full + " is-falling" * (self.net < 0)
        shown = picture(f"resources/{self.id}", 36, self.name, True)
        return Markup(
            f'<span class="store {self.id}{states}" {self.live}>{shown}'
            f'<b class="amount">{number(self.whole)}</b>'
            f'<small class="rate">{escape(hourly(self.net))}</small>'
            f'<small class="when-full">{t_html("frame.full")}</small>'
            f'<progress max="{self.capacity}" value="{self.whole}" aria-hidden="true"></progress></span>'
        )


@dataclass(frozen=True)
class Frame:
    stores: list[Store]
    calls: tuple[tuple[str, str], ...]
    """By page, why it is worth a look."""
    due: int
    speed: int
    sections: ClassVar[tuple[Section, ...]] = _SECTIONS


def frame_of(game: Game, speed: int, unread: int, due: int | None) -> Frame:
    flows, territory, calls = flows_of(game), game.territory, {}
    if territory.travellers and territory.inhabitants < gains.room(game):
        calls["home"] = t("traveller.title", n=len(territory.travellers))
    if unread:
        calls["reports"] = t("nav.unread", n=unread)
    if territory.idle:
        calls["people"] = t("people.idle", n=territory.idle)
    stores = [_store(game, flows, resource) for resource in game.rules.resources]
    event, _ = next_event(game, flows)
    return Frame(stores, tuple(calls.items()), min(event, due or event), speed)


def _store(game: Game, flows: Flows, resource: str) -> Store:
    held, capacity = game.territory.stores[resource], gains.capacity(game, resource)
    net, whole = flows.net[resource], held // PARTS
    live = Markup(f'data-amount="{held / PARTS!r}" data-hourly="{net / RATE}" data-capacity="{capacity}"')
    name = named(game.rules.resources[resource])
    return Store(resource, name, whole, capacity, net, whole >= capacity, live)
