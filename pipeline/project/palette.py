"""palette.toml. The packaged file is the list of its keys."""

import re
from pathlib import Path

from pipeline.project.reading import read_flat, unknown_key
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS

Palette = dict[str, dict[str, str]]
"""Colours as "#rrggbb", by table and name."""


def read_palette(path: Path, packaged: str = "palette.toml") -> Palette:
    defaults = read_flat(DEFAULTS / "source_assets" / packaged)
    palette: Palette = {}
    for key, colour in (defaults | (read_flat(path) if path.exists() else {})).items():
        if key not in defaults:
            raise unknown_key(path, key, defaults)
        if not isinstance(colour, str) or not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            raise InputError(path, f"{key} cannot be {colour!r}.", 'Write a colour as "#rrggbb".')
        table, name = key.split(".")
        palette.setdefault(table, {})[name] = colour.lower()
    return palette
