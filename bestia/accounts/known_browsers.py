"""A signed cookie names the accounts that a browser has signed in to, so that strangers' guesses spare it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import get_random_string, salted_hmac

_COOKIE = "known"
_KEPT_SECONDS = 365 * 24 * 3600
# A classroom's computer serves many.
_ACCOUNTS_KEPT = 20


def browser_known_to(request: HttpRequest, email: str) -> str | None:
    """The browser's id, if it has signed in to that account."""
    browser, *marks = _read(request)
    return browser if _mark(browser, email) in marks else None


def remember(request: HttpRequest, response: HttpResponse, email: str) -> None:
    browser, *marks = _read(request)
    latest = list(dict.fromkeys([_mark(browser, email), *marks]))[:_ACCOUNTS_KEPT]
    response.set_signed_cookie(
        _COOKIE,
        ".".join([browser, *latest]),
        max_age=_KEPT_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _read(request: HttpRequest) -> list[str]:
    return (request.get_signed_cookie(_COOKIE, None) or get_random_string(12)).split(".")


def _mark(browser: str, email: str) -> str:
    return salted_hmac(__name__, f"{browser} {email}", algorithm="sha256").hexdigest()[:12]
