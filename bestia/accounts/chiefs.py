"""An account's chief: naming one, and what goes with the account when it is exported or deleted."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from bestia.accounts.models import Account, ForbiddenWord
from bestia.display.strings import t
from bestia.rules import names
from bestia.world import births

EXPORT_VERSION = 1


def has_chief(account: Account) -> bool:
    return hasattr(account, "territory")


def name_chief(account: Account, typed: str) -> None:
    """Gives the name and a Home, or raises a `ValidationError`."""
    try:
        name = names.read_name(typed, ForbiddenWord.objects.values_list("word", "whole"))
        births.found_home(account, name.text, name.key)
    except names.BadName as bad:
        raise ValidationError(
            t(f"naming.refused.{bad.code}", least=names.SHORTEST, most=names.LONGEST)
        ) from None
    except births.NameTaken:
        raise ValidationError(t("naming.taken")) from None


def export(account: Account) -> dict[str, Any]:
    fields = ("email", "confirmed", "language", "time_zone", "joined", "last_login")
    return {
        "version": EXPORT_VERSION,
        "account": {field: getattr(account, field) for field in fields},
        "chief": births.export(account) or None,
    }


def delete(account: Account) -> None:
    with transaction.atomic():
        births.leave(account)
        account.delete()
