"""What every request goes through, besides Django's own middleware."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # A page is one chief's state at one instant. Static files bring their own header.
    "Cache-Control": "private, no-store",
}


def client_address(respond: Handler) -> Handler:
    """Makes REMOTE_ADDR the player's. Only the entries that our own proxies added are believed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.BESTIA_PROXIES and (forwarded := request.META.get("HTTP_X_FORWARDED_FOR")):
            request.META["REMOTE_ADDR"] = forwarded.split(",")[-settings.BESTIA_PROXIES :][0].strip()
        return respond(request)

    return middleware


def security_headers(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        for name, value in _HEADERS.items():
            response.setdefault(name, value)
        return response

    return middleware
