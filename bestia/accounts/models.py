"""What is stored of a person, and of the rules for signing in and naming a chief."""

from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.db.models.functions import Lower

from bestia.world.clock import real_datetime

LANGUAGES = {"en": "English", "fr": "Français"}


class Accounts(BaseUserManager["Account"]):
    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        return Account.normalize_username(email or "").strip().lower()

    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(email=self.normalize_email(username))

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "Account":
        account = self.model(email=email, **fields)
        account.set_password(password)
        account.save(using=self._db)
        return account

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "Account":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class Account(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(unique=True)
    confirmed = models.BooleanField(default=False, help_text="The link sent to the address was followed.")
    language = models.CharField(max_length=8, choices=LANGUAGES, default="en")
    time_zone = models.CharField(max_length=64, default="UTC")
    is_active = models.BooleanField(default=True, help_text="Clear this to bar the account from signing in.")
    is_staff = models.BooleanField(default=False, help_text="Opens the admin and the control page.")
    joined = models.DateTimeField(default=real_datetime, editable=False)

    objects: ClassVar[Accounts] = Accounts()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"

    class Meta:
        constraints = (models.UniqueConstraint(Lower("email"), name="one_account_an_address"),)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = Accounts.normalize_email(self.email)
        super().save(*args, **kwargs)


class Session(AbstractBaseSession):
    """Django's session, with its account beside it, so that one query reads both."""

    account = models.ForeignKey(Account, null=True, on_delete=models.CASCADE, related_name="+")


class ForbiddenWord(models.Model):
    word = models.CharField(max_length=64, unique=True)
    whole = models.BooleanField(
        default=False, help_text='Refused only when it stands alone: "con" refuses "Le Con", not "Faucon".'
    )

    class Meta:
        ordering = ("word",)

    def __str__(self) -> str:
        return self.word


class Tally(models.Model):
    """How often something limited was tried. The key is a keyed hash, so no address is stored."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return self.key
