"""The strings of locales/bestia/, in the active language."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import get_language
from markupsafe import Markup, escape

from bestia.display.manifest import manifest

_held: ContextVar[str | None] = ContextVar("held_language", default=None)


@contextmanager
def language_held() -> Iterator[None]:
    """While a page is made, as Django's own lookup is too slow to make for each string."""
    before = _held.set(language())
    try:
        yield
    finally:
        _held.reset(before)


def language() -> str:
    return _held.get() or ("fr" if (get_language() or "").startswith("fr") else "en")


def t(key: str, /, **values: Any) -> str:
    """Plain text. `n` chooses between the key's plural forms, and `gender` between "m" and "f"."""
    tongue = language()
    if not values:
        return _text(tongue, key, "m", True)
    text = _text(tongue, key, values.get("gender", "m"), is_singular(values.get("n", 1), tongue))
    return text.format_map({name: _shown(value, tongue) for name, value in values.items()})


def t_html(key: str, /, **values: Any) -> Markup:
    """The same for a page: all is escaped but the values that are already markup."""
    tongue = language()
    if not values:
        return _html(tongue, key, "m", True)
    text = _html(tongue, key, values.get("gender", "m"), is_singular(values.get("n", 1), tongue))
    return Markup(str.format_map(text, {name: escape(_shown(each, tongue)) for name, each in values.items()}))


lazy_t = lazy(t, str)


def strings_under(table: str) -> dict[str, str]:
    """For a script: a table's strings, unfilled, by the rest of their keys."""
    prefix, strings = f"{table}.", manifest().strings[language()]
    return {key.removeprefix(prefix): text for key, text in strings.items() if key.startswith(prefix)}


def is_singular(count: float, tongue: str) -> bool:
    return abs(count) < 2 if tongue == "fr" else count == 1


def number(value: float, decimals: int = 0, tongue: str | None = None) -> str:
    """With at most so many decimals."""
    text = f"{value:,.{decimals}f}".rstrip("0").rstrip(".") if decimals else f"{round(value):,}"
    if (tongue or language()) == "fr":
        text = text.replace(",", "\u00a0").replace(".", ",")
    return text.replace("-", "−")


def _shown(value: object, tongue: str) -> object:
    return number(value, 0, tongue) if type(value) is int else value


@cache
def _text(tongue: str, key: str, gender: str, singular: bool) -> str:
    strings, plural = manifest().strings[tongue], "one" if singular else "other"
    for form in (key, f"{key}.{plural}", f"{key}.{gender}", f"{key}.{gender}.{plural}"):
        if form in strings:
            return strings[form]
    raise KeyError(f"{key} is not in locales/bestia/{tongue}/")


@cache
def _html(tongue: str, key: str, gender: str, singular: bool) -> Markup:
    return escape(_text(tongue, key, gender, singular))
