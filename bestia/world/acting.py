"""Doing a player's action: once, and whole or not at all."""

from hashlib import blake2b

from django.db import transaction

from bestia.rules.actions import Action, play
from bestia.rules.lacks import Refusal, lack
from bestia.rules.tuning import DAY
from bestia.world import absence, storing
from bestia.world.advancing import Visit, caught_up
from bestia.world.models import Receipt

_RECEIPTS_KEPT = 30 * DAY


def perform(account_id: int, token: str, action: Action) -> Visit:
    """The same action with the same token does nothing more. Raises a `Refusal` if it is not possible."""
    if not token:
        raise Refusal(lack("form"))
    # A form that is changed and sent again, after Back, is a new action.
    key = blake2b(f"{token!r}/{action!r}".encode(), digest_size=16).hexdigest()
    with transaction.atomic():
        row = storing.lock("account_id", account_id)
        if row is None:
            raise Refusal(lack("form"))
        visit = caught_up(row)
        visit.presence = absence.look(visit.game, visit.presence)
        receipts = Receipt.objects.filter(territory=row)
        if not receipts.filter(key=key).exists():
            play(visit.game, action)
            # Again, so that what it cost is not told as a change during the next absence.
            visit.presence = absence.look(visit.game, visit.presence)
            Receipt.objects.create(territory=row, key=key, at=visit.game.now)
            receipts.filter(at__lt=visit.game.now - _RECEIPTS_KEPT).delete()
        storing.write(visit)
    return visit
