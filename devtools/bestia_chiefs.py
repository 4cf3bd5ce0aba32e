"""Stored chiefs who have played, for the tests and the benchmark. Django must be started."""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.db.models import F

from bestia.installation.models import Installation
from bestia.rules.actions import play
from bestia.rules.advance import advance
from bestia.rules.tuning import DAY, HOUR
from bestia.world import acting, advancing, storing
from bestia.world.models import Territory
from devtools.bestia_bot import next_action

_BETWEEN_VISITS = 8 * HOUR


def let_pass(seconds: int) -> None:
    """Moves game time on. A production server that is running does not see it."""
    Installation.objects.update(game_anchor=F("game_anchor") + seconds)


def play_for(rows: Sequence[Territory], days: int) -> None:
    """The bot visits each three times a day, and has just left. Only its last visit leaves receipts."""
    for row in rows:
        with transaction.atomic():
            visit = _visit(row)
            for _ in range(days * DAY // _BETWEEN_VISITS):
                while action := next_action(visit.game, _BETWEEN_VISITS):
                    play(visit.game, action)
                advance(visit.game, visit.game.now + _BETWEEN_VISITS)
            storing.write(visit)
    let_pass(days * DAY)
    for row in rows:
        visit = _visit(row)
        while action := next_action(visit.game, _BETWEEN_VISITS):
            visit = acting.perform(row.account_id, secrets.token_hex(), action)


def _visit(row: Territory) -> advancing.Visit:
    visit = advancing.visit(row.account_id, sums_up=True)
    assert visit is not None
    return visit
