"""Home: what to do next, what is under way, and what has happened."""

from django.http import HttpRequest, HttpResponse

from bestia.pages import under_way
from bestia.pages.playing import is_refresh, render_game, summing_up_view
from bestia.pages.reports import tell
from bestia.pages.scene import scene_of
from bestia.pages.traveller import travellers_of
from bestia.pages.trial import current_trial
from bestia.rules import forecast, gains, people
from bestia.rules.game import Game
from bestia.rules.state import Report
from bestia.world import reports
from bestia.world.advancing import Visit

_SHOWN = 4
_SHOWN_AFTER_ABSENCE = 8


@summing_up_view
def home(request: HttpRequest, visit: Visit) -> HttpResponse:
    game, unread = visit.game, visit.row.unread
    latest = reports.latest(visit.row, _SHOWN_AFTER_ABSENCE if visit.away else _SHOWN)
    told = [(report, tell(game.rules, report.kind, report.values)) for report in latest]
    if unread <= len(latest) and not is_refresh(request):
        reports.mark_read(visit.row)
    context = {
        "scene": scene_of(game),
        "trial": current_trial(game),
        "away": visit.away,
        "famine": forecast.coming_famine(game),
        "travellers": travellers_of(game),
        "room": gains.room(game),
        "tasks": under_way.all_tasks(game),
        "hints": _hints(game),
        "unmet": () if game.territory.bestiary else _one_of_each_rarity(game),
        "told": told,
        "unread": unread,
        "news": next((words for report, words in told[:unread] if _is_great(report)), None),
    }
    return render_game(request, visit, "bestia/pages/home.html.jinja", context, under_way.next_stage(game))


def _hints(game: Game) -> tuple[tuple[str, str], ...]:
    """For each Trade that has nothing to do, where to give it work."""
    territory = game.territory
    has_harvesters = any(
        people.at_home(game, trade) for trade in territory.trades if game.rules.trades[trade].harvests
    )
    has_topics = len(territory.known) < len(game.rules.research)
    idle = {
        ("trade", "people"): territory.idle,
        ("explore", "map"): people.at_home(game, "explorer"),
        ("harvest", "map"): has_harvesters,
        ("build", "buildings"): "builder" in territory.trades and not territory.construction,
        ("study", "research"): "researcher" in territory.trades and not territory.study and has_topics,
        ("breed", "beasts"): "breeder" in territory.trades and not territory.broods and territory.pairs,
    }
    return tuple(hint for hint, is_idle in idle.items() if is_idle)


def _one_of_each_rarity(game: Game) -> tuple[str, ...]:
    return tuple({species.rarity: key for key, species in game.rules.species.items()}.values())


def _is_great(report: Report) -> bool:
    meetings = report.values["meetings"] if report.kind == "expedition" else ()
    return report.kind == "pair" or any(each["outcome"] == "tamed" for each in meetings)
