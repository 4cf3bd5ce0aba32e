"""The game's rows can be read, and never edited: only the rules may change them."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.db import models
from django.http import HttpRequest

from bestia.operations.models import Pass
from bestia.world.models import Territory

_TOO_LONG_FOR_A_LIST = (models.JSONField, models.BinaryField, models.TextField)

admin.site.site_header = admin.site.site_title = "Bestia"
admin.site.site_url = "/control"


class ReadOnly(admin.ModelAdmin):  # type: ignore[type-arg]
    show_full_result_count = False

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [
            each.attname for each in self.opts.concrete_fields if not isinstance(each, _TOO_LONG_FOR_A_LIST)
        ]

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return [each.name for each in self.opts.concrete_fields if isinstance(each, models.CharField)]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Territory)
class Territories(ReadOnly):
    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["name", "account", "world", "home", "inhabitants", "pairs", "cells", "strength"]

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["name", "account__email"]


admin.site.register(Pass, ReadOnly)
admin.site.register(set(apps.get_app_config("world").get_models()) - {Territory}, ReadOnly)
