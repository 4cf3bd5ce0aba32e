"""A Territory's latest reports."""

import json
from collections.abc import Sequence

from django.db import connection
from django.db.models import F
from django.db.models.functions import Greatest

from bestia.rules import state
from bestia.world.models import Report, Territory

KEPT = 200
# Home runs it, and the ORM takes longer to word it than the database to answer.
_LATEST = 'SELECT at, kind, "values" FROM world_report WHERE territory_id = %s ORDER BY id DESC LIMIT %s'


def latest(row: Territory, count: int = KEPT) -> list[state.Report]:
    """The newest first. The first `row.unread` are unread."""
    with connection.cursor() as cursor:
        cursor.execute(_LATEST, [row.pk, count])
        return [state.Report(at, kind, json.loads(values)) for at, kind, values in cursor.fetchall()]


def mark_read(row: Territory) -> None:
    """Those that came since the row was read stay unread."""
    if row.unread:
        Territory.objects.filter(pk=row.pk).update(unread=Greatest(F("unread") - row.unread, 0))
        row.unread = 0


def add(row: Territory, reports: Sequence[state.Report]) -> None:
    Report.objects.bulk_create(
        Report(territory=row, at=each.at, kind=each.kind, values=each.values) for each in reports[-KEPT:]
    )
    own = Report.objects.filter(territory=row.pk)
    own.filter(pk__lte=own.order_by("-pk").values("pk")[KEPT : KEPT + 1]).delete()
