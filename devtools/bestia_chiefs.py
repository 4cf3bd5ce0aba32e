"""Chiefs who have played, for the tests and the benchmark. Django must be started."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress

from django.db.models import F

from bestia.installation.models import Installation
from bestia.rules import actions, expeditions, hexes
from bestia.rules.game import Game
from bestia.rules.lacks import Refusal
from bestia.rules.tuning import HOUR
from bestia.world import acting, advancing
from bestia.world.models import Territory


def let_pass(seconds: int) -> None:
    """Moves game time on, for every server of this database but production's that have started."""
    Installation.objects.update(game_anchor=F("game_anchor") + seconds)


def play_opening(rows: Sequence[Territory], visits: int = 3) -> None:
    """Each chief visits every few hours, and is left with beasts, reports and outings under way."""
    for turn in range(visits):
        let_pass(5 * HOUR if turn else 0)
        for row in rows:
            visit = advancing.visit(row.account_id, sums_up=True)
            assert visit is not None
            for action in _wishes(visit.game):
                with suppress(Refusal):
                    acting.perform(row.account_id, secrets.token_hex(), action)


def _wishes(game: Game) -> Iterator[actions.Action]:
    territory = game.territory
    if territory.travellers:
        yield actions.Welcome()
    if not territory.trades:
        yield actions.SetTrade(trade="explorer", count=1)
        yield actions.SetTrade(trade="gatherer", count=1)
        yield actions.SetTrade(trade="builder", count=1)
    if not territory.harvests:
        yield actions.SendHarvest(q=territory.home[0], r=territory.home[1], trade="gatherer", repeat=True)
    if not territory.construction:
        yield actions.Build(building="huts", level=territory.levels.get("huts", 0) + 1)
    inward = min(hexes.within(territory.home, 2), key=hexes.ring)
    q, r = next((track.cell for track in expeditions.open_tracks(game)), inward)
    yield actions.SendExpedition(q=q, r=r, minutes=120)
