"""The control page, for staff."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from bestia.operations.crown import draw_crown
from bestia.operations.models import Pass
from bestia.operations.passes import are_passes_missed, last_pass
from bestia.rules.entries import Entry
from bestia.rules.reference import LISTS
from bestia.world import catalogue, clock, worlds
from bestia.world.models import Territory, World

_PASSES_SHOWN = 12


@require_safe
@login_required
def page(request: HttpRequest) -> HttpResponse:
    if not request.user.is_staff:
        raise PermissionDenied
    rules = catalogue.current()
    context = {
        "environment": settings.BESTIA_ENVIRONMENT,
        "game_time": clock.now(),
        "speed": clock.speed(),
        "chiefs": Territory.objects.count(),
        "rules": rules,
        "figures": _figures,
        "lists": {name: getattr(rules, name) for name in LISTS if name != "species"},
    }
    return render(request, "bestia/control/page.html.jinja", context | _crown(request) | _passes())


def _figures(entry: Entry) -> str:
    """Much as its file has them."""
    written = entry.model_dump_json(exclude={"name", "about"}, exclude_defaults=True)
    return written[1:-1].replace('"', "").replace(":", ": ").replace(",", ", ")


def _crown(request: HttpRequest) -> dict[str, Any]:
    count = World.objects.count()
    try:
        world = World.objects.get(number=int(request.GET.get("world", count)))
    except (ValueError, World.DoesNotExist):
        raise Http404 from None
    sites = worlds.free_sites(world)
    named = Territory.objects.filter(world=world).values_list("home_q", "home_r", "name")
    homes = {(q, r): name for q, r, name in named}
    return {
        "worlds": count,
        "world": world,
        "earlier": world.number - 1,
        "later": world.number + 1 if world.number < count else None,
        "free_sites": len(sites),
        "crown": draw_crown(world.radius, world.crown, worlds.biomes_of(world), sites, homes),
    }


def _passes() -> dict[str, Any]:
    newest_first = Pass.objects.order_by("-pk")
    latest = list(newest_first[:_PASSES_SHOWN])
    failed = newest_first.filter(errors__gt=0).exclude(pk__in=[each.pk for each in latest])
    return {
        "passes": latest,
        "failed_passes": list(failed[:_PASSES_SHOWN]),
        "are_passes_missed": are_passes_missed(last_pass()),
    }
