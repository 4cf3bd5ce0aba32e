"""A Territory's latest reports."""

from collections.abc import Sequence
from typing import cast

from django.db.models import F
from django.db.models.functions import Greatest

from bestia.rules import state
from bestia.world.models import Report, Territory

KEPT = 200


def latest(row: Territory, count: int = KEPT) -> list[state.Report]:
    """The newest first. The first `row.unread` are unread."""
    stored = Report.objects.filter(territory=row.pk).order_by("-pk").values_list("at", "kind", "values")
    return [state.Report(at, cast(state.ReportKind, kind), values) for at, kind, values in stored[:count]]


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
