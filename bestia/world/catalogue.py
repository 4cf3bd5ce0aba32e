"""The reference data and the tuning, as the database holds them. Every server plays by these."""

from collections.abc import Iterator
from functools import cache

from django.db import transaction

from bestia.rules.reference import LISTS, Rules
from bestia.rules.tuning import Tuning
from bestia.world.models import Entry
from pipeline.support.errors import InputError

_TUNING = "tuning"


@cache
def current() -> Rules:
    """Read once by each process, and again after `forget`."""
    rows = list(Entry.objects.order_by("position", "key").values_list("kind", "data"))
    if not rows:
        raise Entry.DoesNotExist("The database has no reference data. Run `monster-block bestia deploy`.")
    tuning = Tuning.model_validate_json(next(data for kind, data in rows if kind == _TUNING))
    lists = {
        name: [model.model_validate_json(data) for kind, data in rows if kind == name]
        for name, model in LISTS.items()
    }
    for species in lists["species"]:
        if (weapon := getattr(species, "weapon")) not in tuning.scale.weapons:  # noqa: B009
            cause = f"{species.id}, which chiefs may own, needs the weapon {weapon}."
            raise InputError("tuning.toml", cause, "Put it back under [scale] weapons.")
    return Rules.of(tuning, lists)


def forget() -> None:
    current.cache_clear()


def store(rules: Rules) -> int:
    """Adds and updates. An entry that left its file stays, as chiefs may own it. Returns how many changed."""
    changed = 0
    try:
        with transaction.atomic():
            stored = {(row.kind, row.key): (row.position, row.data) for row in Entry.objects.all()}
            for kind, key, position, data in _rows(rules):
                if stored.get((kind, key)) != (position, data):
                    Entry.objects.update_or_create(
                        kind=kind, key=key, defaults={"position": position, "data": data}
                    )
                    changed += 1
            forget()
            current()
    finally:
        forget()
    return changed


def _rows(rules: Rules) -> Iterator[tuple[str, str, int, str]]:
    yield _TUNING, _TUNING, 0, rules.tuning.model_dump_json()
    for kind, model in LISTS.items():
        for position, (key, entry) in enumerate(getattr(rules, kind).items()):
            # Without the derived figures: the scale gives them anew.
            yield kind, key, position, entry.model_dump_json(include=set(model.model_fields))
