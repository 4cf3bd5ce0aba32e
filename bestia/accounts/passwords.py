"""The one rule for a password, as a validator of Django's."""

from django.core.exceptions import ValidationError

from bestia.display.strings import t

SHORTEST, LONGEST = 12, 128


class LengthValidator:
    def validate(self, password: str, user: object = None) -> None:
        if not SHORTEST <= len(password) <= LONGEST:
            raise ValidationError(t("account.password_length", least=SHORTEST, most=LONGEST, n=len(password)))

    def get_help_text(self) -> str:
        return t("account.password_rule", least=SHORTEST)
