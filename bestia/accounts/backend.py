"""Every check of a password comes through here, the admin's too."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from bestia.accounts.known_browsers import browser_known_to
from bestia.accounts.limits import Counter, count_try, network_of, start_again, take_back
from bestia.accounts.models import Account, Accounts


class LimitedBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **more: Any,
    ) -> Account | None:
        """Past a limit it raises a `ValidationError`, which the form that asked then shows."""
        if request is None:
            return super().authenticate(request, username, password, **more)
        own, *shared = _counters(request, Accounts.normalize_email(username or more.get("email")))
        count_try(own, *shared)
        account = super().authenticate(request, username, password, **more)
        if account:
            start_again(own)
            take_back(shared)
        return account


def _counters(request: HttpRequest, email: str) -> list[Counter]:
    if browser := browser_known_to(request, email):
        return [Counter("SIGN_INS", f"{browser} {email}")]
    network = network_of(request)
    # The narrowest first: what it refuses is not counted against the others.
    return [
        Counter("SIGN_INS", f"{network} {email}"),
        Counter("SIGN_INS_BY_ADDRESS", network),
        Counter("SIGN_INS_BY_ACCOUNT", email),
    ]
