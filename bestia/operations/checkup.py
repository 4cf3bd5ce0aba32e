"""What `bestia check` finds. It leaves the database as it was."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection, transaction

from bestia.installation.models import Installation
from bestia.operations import database
from bestia.rules.reference import Rules
from bestia.world import catalogue
from bestia.world.models import Territory, World
from pipeline import __version__
from pipeline.support.errors import InputError

_FORMAT = 1
_SPECIES_KEYS = ("id", "grams", "rarity", "health", "attack", "places")


@dataclass(frozen=True)
class Checkup:
    rules: Rules
    """As the files give them, which is what the next deploy stores."""
    is_migrated: bool = False
    is_data_stored: bool = False
    worlds: int | None = None
    chiefs: int | None = None

    @property
    def is_deployed(self) -> bool:
        return self.is_migrated and self.is_data_stored and bool(self.worlds)

    def lines(self) -> list[str]:
        counts = [] if self.worlds is None else [f"Worlds: {self.worlds:,}. Chiefs: {self.chiefs:,}."]
        behind = (
            "The data has changed since the last deploy" if self.worlds else "This version is not deployed"
        )
        return [
            f"{database.describe()} reads and writes. The environment is {settings.BESTIA_ENVIRONMENT}.",
            f"The reference data is valid, with {len(self.rules.species)} species.",
            *counts,
            *([] if self.is_deployed else [f"{behind}: run `monster-block bestia deploy`, or `serve`."]),
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "format": _FORMAT,
            "version": __version__,
            "environment": settings.BESTIA_ENVIRONMENT,
            "database": {"engine": connection.vendor, "description": database.describe()},
            "deployed": self.is_deployed,
            "worlds": self.worlds,
            "chiefs": self.chiefs,
            "species": [
                {key: getattr(species, key) for key in _SPECIES_KEYS}
                for species in self.rules.species.values()
            ],
        }


def check_up(rules: Rules) -> Checkup:
    for problem in checks.run_checks(tags=["migrations"]):
        raise InputError("Bestia", problem.msg, problem.hint or "")
    with transaction.atomic():
        found = _try_undeployed(rules) if database.pending_migrations() else _try_deployed(rules)
        transaction.set_rollback(True)
    return found


def _try_undeployed(rules: Rules) -> Checkup:
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE bestia_check (written integer)")
    return Checkup(rules)


def _try_deployed(rules: Rules) -> Checkup:
    Installation.objects.update(speed=1)
    return Checkup(rules, True, not catalogue.store(rules), World.objects.count(), Territory.objects.count())
