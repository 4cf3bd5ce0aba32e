"""Catching up whatever nobody has looked at lately."""

import logging
import threading
from collections.abc import Callable, Iterator

from django.conf import settings
from django.db import InterfaceError, OperationalError, close_old_connections, connection

from bestia.installation.models import stored
from bestia.operations.models import Pass
from bestia.world import advancing, clock
from bestia.world.models import Territory, World

_log = logging.getLogger(__name__)
_ERRORS_KEPT = 10
_MISSED_PASSES = 3
_SHORTEST_PAUSE_SECONDS = 5


def run_pass(source: str) -> Pass:
    """Each element is its own transaction, so a pass may be cut anywhere, and many may run at once."""
    elapsed = clock.stopwatch()
    previous = last_pass()
    record = Pass.objects.create(started_at=clock.real_now(), source=source)
    behind = clock.now() - settings.BESTIA_PASS_BEHIND_SECONDS
    for world in World.objects.filter(computed_until__lt=behind).values_list("pk", flat=True):
        _advance(advancing.advance_world, "World", world, record)
    for territory in _territories_behind(behind, previous.resume_after if previous else 0):
        _advance(advancing.advance_territory, "Territory", territory, record)
        if elapsed() >= settings.BESTIA_PASS_BUDGET_SECONDS:
            record.resume_after = territory
            break
    Pass.objects.filter(started_at__lt=record.started_at - settings.BESTIA_PASS_KEPT_SECONDS).delete()
    record.milliseconds = round(elapsed() * 1000)
    record.save()
    return record


def last_pass() -> Pass | None:
    return Pass.objects.filter(milliseconds__isnull=False).order_by("-pk").first()


def are_passes_missed(last: Pass | None) -> bool:
    """A pass is due each time that a Territory could fall behind. Before the first, count from the deploy."""
    since = last.started_at if last else stored().real_anchor
    return bool(clock.real_now() - since > _MISSED_PASSES * settings.BESTIA_PASS_BEHIND_SECONDS)


def run_passes_until(stopped: threading.Event) -> None:
    while not stopped.is_set():
        pause: float = _SHORTEST_PAUSE_SECONDS
        try:
            close_old_connections()
            if not run_pass("serve").resume_after:
                pause = max(pause, settings.BESTIA_PASS_PAUSE_SECONDS / clock.speed())
        except (OperationalError, InterfaceError) as error:
            _log.error("No pass, as the database does not answer: %s", error)
        except Exception:
            _log.exception("A pass failed")
        stopped.wait(pause)


def _territories_behind(instant: int, resume_after: int) -> Iterator[int]:
    """Round all ids, from where the last pass ran out of time, so that none waits for ever."""
    behind = Territory.objects.filter(computed_until__lt=instant).order_by("pk").values_list("pk", flat=True)
    for rows, after in ((behind, resume_after), (behind.filter(pk__lte=resume_after), 0)):
        while batch := list(rows.filter(pk__gt=after)[: settings.BESTIA_PASS_BATCH]):
            yield from batch
            after = batch[-1]


def _advance(advance: Callable[..., bool], kind: str, key: int, record: Pass) -> None:
    try:
        if advance(key, skip_locked=True):
            record.advanced += 1
        else:
            record.skipped += 1
    except Exception as error:
        if connection.connection is None or not connection.is_usable():
            raise
        record.errors += 1
        if record.errors <= _ERRORS_KEPT:
            _log.exception("%s %s could not be caught up", kind, key)
            line = " ".join(f"{kind} {key}: {error.__cause__ or error!r}".split())[:200]
            record.first_errors = f"{record.first_errors}\n{line}".strip()
