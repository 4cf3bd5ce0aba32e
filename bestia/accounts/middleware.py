"""Finds who is asking, and answers in their language and time zone."""

from typing import Any, NoReturn

from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import AnonymousUser
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from bestia.accounts import known_browsers
from bestia.accounts.models import Account
from bestia.accounts.zones import zone_named


class AccountMiddleware(AuthenticationMiddleware):
    async_capable = False

    def __call__(self, request: HttpRequest) -> Any:
        try:
            asking: Any = _asking(request)
        except DatabaseFailure as failure:
            asking = _raised_on_use(failure)
        request.user = asking
        # Not isinstance, which would wake a lazy object.
        is_signed_in = type(asking) is Account
        language = asking.language if is_signed_in else translation.get_language_from_request(request)
        request.LANGUAGE_CODE = language
        translation.activate(language)
        timezone.activate(zone_named(asking.time_zone if is_signed_in else "UTC"))

        response: HttpResponse = self.get_response(request)  # type: ignore[assignment]
        if request.user is not asking and isinstance(request.user, Account):
            known_browsers.remember(request, response, request.user.email)
        response.setdefault("Content-Language", language)
        return response


def _asking(request: HttpRequest) -> Account | AnonymousUser:
    signed = request.session.get(auth.HASH_SESSION_KEY)
    account: Account | None = getattr(request.session, "account", None)
    if (
        signed
        and account
        and account.is_active
        and constant_time_compare(signed, account.get_session_auth_hash())
    ):
        return account
    # Django decides every other case: a changed password, a former secret key, nobody.
    return auth.get_user(request)


def _raised_on_use(failure: Exception) -> object:
    """A view that needs no account, such as health, still gives its own answer."""

    def fail() -> NoReturn:
        raise failure

    return SimpleLazyObject(fail)
