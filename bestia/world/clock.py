"""The only reading of a clock in Bestia. A lint rule forbids any other."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from django.conf import settings
from django.db import transaction

from bestia.installation.models import ONLY_ROW, Installation, stored

_of_production: list[Installation] = []


def now() -> int:
    """Game time, in whole Unix seconds. Outside production it costs a query."""
    return _installation().game_time(time.time())


def real_now() -> int:
    """For what the game's speed must not hurry: rate limits, and the record of passes."""
    return int(time.time())


def real_datetime() -> datetime:
    return datetime.fromtimestamp(real_now(), UTC)


def speed() -> int:
    """Seconds of game time in a real one."""
    return _installation().speed


def stopwatch() -> Callable[[], float]:
    """Returns a function that gives the real seconds since this call."""
    started = time.monotonic()
    return lambda: time.monotonic() - started


def set_speed(wanted: int) -> None:
    with transaction.atomic():
        row, _ = Installation.objects.select_for_update().get_or_create(pk=ONLY_ROW)
        if row.speed != wanted:
            instant = real_now()
            # From the next second, which no process has yet read at the old speed.
            row.game_anchor = row.game_time(instant + 1)
            row.real_anchor, row.speed = instant, wanted
            row.save()


def _installation() -> Installation:
    """Production's speed never changes, so each process reads it once."""
    if _of_production:
        return _of_production[0]
    row = stored()
    if settings.BESTIA_IS_PRODUCTION and row.is_production:
        _of_production.append(row)
    return row
