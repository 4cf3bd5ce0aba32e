"""Between a Territory's row and the state that the rules work on."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass, replace
from typing import Any, Literal

from django.db import DEFAULT_DB_ALIAS, connection
from pydantic import TypeAdapter

from bestia.rules import herd, state
from bestia.rules.game import Game
from bestia.rules.tuning import RESOURCES
from bestia.world import catalogue, reports
from bestia.world.absence import Away, Presence
from bestia.world.land import StoredLand
from bestia.world.models import Territory

FORMAT = 1


@dataclass(slots=True)
class Visit:
    row: Territory
    game: Game
    presence: Presence
    away: Away | None = None
    """For Home to show."""


@dataclass(slots=True)
class _Stored:
    format: int
    territory: state.Territory
    presence: Presence
    seen: str


_STORED = TypeAdapter(_Stored)
_FIELDS = [field.attname for field in Territory._meta.concrete_fields]
# Every page locks and writes its row, and the ORM takes longer to word that than the database to do it.
_SELECT = f"SELECT {', '.join(_FIELDS)} FROM world_territory"


def lock(column: Literal["id", "account_id"], value: int, *, skip_locked: bool = False) -> Territory | None:
    """Until the end of the transaction. On SQLite, a transaction already holds the whole database."""
    with connection.cursor() as cursor:
        locking = " FOR NO KEY UPDATE" + " SKIP LOCKED" * skip_locked if cursor.db.vendor != "sqlite" else ""
        cursor.execute(f"{_SELECT} WHERE {column} = %s{locking}", [value])
        found = cursor.fetchone()
    return None if found is None else Territory.from_db(DEFAULT_DB_ALIAS, _FIELDS, found)


def read(row: Territory) -> Visit:
    stored = _STORED.validate_json(row.state)
    if stored.format != FORMAT:
        raise ValueError(f"Territory {row.pk} has format {stored.format}, which this release does not read.")
    territory = stored.territory
    territory.seen = int.from_bytes(zlib.decompress(b64decode(stored.seen)), "little")
    territory.stores = {resource: getattr(row, resource) for resource in RESOURCES}
    territory.computed_until = row.computed_until
    return Visit(row, Game(catalogue.current(), StoredLand(row), territory), stored.presence)


def columns(visit: Visit) -> dict[str, Any]:
    """All that playing changes in the row."""
    territory = visit.game.territory
    seen = territory.seen.to_bytes((territory.seen.bit_length() + 7) // 8, "little")
    rest = replace(territory, seen=0, stores={}, computed_until=0)
    stored = _Stored(FORMAT, rest, visit.presence, b64encode(zlib.compress(seen, 1)).decode())
    return territory.stores | {
        "computed_until": territory.computed_until,
        "inhabitants": territory.inhabitants,
        "pairs": len(territory.pairs),
        "cells": len(territory.plots),
        "strength": herd.strength(visit.game),
        "unread": min(reports.KEPT, visit.row.unread + len(visit.game.reports)),
        "state": _STORED.dump_json(stored, exclude_defaults=True).decode(),
    }


def write(visit: Visit) -> None:
    """In the transaction that locked the row."""
    row = visit.row
    changed = {name: value for name, value in columns(visit).items() if getattr(row, name) != value}
    if changed:
        with connection.cursor() as cursor:
            settings = ", ".join(f"{name} = %s" for name in changed)
            cursor.execute(
                f"UPDATE world_territory SET {settings} WHERE id = %s", [*changed.values(), row.pk]
            )
        row.__dict__.update(changed)
    if visit.game.reports:
        reports.add(row, visit.game.reports)
        visit.game.reports = []


def as_json(territory: state.Territory) -> dict[str, Any]:
    """Without its fog."""
    plain: dict[str, Any] = json.loads(TypeAdapter(state.Territory).dump_json(territory, exclude={"seen"}))
    return plain
