"""Instants, durations, rates and masses, as a player reads them."""

from datetime import UTC, datetime
from functools import lru_cache

from django.utils import timezone
from markupsafe import Markup, escape

from bestia.display.strings import language, number, t
from bestia.rules.scale import RATE

_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_DAYS_NEARBY = {-1: "time.yesterday", 0: "time.today", 1: "time.tomorrow"}


def duration(seconds: int) -> str:
    """Its largest unit and the next, as in "2 h 5 min". game_js/src/bestia/formats.ts does the same."""
    left = max(0, seconds)
    first = next((rank for rank, (_, size) in enumerate(_UNITS) if left >= size), len(_UNITS) - 1)
    parts: list[str] = []
    for unit, size in _UNITS[first : first + 2]:
        count, left = divmod(left, size)
        if count or not parts:
            parts.append(_counted(language(), unit, count))
    return "\u00a0".join(parts)


@lru_cache(maxsize=1024)
def _counted(_: str, unit: str, count: int) -> str:
    return t(f"unit.{unit}", n=count)


def countdown(until: int, now: int) -> Markup:
    return Markup(f'<span class="countdown" data-until="{int(until)}">{escape(duration(until - now))}</span>')


def instant_text(seconds: int, now: int | None = None) -> str:
    """In the active zone. Given `now`, a day next to it is named and not dated."""
    zone = timezone.get_current_timezone()
    local = datetime.fromtimestamp(seconds, zone)
    hour, key = f"{local:%H:%M}", "time.dated"
    if now is not None:
        today = datetime.fromtimestamp(now, zone).date()
        key = _DAYS_NEARBY.get((local.date() - today).days, "time.day" if today.year == local.year else key)
    return t(key, time=hour, day=local.day, month=t(f"time.month.{local.month}"), year=str(local.year))


def instant(seconds: int, now: int | None = None) -> Markup:
    stamp = datetime.fromtimestamp(seconds, UTC).isoformat()
    return Markup(f'<time datetime="{stamp}">{escape(instant_text(seconds, now))}</time>')


def hourly(parts_a_second: float, signed: bool = True) -> str:
    """With as many decimals as it takes to tell a mouse's appetite from none."""
    units = parts_a_second / RATE
    decimals = 0 if abs(units) >= 10 else 1 if abs(units) >= 1 else 2 if abs(units) >= 0.1 else 3
    return t("unit.hourly", amount=("+" if signed and units > 0 else "") + number(units, decimals))


def mass(grams: float) -> str:
    unit, size = ("tonnes", 1e6) if grams >= 1e6 else ("kilograms", 1e3) if grams >= 1e3 else ("grams", 1)
    return t(f"unit.{unit}", amount=number(grams / size, 1))
