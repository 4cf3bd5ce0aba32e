"""Bringing a database up to this version."""

import logging
from importlib.util import find_spec

from django.conf import settings

from bestia.installation.models import ONLY_ROW, Installation
from bestia.operations import database
from bestia.operations.migrating import migrate, schema_transaction
from bestia.world import clock
from pipeline.support.errors import changing_nothing

_log = logging.getLogger(__name__)


def deploy(default_speed: int | None = None) -> list[str]:
    """All or nothing. Returns what changed, a line each."""
    has_core = find_spec("bestia.world.catalogue")
    with changing_nothing():
        if has_core:
            from bestia import reference
            from bestia.world import catalogue, worlds
            from bestia.world.models import World

            rules = reference.load(settings.BESTIA_PROJECT)
        with database.deploy_lock(), schema_transaction():
            changes = []
            if pending := database.pending_migrations():
                migrate()
                changes.append(f"Migrations applied: {len(pending)}.")
            changes += [*mark_environment(), *apply_speed(default_speed)]
            if has_core:
                if rows := catalogue.store(rules):
                    changes.append(f"Reference rows added or updated: {rows}.")
                if not World.objects.exists():
                    worlds.ensure_world()
                    changes.append(f"Opened the World {World.objects.get().name}.")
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
