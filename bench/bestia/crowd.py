"""Filling a database. The bot plays one full World, and SQL copies it: births alone would take minutes."""

import secrets
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.core.management.color import no_style
from django.db import connection, models

from bestia.accounts.models import Account, Session
from bestia.accounts.sessions import SessionStore
from bestia.operations.deploy import deploy
from bestia.world import births, catalogue, clock
from bestia.world.models import Cell, Claim, Receipt, Report, Taking, Territory, World
from devtools.bestia_chiefs import play_for

DAYS_PLAYED = 7
# Each with the column that names its chief. In a new database, an account and its Territory share an id.
_COPIED: dict[type[models.Model], str] = {
    World: "1",
    Cell: "1",
    Taking: "1",
    Account: "id",
    Territory: "id",
    Claim: "territory_id",
    Report: "territory_id",
    Receipt: "territory_id",
}
_UNIQUE = {"email": "copy || email", "number": "copy + 1"}


def play_first_world() -> None:
    deploy()
    names = (f"chief{number}" for number in range(catalogue.current().tuning.world.chiefs))
    rows = [
        births.found_home(Account.objects.create_user(f"{name}@example.org"), name, name) for name in names
    ]
    play_for(rows, DAYS_PLAYED)


def grow_to(chiefs: int) -> list[str]:
    """Returns a session's key for each."""
    last_ids = {model: model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0 for model in _COPIED}
    in_a_world = last_ids[Territory]
    with connection.cursor() as cursor:
        # Without the checks of foreign keys, which would take most of the time.
        cursor.execute("SET session_replication_role = replica")
        for model, chief in _COPIED.items():
            values = {each.column: _copied(each, last_ids) for each in model._meta.concrete_fields}
            table, columns = model._meta.db_table, ", ".join(f'"{column}"' for column in values)
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {', '.join(values.values())} "
                f"FROM generate_series(1, {chiefs // in_a_world}) AS copy, {table} "
                f"WHERE copy * {in_a_world} + {chief} <= {chiefs} ORDER BY copy"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(_COPIED)):
            cursor.execute(statement)
        sessions = Session.objects.bulk_create(map(_session, Account.objects.all()))
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    assert Territory.objects.count() == len(sessions) == chiefs
    return [session.session_key for session in sessions]


def _copied(field: "models.Field[object, object]", last_ids: dict[Any, int]) -> str:
    if field.primary_key or field.is_relation:
        return f"{field.column} + copy * {last_ids[field.related_model or field.model]}"
    return _UNIQUE.get(field.name, f'"{field.column}"')


def _session(account: Account) -> Session:
    signed_in = {
        auth.SESSION_KEY: str(account.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: account.get_session_auth_hash(),
    }
    return Session(
        session_key=secrets.token_hex(16),
        session_data=SessionStore().encode(signed_in),
        expire_date=clock.real_datetime() + timedelta(days=1),
        account=account,
    )
