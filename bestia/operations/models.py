from django.db import models


class Pass(models.Model):
    """One run of the scheduled catching up."""

    started_at = models.BigIntegerField(db_index=True, help_text="Unix seconds of real time.")
    source = models.CharField(max_length=16, help_text="serve, tick or scheduler.")
    milliseconds = models.PositiveIntegerField(
        null=True, help_text="Empty while it runs, or if it was killed."
    )
    advanced = models.PositiveIntegerField(default=0)
    skipped = models.PositiveIntegerField(default=0, help_text="Locked by a page or by another pass.")
    errors = models.PositiveIntegerField(default=0)
    first_errors = models.TextField(blank=True)
    resume_after = models.BigIntegerField(default=0, help_text="The last Territory, if time ran out.")

    class Meta:
        verbose_name_plural = "passes"

    def __str__(self) -> str:
        return f"Pass {self.pk}"
