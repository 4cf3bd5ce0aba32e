"""The map, and a Cell's sheet over it."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from bestia.display.environment import url
from bestia.map.chart import chart_data, spoken_words
from bestia.map.marks import marks_of, next_step
from bestia.map.sheet import sheet_of
from bestia.pages.playing import game_view, render_game
from bestia.world import sights
from bestia.world.storing import Visit


@game_view
def whole_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _render_map(request, visit, {"sheet": None})


def cell(request: HttpRequest, q: int, r: int) -> HttpResponse:
    """With no script, a form is posted here for a forecast. Its tokens stay out of the address."""
    if request.method != "POST":
        return _cell(request, q, r)
    choices = {name: value for name, value in request.POST.items() if not name.endswith("token")}
    return HttpResponseRedirect(f"{url('cell', q, r)}?{urlencode(choices)}")


@game_view
def _cell(request: HttpRequest, visit: Visit, q: int, r: int) -> HttpResponse:
    if not (sight := sights.sheet(visit, (q, r))):
        raise Http404
    game = visit.game
    context: dict[str, Any] = {"sheet": sheet_of(visit, sight, request.GET.dict())}
    if "X-Sheet" in request.headers:
        context |= {"game": game, "rules": game.rules, "now": game.now, "is_alone": True}
        return render(request, "bestia/map/sheet.html.jinja", context)
    return _render_map(request, visit, context)


def _render_map(request: HttpRequest, visit: Visit, context: dict[str, Any]) -> HttpResponse:
    game, chart = visit.game, sights.chart(visit)
    context |= {
        "chart": chart_data(game, chart),
        "words": spoken_words(game, chart),
        "marks": marks_of(game, chart),
        "is_alone": False,
    }
    return render_game(request, visit, "bestia/map/map.html.jinja", context, next_step(game))
