"""Colours live in the palette, and characters in source_assets/."""

import re

import pytest
from PIL.ImageColor import colormap

from pipeline.project import Project
from pipeline.support.files import files_under
from pipeline.support.resources import DEFAULTS

SOURCES = ("game_js/src", "game_js/tools", "templates", "pipeline", "source_assets", "locales", "devtools")
TEXT = (".ts", ".mjs", ".css", ".jinja", ".py", ".svg", ".toml")
NAMED = "|".join(colormap)
COLOUR = re.compile(
    rf"""
    (?<![\w&])\#(?:[0-9a-f]{{8}}|[0-9a-f]{{6}}|[0-9a-f]{{3,4}})(?![\w-])
    | (?:colou?r|light|fog|hex)\w*\W{{1,4}}0x[0-9a-f]{{6}}\b
    | \b(?:rgba?|hsla?|oklch|oklab)\(\s*[\d.]+[%,\s]
    | (?:colou?r|background|border|outline|shadow|fill|stroke)[\w-]*\s*[:=(]\s*
      (?:[\w.-]+\ )*["']?(?<![\w.-])(?:{NAMED})(?:["']|\s*[;}}])
    """,
    re.IGNORECASE | re.VERBOSE,
)


def lines_matching(pattern, folders):
    files = [file for folder in folders for file in files_under(DEFAULTS / folder) if file.suffix in TEXT]
    return [
        f"{file.relative_to(DEFAULTS)}:{number}: {line.strip()}"
        for file in files
        if file.name != "palette.toml"
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if pattern.search(line)
    ]


@pytest.mark.parametrize(
    "line",
    [
        "color: #1f3d32;",
        'fill="#FFF"',
        "new Color(0xff8800)",
        "{ color: 0xffffff }",
        "box-shadow: 0 1px rgba(0, 0, 0, 0.2);",
        "border: 1px solid red;",
        'context.fillStyle = "white";',
    ],
)
def test_the_search_knows_a_colour(line):
    assert COLOUR.search(line)


def test_no_colour_is_written_outside_the_palette():
    assert lines_matching(COLOUR, SOURCES) == []


def test_the_game_names_no_character():
    ids = re.compile(rf"\b({'|'.join(Project(DEFAULTS).roster())})\b", re.IGNORECASE)
    assert lines_matching(ids, ["game_js/src", "game_js/tools"]) == []
