"""Fonts for a lesson's Chinese, which the build may never have seen."""

import json
from dataclasses import replace

from pipeline.fonts.cut import cut_font
from pipeline.fonts.glyphs import CHINESE, locate
from pipeline.site.output import Output
from pipeline.support.cache import Cache

_TYPEFACE = replace(CHINESE, weight=700)
_PUNCTUATION = "，。？！、：；“”‘’（）《》…—"
_HANZI = range(0x3000, 0xA000)
_FULL_WIDTH = range(0xFF00, 0xFFF0)


def add_known_hanzi(output: Output, cache: Cache, text: str) -> list[dict[str, str]]:
    """Small fonts, for just this text."""
    wanted = {letter for letter in text + _PUNCTUATION if not letter.isascii()}
    files = []
    for subset, letters in locate(_TYPEFACE, wanted).items():
        font = cut_font(cache, _TYPEFACE, subset, letters).read_bytes()
        address = output.add_hashed("assets/lessons/known.woff2", font)
        files.append({"address": address, "letters": "".join(sorted(letters))})
    return files


def add_all_hanzi(output: Output) -> list[dict[str, str]]:
    """The package's own slices. They are cut by frequency, so that a lesson needs few of them."""
    files = []
    for subset, ranges in json.loads((_TYPEFACE.folder() / "unicode.json").read_text()).items():
        spans = [[int(end, 16) for end in span.removeprefix("U+").split("-")] for span in ranges.split(",")]
        codes = [code for span in spans for code in range(span[0], span[-1] + 1)]
        if letters := "".join(chr(code) for code in codes if code in _HANZI or code in _FULL_WIDTH):
            name = subset.strip("[]")
            font = _TYPEFACE.file(name).with_suffix(".woff2").read_bytes()
            address = output.add_hashed(f"assets/lessons/hanzi-{name}.woff2", font)
            files.append({"address": address, "letters": letters})
    return files
