"""The way in and out: the front page, signing up, in and out, and naming a chief."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, LogoutView
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from bestia.accounts import chiefs, mail
from bestia.accounts.forms import NameForm, SignInForm, SignUpForm
from bestia.accounts.limits import Counter, count_try, network_of
from bestia.accounts.models import Account
from bestia.accounts.views.showing import posted, show_form, signed_in, template
from bestia.display.strings import t
from bestia.world import catalogue

_SILHOUETTES = 12


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("home")
    by_size = sorted(catalogue.current().species.values(), key=lambda species: species.grams)
    shown = {
        by_size[step * (len(by_size) - 1) // (_SILHOUETTES - 1)].id: None for step in range(_SILHOUETTES)
    }
    return render(request, template("front"), {"count": len(by_size), "silhouettes": list(shown)})


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("home")
    form = SignUpForm(posted(request))
    if form.is_valid():
        email, password = form.cleaned_data["email"], form.cleaned_data["password"]
        try:
            # A second click finds the account that the first made, and has its password.
            account = _create(request, form) or authenticate(request, username=email, password=password)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            if account:
                login(request, account)
                return redirect("name-chief")
            form.add_error("email", ValidationError(t("account.address_taken"), code="taken"))
    return show_form(request, "sign_up", form)


def _create(request: HttpRequest, form: SignUpForm) -> Account | None:
    """None if the address has an account."""
    account = Account(email=form.cleaned_data["email"], language=request.LANGUAGE_CODE, time_zone=form.zone())
    if Account.objects.filter(email=account.email).exists():
        return None
    count_try(Counter("SIGN_UPS", network_of(request)))
    # Before the transaction, since hashing is slow and SQLite has one writer.
    account.set_password(form.cleaned_data["password"])
    with suppress(IntegrityError), transaction.atomic():
        account.save()
    if account.pk is None:
        return None
    if mail.send_confirmation(request, account):
        # It shows a slip in the address while that is still easy to mend.
        messages.success(request, t("account.confirm_sent", email=account.email))
    else:
        messages.info(request, t("account.confirm_later"))
    return account


class SignIn(LoginView):
    form_class = SignInForm
    template_name = template("sign_in")
    redirect_authenticated_user = True
    next_page = "home"

    def form_invalid(self, form: Any) -> HttpResponse:
        return show_form(self.request, "sign_in", form, next=self.get_redirect_url())


class SignOut(LogoutView):
    next_page = "front"
    http_method_names = ("get", "post")

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The address alone signs nobody out, and should not be a blank page."""
        return redirect("front")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().post(request, *args, **kwargs)
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME, request.LANGUAGE_CODE, settings.LANGUAGE_COOKIE_AGE
        )
        return response


@login_required
def name_chief(request: HttpRequest) -> HttpResponse:
    account = signed_in(request)
    if chiefs.has_chief(account):
        return redirect("home")
    form = NameForm(posted(request))
    if form.is_valid():
        try:
            chiefs.name_chief(account, form.cleaned_data["name"])
            return redirect("home")
        except ValidationError as refusal:
            form.add_error("name", refusal)
    return show_form(request, "name", form)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's CSRF check refused a form. Signing in renews the token, so a second click may end here."""
    view = request.resolver_match.url_name if request.resolver_match else None
    if view in ("sign-up", "sign-in", "choose-password") and request.user.is_authenticated:
        return redirect("home")
    has_cookies = settings.CSRF_COOKIE_NAME in request.COOKIES
    return render(request, template("stale_form"), {"has_cookies": has_cookies}, status=403)
