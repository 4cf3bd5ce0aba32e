"""Catching up a Territory or a World: lock it, let the rules advance it, and store it, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError, transaction

from bestia.rules.advance import advance
from bestia.rules.tuning import DAY
from bestia.world import absence, catalogue, clock, storing
from bestia.world.models import Taking, Territory, World
from bestia.world.storing import Visit

__all__ = ["CatchUpFailed", "Visit", "advance_territory", "advance_world", "caught_up", "visit"]


class CatchUpFailed(Exception):  # noqa: N818
    """Nothing was stored."""


def visit(account_id: int, *, seen: bool = True, sums_up: bool = False) -> Visit | None:
    """None if the account has no chief.

    `seen` is false for a page that refreshes itself. Home passes `sums_up`, and is given `away` once.
    """
    with transaction.atomic():
        row = storing.lock("account_id", account_id)
        if row is None:
            return None
        found = caught_up(row)
        if seen:
            found.presence = absence.look(found.game, found.presence)
        if seen and sums_up:
            found.away, found.presence.away = found.presence.away, None
        storing.write(found)
    return found


def caught_up(locked: Territory) -> Visit:
    """The clock is read once the row is locked, so that whoever waited for it comes later in time too."""
    with _failing_as_catch_up():
        found = storing.read(locked)
        advance(found.game, clock.now())
    return found


def advance_territory(territory_id: int, *, skip_locked: bool = False) -> bool:
    """False if it is gone, or is locked and may be skipped."""
    with transaction.atomic():
        if row := storing.lock("id", territory_id, skip_locked=skip_locked):
            storing.write(caught_up(row))
    return row is not None


def advance_world(world_id: int, *, skip_locked: bool = False) -> bool:
    """Its beasts come and go by its seed, so time changes only which takings must be kept."""
    with transaction.atomic():
        rows = list(World.objects.select_for_update(no_key=True, skip_locked=skip_locked).filter(pk=world_id))
        now = clock.now()
        for world in rows:
            if now > world.computed_until:
                # A day late, for a server whose clock is behind.
                Taking.objects.filter(world=world, until__lt=now - DAY).delete()
                World.objects.filter(pk=world_id).update(computed_until=now)
    return bool(rows)


@contextmanager
def _failing_as_catch_up() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        # A deploy may have added a species since this process read them.
        catalogue.forget()
        raise CatchUpFailed from error
