"""The chiefs of the player's World."""

from django.http import HttpRequest, HttpResponse

from bestia.pages.playing import game_view, render_game
from bestia.world.advancing import Visit
from bestia.world.rankings import MEASURES, top

_FIRST = 10


@game_view
def rankings(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The first few and the player, or all."""
    row = visit.row
    tables = {measure: top(row.world_id, measure) for measure in MEASURES}
    shown = {
        measure: [
            standing
            for place, standing in enumerate(table)
            if place < _FIRST or standing.territory_id == row.pk or "all" in request.GET
        ]
        for measure, table in tables.items()
    }
    chiefs = len(tables[MEASURES[0]])
    has_more = any(len(table) < chiefs for table in shown.values())
    context = {
        "tables": shown,
        "own": row.pk,
        "world": row.world.name,
        "chiefs": chiefs,
        "has_more": has_more,
    }
    return render_game(request, visit, "bestia/pages/rankings.html.jinja", context)
