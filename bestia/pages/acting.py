"""The one view that takes a player's actions."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from bestia.display.environment import url
from bestia.display.strings import t
from bestia.pages.lacks import word_refusal
from bestia.pages.reports import tell
from bestia.rules.actions import parse
from bestia.rules.lacks import Refusal
from bestia.world import acting, advancing, reports
from bestia.world.advancing import Visit

UNANNOUNCED = ("set-trade",)
"""Their result stands beside their button, which is pressed many times over."""


@require_http_methods(["GET", "POST"])
def act(request: HttpRequest, name: str) -> HttpResponse:
    """Leads to the form's `next` if it is done, and otherwise back to the form."""
    if request.method == "GET":
        return HttpResponseRedirect(url("home"))
    back = _own(request, request.POST.get("back"), request.headers.get("Referer")) or url("home")
    if request.user.pk is None:
        return redirect_to_login(back, url("sign-in"))
    try:
        visit = acting.perform(
            request.user.pk, request.POST.get("token", ""), parse(name, request.POST.dict())
        )
    except Refusal as refusal:
        if refused := advancing.visit(request.user.pk):
            messages.error(request, word_refusal(refused.game, refusal))
        return HttpResponseRedirect(back, status=303)
    if name not in UNANNOUNCED:
        messages.success(request, " ".join([t(f"done.{name}"), *_rewards(visit)]))
    return HttpResponseRedirect(_own(request, request.POST.get("next")) or back, status=303)


def _own(request: HttpRequest, *addresses: str | None) -> str | None:
    """The first that leads to this site."""
    hosts, roots = {request.get_host()}, ("/", "http://", "https://")
    usable = (each for each in addresses if each and each.startswith(roots) and each.isprintable())
    return next((each for each in usable if url_has_allowed_host_and_scheme(each, hosts)), None)


def _rewards(visit: Visit) -> list[str]:
    newest = reports.latest(visit.row, 1) if visit.row.unread else []
    passed = (each for each in newest if each.kind == "trial" and each.at == visit.game.now)
    return [tell(visit.game.rules, each.kind, each.values).text for each in passed]
