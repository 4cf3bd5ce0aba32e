"""The site's fonts, with just the letters that its game shows."""

import string
from collections.abc import Iterable

from pipeline.fonts.cut import cut_font
from pipeline.fonts.glyphs import (
    CHINESE,
    CHINESE_HEAVY,
    DISPLAY,
    TEXT,
    TEXT_BOLD,
    Typeface,
    lacking,
    locate,
    require_glyphs,
    visible_letters,
)
from pipeline.project.locales import Locales
from pipeline.site.game import FontFace, Names
from pipeline.site.output import Output
from pipeline.support.cache import Cache

# Scores, blocks and links are made at run time, from these.
_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " ×·–−…"


def add_fonts(
    output: Output, cache: Cache, locales: Locales, names: Names, first_screen: tuple[str, ...] = ("",)
) -> list[FontFace]:
    """`first_screen` is as in `Content`."""
    _require_all_glyphs(locales, names)
    strings, first = locales.strings, next(iter(locales.strings))
    everything = _letters(text for table in (*names.values(), *strings.values()) for text in table.values())
    on_the_first_page = _letters(
        [
            *locales.first.values(),
            *(name for table in names.values() for language, name in table.items() if language == first),
            *(
                text
                for table in strings.values()
                for key, text in table.items()
                if key.startswith("language.")
            ),
        ]
    )
    on_the_first_screen = _letters(
        [
            *(name for table in names.values() for name in table.values()),
            *(
                text
                for table in strings.values()
                for key, text in table.items()
                if key.startswith(first_screen)
            ),
        ]
    )
    chinese = lacking(TEXT, everything)
    cuts = [(typeface, "", everything) for typeface in (DISPLAY, TEXT, TEXT_BOLD)]
    for typeface in (CHINESE, CHINESE_HEAVY):
        # Apart, so that the word for "Chinese" on an English page does not fetch the whole Chinese font.
        cuts += [
            (typeface, "", chinese & on_the_first_screen - on_the_first_page),
            (typeface, "later", chinese - on_the_first_screen - on_the_first_page),
            (typeface, "labels", chinese & on_the_first_page),
        ]
    return [
        _add_face(output, cache, typeface, subset, label, found)
        for typeface, label, letters in cuts
        for subset, found in locate(typeface, letters).items()
    ]


def _require_all_glyphs(locales: Locales, names: Names) -> None:
    for language, table in locales.strings.items():
        for key, text in table.items():
            require_glyphs(text, f"{locales.folder / language}.toml, {key}")
    for file, by_language in names.items():
        for name in by_language.values():
            require_glyphs(name, file)


def _letters(texts: Iterable[str]) -> set[str]:
    joined = _ALWAYS + "".join(texts)
    return visible_letters(joined + joined.upper())


def _add_face(
    output: Output, cache: Cache, typeface: Typeface, subset: str, label: str, letters: set[str]
) -> FontFace:
    name = f"assets/{label or typeface.package}-{typeface.weight}.woff2"
    address = output.add_hashed(name, cut_font(cache, typeface, subset, letters).read_bytes())
    return FontFace(typeface.family, typeface.css_weights, address, _unicode_range(sorted(map(ord, letters))))


def _unicode_range(codes: list[int]) -> str:
    present = set(codes)
    starts = [code for code in codes if code - 1 not in present]
    ends = [code for code in codes if code + 1 not in present]
    spans = zip(starts, ends, strict=True)
    return ",".join(f"U+{start:X}" if start == end else f"U+{start:X}-{end:X}" for start, end in spans)
