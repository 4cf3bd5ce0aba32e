"""The addresses that machines call: health, and the outside scheduler's."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.db import ProgrammingError
from django.http import HttpRequest, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from bestia.installation.models import stored
from bestia.operations.error_pages import log_unavailable, unavailable_code
from bestia.operations.models import Pass
from bestia.operations.passes import are_passes_missed, last_pass, run_pass
from bestia.world import advancing
from bestia.world.models import World
from pipeline import __version__

_log = logging.getLogger(__name__)


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    return _answer(request, _health)


# It trusts no cookie, and a POST must get its 401 too.
@csrf_exempt
def scheduled_pass(request: HttpRequest) -> JsonResponse:
    given = request.headers.get("Authorization", "")
    is_scheduler = settings.CRON_SECRET and constant_time_compare(given, f"Bearer {settings.CRON_SECRET}")
    if not is_scheduler or request.method != "GET":
        _log.warning("Refused %s /tasks/time from %r (401)", request.method, request.META.get("REMOTE_ADDR"))
        body = {"status": "error", "code": "unauthorized"}
        return JsonResponse(body, status=401, headers={"WWW-Authenticate": "Bearer"})
    return _answer(request, lambda: {"pass": _described(run_pass("scheduler"))})


def _health() -> dict[str, Any]:
    advancing.advance_world(World.objects.values_list("pk", flat=True).latest("pk"), skip_locked=True)
    last = last_pass()
    return {
        "production": stored().is_production,
        "last_pass": last and _described(last),
        "passes_missed": are_passes_missed(last),
    }


def _described(record: Pass) -> dict[str, Any]:
    counts = {name: getattr(record, name) for name in ("milliseconds", "advanced", "skipped", "errors")}
    return {
        "at": datetime.fromtimestamp(record.started_at, UTC),
        **counts,
        "complete": not record.resume_after,
    }


def _answer(request: HttpRequest, work: Callable[[], dict[str, Any]]) -> JsonResponse:
    try:
        return JsonResponse({"status": "ok", "version": __version__, **work()})
    except Exception as error:
        is_undeployed = isinstance(error, World.DoesNotExist | ProgrammingError)
        code = unavailable_code(error) or ("not_deployed" if is_undeployed else "catch_up_failed")
        log_unavailable(request, code, error)
        return JsonResponse({"status": "error", "version": __version__, "code": code}, status=503)
