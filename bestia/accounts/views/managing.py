"""A person's own account: preferences, address, password, export and deletion."""

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import translation
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from bestia.accounts import chiefs
from bestia.accounts.forms import ChangeAddressForm, ChangePasswordForm, GuardedForm, PreferencesForm
from bestia.accounts.models import Account
from bestia.accounts.views.links import mail_confirmation
from bestia.accounts.views.showing import posted, show_form, sign_in_by_new_password, signed_in
from bestia.display.strings import t


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    account = signed_in(request)
    form = PreferencesForm(account, posted(request))
    if not form.is_valid():
        return show_form(request, "account", form, account=account)
    Account.objects.filter(pk=account.pk).update(**form.cleaned_data)
    with translation.override(form.cleaned_data["language"]):
        messages.success(request, t("account.saved"))
    return redirect("account")


@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        account = signed_in(request)
        form = ChangePasswordForm(request, posted(request))
        if form.is_valid():
            account.set_password(form.cleaned_data["new_password"])
            account.save(update_fields=["password"])
            update_session_auth_hash(request, account)
        elif not (form.has_error("password") and sign_in_by_new_password(request, account.email)):
            return show_form(request, "change_password", form, account=account)
    elif not sign_in_by_new_password(request, request.POST.get("username", "")):
        return redirect_to_login(request.path)
    messages.success(request, t("account.password_changed"))
    return redirect("account")


@sensitive_post_parameters()
@login_required
def change_address(request: HttpRequest) -> HttpResponse:
    account = signed_in(request)
    form = ChangeAddressForm(request, posted(request))
    if form.is_valid():
        if_new = Account.objects.filter(pk=account.pk).exclude(email=form.cleaned_data["email"])
        try:
            with transaction.atomic():
                changed = if_new.update(email=form.cleaned_data["email"], confirmed=False)
        except IntegrityError:
            form.add_error("email", t("account.address_taken"))
        else:
            if changed:
                account.refresh_from_db()
                mail_confirmation(request, account)
            return redirect("account")
    return show_form(request, "change_address", form)


@require_safe
@login_required
def export(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        chiefs.export(signed_in(request)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="bestia.json"'},
    )


@sensitive_post_parameters()
@login_required(login_url="front", redirect_field_name=None)
def delete(request: HttpRequest) -> HttpResponse:
    form = GuardedForm(request, posted(request))
    if not form.is_valid():
        return show_form(request, "delete", form)
    chiefs.delete(signed_in(request))
    logout(request)
    messages.success(request, t("account.deleted"))
    return redirect("front")
