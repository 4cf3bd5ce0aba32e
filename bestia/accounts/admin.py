"""What staff edit: the forbidden words, and who may sign in."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from bestia.accounts import chiefs
from bestia.accounts.models import Account, ForbiddenWord
from bestia.display.strings import t
from bestia.rules.names import comparison_key
from pipeline import __version__


def version_context(request: HttpRequest) -> dict[str, str]:
    return {"bestia_version": __version__}


class WordForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"].lower()
        if not comparison_key(word):
            raise forms.ValidationError(t("naming.refused.no_letter"))
        return word


@admin.register(ForbiddenWord)
class WordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = WordForm
    list_display = ("word", "whole")
    list_editable = ("whole",)
    list_filter = ("whole",)
    search_fields = ("word",)


@admin.register(Account)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    fieldsets = (
        (
            None,
            {"fields": ("email", "password", "confirmed", "language", "time_zone", "joined", "last_login")},
        ),
        (None, {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")}),
    )
    readonly_fields = ("email", "time_zone", "joined", "last_login")
    list_display = ("email", "territory__name", "confirmed", "is_active", "is_staff", "joined")
    list_filter = ("is_active", "is_staff", "confirmed")
    list_select_related = ("territory",)
    search_fields = ("email", "territory__name")
    ordering = ("-pk",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # `chiefs.delete` sees to the Territory, which the admin could not delete by itself.
        return [str(account) for account in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Account) -> None:
        chiefs.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        for account in queryset:
            chiefs.delete(account)
