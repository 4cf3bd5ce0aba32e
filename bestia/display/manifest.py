"""What the pipeline built, read once by each process."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

_FORMAT = 1


@dataclass(frozen=True)
class Manifest:
    files: dict[str, str]
    first_fonts: list[str]
    pictures: dict[str, dict[str, str]]
    """By key, then by width, narrowest first."""
    models: dict[str, str]
    colours: dict[str, str]
    lights: dict[str, str]
    strings: dict[str, dict[str, str]]


@cache
def manifest() -> Manifest:
    path = Path(settings.BESTIA_STATIC) / "manifest.json"
    try:
        built = json.loads(path.read_bytes())
    except (OSError, ValueError):
        built = {}
    if built.pop("format", None) != _FORMAT:
        raise ImproperlyConfigured(f"{path} is missing or outdated. Run `monster-block bestia deploy`.")
    return Manifest(**built)
