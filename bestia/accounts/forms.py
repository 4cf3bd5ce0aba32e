"""What a person types."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.utils.functional import lazy
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from bestia.accounts import passwords
from bestia.accounts.models import LANGUAGES, Account, Accounts
from bestia.accounts.zones import all_zones, zone_choices
from bestia.display.strings import lazy_t, t
from bestia.rules import names


class Address(forms.EmailField):
    def __init__(self, label: str = "account.email") -> None:
        widget = forms.EmailInput(
            {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        )
        super().__init__(label=lazy_t(label), max_length=254, widget=widget)

    def to_python(self, value: Any) -> str:
        return Accounts.normalize_email(super().to_python(value))


class _ZoneList(forms.Select):
    """Django renders a template for each option, and there are over 400."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        rows = ((zone, " selected" * (zone == value), label) for zone, label in self.choices)
        options = format_html_join("", '<option value="{}"{}>{}</option>', rows)
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


def _password(label: str = "account.password") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label=lazy_t(label), strip=False, widget=widget)


def _new_password(label: str = "account.new_password") -> forms.CharField:
    return forms.CharField(
        label=lazy_t(label),
        strip=False,
        help_text=lazy(passwords.LengthValidator().get_help_text, str)(),
        validators=[password_validation.validate_password],
        # With no maxlength, which would cut a pasted password without a word.
        widget=forms.PasswordInput({"autocomplete": "new-password", "minlength": passwords.SHORTEST}),
    )


class SignUpForm(forms.Form):
    email = Address()
    password = _new_password("account.password")
    time_zone = forms.CharField(
        label=lazy_t("account.time_zone"),
        required=False,
        initial="UTC",
        widget=_ZoneList,
    )
    guessed_zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-guess-zone": True}))

    def __init__(self, typed: Any) -> None:
        super().__init__(typed)
        self.fields["time_zone"].widget.choices = zone_choices()

    def zone(self) -> str:
        given = (self.cleaned_data["time_zone"], self.cleaned_data["guessed_zone"])
        return next((zone for zone in given if zone in all_zones()), "UTC")


class SignInForm(AuthenticationForm):
    username = Address()
    password = _password()

    def get_invalid_login_error(self) -> ValidationError:
        return ValidationError(t("account.wrong_sign_in"), code="invalid_login")


class ResetForm(forms.Form):
    email = Address()


class ChoosePasswordForm(forms.Form):
    """Django's asks twice. Here it can be shown instead, and a slip costs only another reset."""

    new_password = _new_password()

    def __init__(self, user: Account, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def save(self) -> Account:
        self.user.set_password(self.cleaned_data["new_password"])
        # The link came by mail.
        self.user.confirmed = True
        self.user.save(update_fields=["password", "confirmed"])
        return self.user


class GuardedForm(forms.Form):
    """Asks for the password again, since a phone may be left signed in."""

    password = _password()

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not authenticate(self.request, username=self.request.user.get_username(), password=password):
            raise ValidationError(t("account.wrong_password"))
        return password


class ChangePasswordForm(GuardedForm):
    password = _password("account.current_password")
    new_password = _new_password()


class ChangeAddressForm(GuardedForm):
    email = Address("account.new_email")
    field_order = ("email", "password")


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(label=lazy_t("account.language"), choices=list(LANGUAGES.items()))
    time_zone = forms.CharField(label=lazy_t("account.time_zone"), widget=_ZoneList)

    def __init__(self, account: Account, typed: Any) -> None:
        super().__init__(typed, initial={"language": account.language, "time_zone": account.time_zone})
        self.fields["time_zone"].widget.choices = zone_choices(account.time_zone)

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        if zone not in all_zones():
            raise ValidationError(t("account.unknown_zone"))
        return zone


class NameForm(forms.Form):
    name = forms.CharField(
        label=lazy_t("naming.label"),
        help_text=lazy_t("naming.rule", least=names.SHORTEST, most=names.LONGEST),
        # Only a bound on the work: the rule counts characters as they are seen, which a browser does not.
        max_length=400,
        widget=forms.TextInput(
            {"autocomplete": "off", "spellcheck": "false", "dir": "auto", "autofocus": True}
        ),
    )
