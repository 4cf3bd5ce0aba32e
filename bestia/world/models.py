"""The game's tables. Instants are seconds of game time.

Triggers refuse a bookmark that goes back, a changed Cell, and a World that changes its shape.
"""

from django.conf import settings
from django.db import models
from django.db.models import F, Q


class Entry(models.Model):
    """One entry of a list of reference data, or the tuning."""

    kind = models.CharField(max_length=16)
    key = models.CharField(max_length=32)
    position = models.PositiveIntegerField()
    data = models.TextField(help_text="As JSON.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = (models.UniqueConstraint(fields=("kind", "key"), name="one_entry_an_id"),)

    def __str__(self) -> str:
        return f"{self.kind}/{self.key}"


class World(models.Model):
    number = models.PositiveIntegerField(unique=True)
    name = models.CharField(max_length=48)
    seed = models.BigIntegerField()
    radius = models.PositiveSmallIntegerField()
    heart = models.PositiveSmallIntegerField()
    crown = models.PositiveSmallIntegerField()
    computed_until = models.BigIntegerField()

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="crown_clear_of_heart", condition=Q(radius__gte=F("heart") + F("crown") + 4)
            ),
        )

    def __str__(self) -> str:
        return self.name


class Cell(models.Model):
    world = models.ForeignKey(World, models.PROTECT, db_index=False)
    q = models.SmallIntegerField()
    r = models.SmallIntegerField()
    biome = models.CharField(max_length=16)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("world", "q", "r"), name="one_cell_a_place"),)


class Territory(models.Model):
    """What others read, or a constraint guards, has a column. `state` holds the rest."""

    account = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    world = models.ForeignKey(World, models.PROTECT, db_index=False)
    name = models.TextField()
    name_key = models.TextField(help_text="The name as it is compared.")
    home_q = models.SmallIntegerField()
    home_r = models.SmallIntegerField()
    born = models.BigIntegerField()
    # No index, so that the update of each visit touches none. A pass walks the ids.
    computed_until = models.BigIntegerField()
    meat = models.PositiveBigIntegerField()
    plants = models.PositiveBigIntegerField()
    wood = models.PositiveBigIntegerField()
    stone = models.PositiveBigIntegerField()
    inhabitants = models.PositiveIntegerField()
    pairs = models.PositiveIntegerField()
    cells = models.PositiveIntegerField()
    strength = models.PositiveBigIntegerField()
    unread = models.PositiveIntegerField(default=0, help_text="Reports.")
    state = models.TextField(help_text="As JSON.")

    class Meta:
        verbose_name_plural = "territories"
        constraints = (
            models.UniqueConstraint(fields=("world", "name_key"), name="one_chief_a_name"),
            models.CheckConstraint(name="last_inhabitant_stays", condition=Q(inhabitants__gte=1)),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def home(self) -> tuple[int, int]:
        return self.home_q, self.home_r


class Claim(models.Model):
    """An owned Cell, from the moment at which its outpost is begun. A Home has one too."""

    world = models.ForeignKey(World, models.PROTECT, db_index=False)
    q = models.SmallIntegerField()
    r = models.SmallIntegerField()
    territory = models.ForeignKey(Territory, models.CASCADE)
    is_home = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("world", "q", "r"), name="one_owner_a_cell"),
            models.UniqueConstraint(
                fields=("territory",), condition=Q(is_home=True), name="one_home_a_chief"
            ),
        )


class Taking(models.Model):
    """A wild beast that an expedition tames."""

    world = models.ForeignKey(World, models.PROTECT, db_index=False)
    beast = models.CharField(max_length=48)
    until = models.BigIntegerField(help_text="When it would have gone.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("world", "beast"), name="one_tamer_a_beast"),)


class Receipt(models.Model):
    """An action that was done."""

    territory = models.ForeignKey(Territory, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    at = models.BigIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("territory", "key"), name="an_action_once"),)


class Report(models.Model):
    territory = models.ForeignKey(Territory, models.CASCADE, db_index=False)
    at = models.BigIntegerField()
    kind = models.CharField(max_length=16)
    values = models.JSONField()

    class Meta:
        indexes = (models.Index(fields=("territory", "id"), name="reports_in_order"),)
