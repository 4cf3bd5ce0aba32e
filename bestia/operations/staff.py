"""Making a staff account."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from bestia.accounts.models import Account
from pipeline.support.errors import InputError


@dataclass(frozen=True)
class Staff:
    email: str
    is_confirmed: bool
    generated_password: str = ""


def make_staff(email: str, ask_password: Callable[[], str]) -> Staff:
    """An account that exists keeps its password."""
    email = email.strip()
    try:
        Account._meta.get_field("email").clean(email, None)
    except ValidationError:
        raise InputError(email, "this is not an e-mail address.", "Name one. Nothing was changed.") from None
    try:
        return _promote(Account.objects.get_by_natural_key(email))
    except Account.DoesNotExist:
        pass
    chosen = ask_password()
    password = chosen or secrets.token_urlsafe(15)
    try:
        validate_password(password, Account(email=email))
    except ValidationError as error:
        raise InputError("The password", " ".join(error.messages), "Nothing was changed.") from None
    account = Account.objects.create_superuser(email, password)
    return Staff(account.email, is_confirmed=True, generated_password="" if chosen else password)


def _promote(account: Account) -> Staff:
    if settings.BESTIA_IS_PRODUCTION and not (account.confirmed or account.is_staff):
        raise InputError(
            account.email,
            "its account has not confirmed the address, so it may be someone else's.",
            "Follow the link in the confirmation mail, then run this again. Nothing was changed.",
        )
    Account.objects.filter(pk=account.pk).update(is_staff=True, is_superuser=True)
    return Staff(account.email, account.confirmed)
