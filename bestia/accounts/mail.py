"""The two mails: confirming an address, and resetting a password. Each holds a link with Django's token."""

import logging

from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.core.mail import send_mail
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlsafe_base64_encode

from bestia.accounts.models import Account
from bestia.display.strings import t

log = logging.getLogger(__name__)


class _ConfirmationTokens(PasswordResetTokenGenerator):
    key_salt = __name__

    def _make_hash_value(self, user: Account, timestamp: int) -> str:
        # Unlike a reset's, it outlives a sign-in and a first use: mail filters follow links.
        return f"{user.pk} {user.email} {timestamp}"


confirmation_tokens = _ConfirmationTokens()


def send_confirmation(request: HttpRequest, account: Account) -> bool:
    return _send(request, account, "confirm", "confirm-address", confirmation_tokens)


def send_reset(request: HttpRequest, account: Account) -> bool:
    return _send(request, account, "reset", "choose-password", default_token_generator)


def _send(
    request: HttpRequest, account: Account, kind: str, view: str, tokens: PasswordResetTokenGenerator
) -> bool:
    """Says whether the mail server took it."""
    path = reverse(view, args=[urlsafe_base64_encode(str(account.pk).encode()), tokens.make_token(account)])
    with translation.override(account.language):
        subject = t(f"mail.{kind}.subject")
        body = "\n\n".join(
            [t(f"mail.{kind}.before"), request.build_absolute_uri(path), t(f"mail.{kind}.after")]
        )
    try:
        send_mail(subject, body, None, [account.email])
    except (OSError, ValueError) as failure:
        log.error("The %s mail of account %s was not sent: %r", kind, account.pk, failure)
        return False
    return True
