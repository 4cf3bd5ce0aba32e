"""The time zones that an account may have."""

from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


@cache
def all_zones() -> frozenset[str]:
    """With former names, which browsers still give: Asia/Calcutta."""
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


@cache
def _of_today() -> frozenset[str]:
    lines = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8").splitlines()
    return frozenset(line.split("\t")[2] for line in lines if not line.startswith("#"))


@lru_cache(maxsize=16)
def zone_choices(current: str = "UTC") -> list[tuple[str, str]]:
    """Each begins with its city, since that is what a person types to find it in the list."""
    labels = {}
    for name in _of_today() | {"UTC", current}:
        region, *places = name.replace("_", " ").split("/")
        labels[name] = f"{places[-1]} ({region})" if places else region
    return sorted(labels.items(), key=lambda choice: choice[1])


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo("UTC")
