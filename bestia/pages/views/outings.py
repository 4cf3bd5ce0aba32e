"""The outings under way, and the reports."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from bestia.display.names import counted, named
from bestia.display.strings import t
from bestia.pages import under_way
from bestia.pages.playing import game_view, is_refresh, render_game
from bestia.pages.reports import tell
from bestia.rules import fog, people
from bestia.rules.game import Game
from bestia.rules.hexes import distance
from bestia.rules.state import Counts, Expedition, Harvest, Trip
from bestia.world import reports as stored_reports
from bestia.world.advancing import Visit

_FIRST_REPORTS = 30


@dataclass(frozen=True)
class _Shown:
    outing: Expedition | Harvest
    task: under_way.Task
    place: str
    party: str
    beasts: Counts
    repeats: bool = False
    brought: int = 0


@game_view
def outings(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = visit.game
    who_go_out = [key for key, trade in game.rules.trades.items() if trade.harvests or key == "explorer"]
    context = {
        "outings": [_shown(game, each) for each in under_way.outings_of(game)],
        "ready": {trade: count for trade in who_go_out if (count := people.at_home(game, trade))},
    }
    return render_game(request, visit, "bestia/pages/outings.html.jinja", context, under_way.next_stage(game))


@game_view
def reports(request: HttpRequest, visit: Visit) -> HttpResponse:
    unread = visit.row.unread
    count = stored_reports.KEPT if "all" in request.GET else max(unread, _FIRST_REPORTS)
    latest = stored_reports.latest(visit.row, count + 1)
    if not is_refresh(request):
        stored_reports.mark_read(visit.row)
    told = [(report, tell(visit.game.rules, report.kind, report.values)) for report in latest[:count]]
    context = {"told": told, "unread": unread, "has_more": len(latest) > count}
    return render_game(request, visit, "bestia/pages/reports.html.jinja", context)


def _shown(game: Game, outing: Expedition | Harvest) -> _Shown:
    task, place, trades = under_way.outing_task(game, outing), _place(game, outing.trip), game.rules.trades
    if isinstance(outing, Expedition):
        return _Shown(outing, task, place, counted(trades, {"explorer": outing.explorers}), outing.escort)
    party = counted(trades, {outing.trade: outing.workers})
    return _Shown(outing, task, place, party, outing.carriers, outing.repeat, outing.brought)


def _place(game: Game, trip: Trip) -> str:
    is_seen = fog.is_seen(game.territory, trip.target)
    name = named(game.rules.biomes[game.land.biome(trip.target)]) if is_seen else t("outings.fog")
    cells = distance(trip.start, trip.target)
    return t("outings.away", place=name, n=cells) if cells else name
