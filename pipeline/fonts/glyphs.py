"""Which of the packaged font files can draw a piece of text."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NoReturn

from pipeline.support.errors import InputError
from pipeline.support.node import packages


@dataclass(frozen=True)
class Typeface:
    family: str
    package: str
    weight: int
    first_subset: str
    css_weights: str

    def file(self, subset: str) -> Path:
        # WOFF rather than WOFF2: one table can be read without unpacking the rest.
        return self.folder() / "files" / f"{self.package}-{subset}-{self.weight}-normal.woff"

    def folder(self) -> Path:
        return packages() / "@fontsource" / self.package


DISPLAY = Typeface("Barlow Condensed", "barlow-condensed", 800, "latin", "100 900")
TEXT = Typeface("Nunito", "nunito", 600, "latin", "100 650")
TEXT_BOLD = Typeface("Nunito", "nunito", 800, "latin", "651 900")
CHINESE = Typeface("Noto Sans SC", "noto-sans-sc", 500, "chinese-simplified", "100 650")
CHINESE_HEAVY = Typeface("Noto Sans SC", "noto-sans-sc", 900, "chinese-simplified", "651 900")
FONT_STACKS = {
    "display": f'"{DISPLAY.family}", "{CHINESE.family}", "{TEXT.family}", sans-serif',
    "text": f'"{TEXT.family}", "{CHINESE.family}", sans-serif',
}


def locate(typeface: Typeface, letters: set[str]) -> dict[str, set[str]]:
    """The letters that the typeface has, by the subset of its package that holds them."""
    found: dict[str, set[str]] = {}
    left = set(letters)
    for subset in _subsets(typeface, left):
        drawn = _code_points(typeface.file(subset))
        if here := {letter for letter in left if ord(letter) in drawn}:
            found[subset] = here
            left -= here
        if not left:
            break
    return found


def lacking(typeface: Typeface, letters: set[str]) -> set[str]:
    return letters.difference(*locate(typeface, letters).values())


def visible_letters(text: str) -> set[str]:
    return {letter for letter in text if letter == " " or unicodedata.category(letter) not in _NO_GLYPH}


def require_glyphs(text: str, subject: object) -> None:
    beyond_ascii = {letter for letter in visible_letters(text) if not letter.isascii()}
    missing = beyond_ascii and lacking(CHINESE, lacking(TEXT, beyond_ascii))
    if missing:
        refuse_letters(missing, text, subject, "Write it in Latin, Cyrillic, Chinese or kana, with no emoji.")


def refuse_letters(missing: set[str], text: str, subject: object, remedy: str) -> NoReturn:
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing)[:5])
    raise InputError(subject, f"the game's fonts cannot show {named} in {text!r}.", remedy)


_NO_GLYPH = ("Cc", "Cf", "Zs", "Zl", "Zp")


def _subsets(typeface: Typeface, letters: set[str]) -> Iterator[str]:
    yield typeface.first_subset
    for subset, spans in _spans(typeface).items():
        if any(span[0] <= ord(letter) <= span[-1] for letter in letters for span in spans):
            yield subset.strip("[]")


@cache
def _spans(typeface: Typeface) -> dict[str, list[list[int]]]:
    listed = json.loads((typeface.folder() / "unicode.json").read_text())
    return {
        subset: [[int(end, 16) for end in span.removeprefix("U+").split("-")] for span in ranges.split(",")]
        for subset, ranges in listed.items()
    }


@cache
def _code_points(file: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as font:
        # Made-up glyph names spare fontTools from working out thousands of real ones.
        font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
        return frozenset(font.getBestCmap())
