"""What these views share."""

from typing import Any

from django.contrib.auth import authenticate, login
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from bestia.accounts.limits import TOO_MANY
from bestia.accounts.models import Account


def template(name: str) -> str:
    return f"bestia/accounts/{name}.html.jinja"


def show_form(request: HttpRequest, name: str, form: BaseForm, **context: Any) -> HttpResponse:
    is_limited = any(form.has_error(field, TOO_MANY) for field in form.errors)
    if hasattr(request.user, "territory"):
        context["chief_name"] = request.user.territory.name
    return render(request, template(name), {"form": form, **context}, status=429 if is_limited else 200)


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def signed_in(request: HttpRequest) -> Account:
    assert isinstance(request.user, Account)
    return request.user


def sign_in_by_new_password(request: HttpRequest, email: str) -> bool:
    """For the second click on a form that sets a password: the first has spent its link or its session."""
    password = request.POST.get("new_password")
    if not password or not email.isprintable():
        return False
    try:
        account = authenticate(request, username=email, password=password)
    except ValidationError:
        return False
    if account:
        login(request, account)
    return account is not None
