"""Asking for a link by mail, and following it."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_POST, require_safe

from bestia.accounts import mail
from bestia.accounts.forms import ChoosePasswordForm, ResetForm
from bestia.accounts.limits import Counter, count_try, network_of, take_back
from bestia.accounts.models import Account
from bestia.accounts.views.showing import posted, show_form, sign_in_by_new_password, signed_in, template
from bestia.display.strings import t


def reset_password(request: HttpRequest) -> HttpResponse:
    form = ResetForm(posted(request))
    if form.is_valid():
        try:
            _mail_reset(request, form.cleaned_data["email"])
            return redirect("reset-sent")
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return show_form(request, "reset", form)


def _mail_reset(request: HttpRequest, email: str) -> None:
    count_try(Counter("RESETS", network_of(request)))
    # A stranger can use these up, but each then put a link that works in the chief's mailbox.
    mails = Counter("MAILS", f"reset {email}")
    count_try(mails, refusal="account.too_many_mails")
    account = Account.objects.filter(email=email, is_active=True).first()
    if account and not mail.send_reset(request, account):
        take_back([mails])
        raise ValidationError(t("account.mail_failed"))


@require_safe
def reset_sent(request: HttpRequest) -> HttpResponse:
    return render(request, template("reset_sent"))


class ChoosePassword(PasswordResetConfirmView):
    form_class = ChoosePasswordForm
    template_name = template("choose_password")
    post_reset_login = True
    success_url = reverse_lazy("home")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, t("account.password_changed"))
        return super().form_valid(form)

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if (
            not self.validlink
            and self.user
            and sign_in_by_new_password(self.request, self.user.get_username())
        ):
            messages.success(self.request, t("account.password_changed"))
            return redirect("home")
        return super().render_to_response(context, **options)


@require_safe
def confirm_address(request: HttpRequest, uidb64: str, token: str) -> HttpResponse:
    account = PasswordResetConfirmView().get_user(uidb64)
    if isinstance(account, Account) and mail.confirmation_tokens.check_token(account, token):
        Account.objects.filter(pk=account.pk, email=account.email).update(confirmed=True)
        messages.success(request, t("account.address_confirmed"))
        return redirect("home" if request.user.is_authenticated else "sign-in")
    return render(request, template("old_confirmation"))


@require_POST
@login_required(redirect_field_name=None)
def send_confirmation(request: HttpRequest) -> HttpResponse:
    account = signed_in(request)
    if not account.confirmed:
        mail_confirmation(request, account)
    return redirect("account")


def mail_confirmation(request: HttpRequest, account: Account) -> None:
    """Sends it within the limit, and tells the person what came of it."""
    mails = Counter("MAILS", f"confirm {account.pk}")
    try:
        count_try(mails, refusal="account.too_many_mails")
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return
    if mail.send_confirmation(request, account):
        messages.success(request, t("account.link_sent", email=account.email))
    else:
        take_back([mails])
        messages.error(request, t("account.mail_failed"))
