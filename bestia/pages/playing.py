"""What every page of the game goes through."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_safe

from bestia.display.environment import url
from bestia.display.strings import language_held
from bestia.pages.frame import frame_of
from bestia.world import advancing, clock
from bestia.world.advancing import Visit

View = Callable[..., HttpResponse]


def is_refresh(request: HttpRequest) -> bool:
    """A page that asks for itself again, with perhaps nobody in front of it."""
    return "HTTP_X_REFRESH" in request.META


def game_view(view: View, *, sums_up: bool = False) -> View:
    """The view is given the chief's `Visit`, caught up, after the request."""

    @require_safe
    @wraps(view)
    def visiting(request: HttpRequest, /, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.user.pk is None:
            return redirect_to_login(request.get_full_path(), url("sign-in"))
        visit = advancing.visit(request.user.pk, seen=not is_refresh(request), sums_up=sums_up)
        if visit is None:
            return HttpResponseRedirect(url("name-chief"))
        with language_held():
            return view(request, visit, *args, **kwargs)

    return visiting


summing_up_view = partial(game_view, sums_up=True)


def render_game(
    request: HttpRequest, visit: Visit, template: str, context: dict[str, Any], due: int | None = None
) -> HttpResponse:
    """`due` is when the page stops being true, if that is before the Territory's next event."""
    game = visit.game
    frame = frame_of(game, clock.speed(), visit.row.unread, due)
    shared = {
        "game": game,
        "rules": game.rules,
        "now": game.now,
        "frame": frame,
        "chief_name": visit.row.name,
    }
    return render(request, template, shared | context)
