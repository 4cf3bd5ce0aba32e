from django.db import models

ONLY_ROW = 1


class Installation(models.Model):
    """Game time is `game_anchor` when real time is `real_anchor`, and runs at `speed` from there."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=ONLY_ROW)
    is_production = models.BooleanField(default=False)
    speed = models.PositiveIntegerField(default=1)
    real_anchor = models.BigIntegerField(default=0)
    game_anchor = models.BigIntegerField(default=0)

    class Meta:
        constraints = (
            models.CheckConstraint(name="installation_one_row", condition=models.Q(id=ONLY_ROW)),
            models.CheckConstraint(name="installation_time_runs", condition=models.Q(speed__gte=1)),
        )

    def game_time(self, real_time: float) -> int:
        return self.game_anchor + int((real_time - self.real_anchor) * self.speed)


def stored() -> Installation:
    """Until the first deploy, a row of defaults: game time is real time."""
    return next(iter(Installation.objects.filter(pk=ONLY_ROW)), None) or Installation()
