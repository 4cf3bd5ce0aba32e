"""What a player sees when a page cannot be given."""

import logging
import sys
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

from bestia.operations.database import WrongEnvironmentError
from bestia.world.advancing import CatchUpFailed

_log = logging.getLogger(__name__)
_RETRY_SECONDS = "15"


def unavailable_code(error: BaseException | None) -> str | None:
    """Why nothing true can be shown just now, or None for any other failure."""
    if isinstance(error, WrongEnvironmentError):
        return "wrong_environment"
    if isinstance(error, OperationalError | InterfaceError):
        return "database_unavailable"
    return "catch_up_failed" if isinstance(error, CatchUpFailed) else None


def log_unavailable(request: HttpRequest, code: str, error: BaseException) -> None:
    """A stopped database fails every request, and one line is enough for each."""
    trace = None if code in ("database_unavailable", "wrong_environment") else error
    _log.error("%s at %r: %s", code, request.path, " ".join(str(error).split()), exc_info=trace)


class UnavailableMiddleware:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._respond(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if code := unavailable_code(error):
            log_unavailable(request, code, error)
            return _unavailable(request, code)
        return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page_without_queries(request, "bad_request", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page("forbidden", 403, request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page("not_found", 404, request)


def server_error(request: HttpRequest) -> HttpResponse:
    """A failure in other middleware comes here, and not to UnavailableMiddleware."""
    if code := unavailable_code(sys.exception()):
        return _unavailable(request, code)
    return _page_without_queries(request, "server_error", 500)


def _unavailable(request: HttpRequest, code: str) -> HttpResponse:
    kind = "catch_up_failed" if code == "catch_up_failed" else "database_unavailable"
    response = _page_without_queries(request, kind, 503)
    response["Retry-After"] = _RETRY_SECONDS
    if request.method == "GET":
        response["Refresh"] = _RETRY_SECONDS
    return response


def _page_without_queries(request: HttpRequest, kind: str, status: int) -> HttpResponse:
    language = getattr(request, "LANGUAGE_CODE", None) or translation.get_language_from_request(request)
    retry = request.get_full_path() if status >= 500 and request.method == "GET" else None
    with translation.override(language):
        return _page(kind, status, None, retry)


def _page(kind: str, status: int, request: HttpRequest | None, retry: str | None = None) -> HttpResponse:
    # Two slashes would name another site.
    context = {"kind": kind, "retry": retry and f"/{retry.lstrip('/')}"}
    return HttpResponse(
        render_to_string("bestia/operations/error.html.jinja", context, request), status=status
    )
