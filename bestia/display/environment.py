"""The Jinja environment, and what every template may call."""

import secrets
from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache
from typing import Any

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.html import json_script
from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from bestia.display import assets, formats, names, strings
from bestia.display.icons import icon
from bestia.display.manifest import manifest
from bestia.display.pieces import piece
from bestia.display.tints import tint
from bestia.rules.scale import PARTS
from pipeline import __version__

_CSRF_TOKEN = "BESTIA_MASKED_CSRF"


class _Page(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        with strings.language_held():
            return super().render(*args, **kwargs)


class _Environment(Environment):
    template_class = _Page

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each page copies them, which is slow from Jinja's own chain of maps."""
        return {**self.globals, **(d or {})}


def create(**options: Any) -> Environment:
    options |= {"autoescape": True, "undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    environment = _Environment(**options)
    environment.globals.update(
        t=strings.t_html,
        strings_under=strings.strings_under,
        language=strings.language,
        number=strings.number,
        duration=formats.duration,
        mass=formats.mass,
        instant=_instant,
        countdown=_countdown,
        instant_from=formats.instant,
        countdown_from=formats.countdown,
        hourly=formats.hourly,
        named=names.named,
        written=names.written,
        in_sentence=names.in_sentence,
        counted=names.counted,
        tint=tint,
        piece=piece,
        parts_a_unit=PARTS,
        asset=assets.asset,
        bundle=assets.bundle,
        font_preloads=assets.font_preloads,
        picture=assets.picture,
        picture_url=assets.picture_url,
        model_url=assets.model_url,
        manifest=manifest,
        icon=icon,
        url=url,
        action_form=_action_form,
        form_for=_form_for,
        json_data=lambda name, value: Markup(json_script(value, name)),
        script_strings=_script_strings,
        get_messages=get_messages,
        version=__version__,
    )
    return environment


@lru_cache(maxsize=4096)
def url(name: str, /, *args: object, **kwargs: object) -> str:
    return reverse(name, args=args, kwargs=kwargs)


@pass_context
def _instant(context: Context, seconds: int) -> Markup:
    return formats.instant(seconds, context.get("now"))


@pass_context
def _countdown(context: Context, seconds: int) -> Markup:
    """The page must be given `now`, and a macro that calls this be imported with context."""
    return formats.countdown(seconds, context["now"])


@pass_context
def _action_form(
    context: Context, address: str, /, css: str = "", *, caller: Callable[[], str], **fields: object
) -> Markup:
    return _form_for(context["request"], address, css, caller=caller, **fields)


def _form_for(
    request: HttpRequest, address: str, /, css: str = "", *, caller: Callable[[], str], **fields: object
) -> Markup:
    """Its token is new each time that it is shown, so that sending one form twice acts once."""
    if _CSRF_TOKEN not in request.META:
        request.META[_CSRF_TOKEN] = get_token(request)
    fields |= {"csrfmiddlewaretoken": request.META[_CSRF_TOKEN], "token": secrets.token_hex(16)}
    hidden = "".join(f'<input type="hidden" name="{name}" value="{escape(fields[name])}">' for name in fields)
    opening = f'<form method="post" action="{escape(address)}" class="{escape(css)}" data-action>'
    return Markup(f"{opening}{hidden}{caller()}</form>")


def _script_strings() -> Markup:
    return _script_strings_in(strings.language())


@cache
def _script_strings_in(language: str) -> Markup:
    return Markup(json_script(strings.strings_under("unit"), "units"))
