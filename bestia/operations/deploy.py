"""Bringing a database up to this version."""

import logging

from django.conf import settings

from bestia import reference
from bestia.installation.models import ONLY_ROW, Installation
from bestia.operations import database
from bestia.operations.migrating import migrate, schema_transaction
from bestia.rules.reference import Rules
from bestia.world import catalogue, clock, worlds
from bestia.world.models import World
from pipeline.support.errors import changing_nothing

_log = logging.getLogger(__name__)


def deploy(rules: Rules | None = None, default_speed: int | None = None) -> list[str]:
    """All or nothing, with the project's rules by default. Returns what changed, a line each."""
    changes = []
    with changing_nothing():
        rules = rules or reference.load(settings.BESTIA_PROJECT)
        with database.deploy_lock(), schema_transaction():
            if pending := database.pending_migrations():
                migrate()
                changes.append(f"Migrations applied: {len(pending)}.")
            changes += [*mark_environment(), *apply_speed(default_speed)]
            is_first = not World.objects.exists()
            if rows := catalogue.store(rules):
                restart = "" if is_first else " A server that was running needs a restart."
                changes.append(f"Reference rows added or updated: {rows}.{restart}")
            if worlds.ensure_world():
                changes.append(
                    f"Opened the World {World.objects.get()}." if is_first else "Added missing Cells."
                )
    return changes


def mark_environment() -> list[str]:
    """Production's mark is never taken off a database. A copy restored elsewhere does not keep it."""
    instant = clock.real_now()
    row, _ = Installation.objects.get_or_create(
        pk=ONLY_ROW, defaults={"real_anchor": instant, "game_anchor": instant}
    )
    if row.is_production == settings.BESTIA_IS_PRODUCTION:
        return []
    if settings.BESTIA_IS_PRODUCTION:
        clock.set_speed(1)
    Installation.objects.update(is_production=settings.BESTIA_IS_PRODUCTION)
    return ["Marked the database as production's."] if settings.BESTIA_IS_PRODUCTION else []


def apply_speed(default: int | None = None) -> list[str]:
    """With no BESTIA_TIME_SPEED and no default, the stored speed stays: a server may be running at it."""
    if settings.BESTIA_IGNORES_TIME_SPEED:
        _log.warning("BESTIA_TIME_SPEED is ignored in production")
    wanted = settings.BESTIA_TIME_SPEED or default
    if wanted is None or wanted == clock.speed():
        return []
    clock.set_speed(wanted)
    return [f"Game time now runs at {wanted}× real time."]
