"""Cutting the fonts down to the letters that the game shows."""

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.cache import Cache
from pipeline.character import Character
from pipeline.project import Project
from pipeline.site.glyphs import (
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
from pipeline.site.output import Output

FONT_STACKS = {
    "display": f'"{DISPLAY.family}", "{CHINESE.family}", "{TEXT.family}", sans-serif',
    "text": f'"{TEXT.family}", "{CHINESE.family}", sans-serif',
}
# Scores, blocks and links are made at run time, from these.
_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " ×·–−…"


@dataclass(frozen=True)
class FontFace:
    family: str
    weights: str
    address: str
    unicode_range: str


def add_fonts(output: Output, project: Project, cast: Sequence[Character]) -> list[FontFace]:
    _require_all_glyphs(project, cast)
    strings = project.locales.strings
    names = [name for character in cast for name in character.names.values()]
    everything = _letters([*names, *(text for table in strings.values() for text in table.values())])
    on_an_english_page = _letters(
        [
            *strings["en"].values(),
            *(character.names["en"] for character in cast),
            *(
                text
                for table in strings.values()
                for key, text in table.items()
                if key.startswith("language.")
            ),
        ]
    )
    chinese = lacking(TEXT, everything)
    cuts = [(typeface, "", everything) for typeface in (DISPLAY, TEXT, TEXT_BOLD)]
    for typeface in (CHINESE, CHINESE_HEAVY):
        # Apart, so that the word for "Chinese" on an English page does not fetch the whole Chinese font.
        cuts += [
            (typeface, "", chinese - on_an_english_page),
            (typeface, "labels", chinese & on_an_english_page),
        ]
    cache = Cache(project.cache_dir)
    return [
        _add_face(output, cache, typeface, subset, label, found)
        for typeface, label, letters in cuts
        for subset, found in locate(typeface, letters).items()
    ]


def _require_all_glyphs(project: Project, cast: Sequence[Character]) -> None:
    for language, table in project.locales.strings.items():
        for key, text in table.items():
            require_glyphs(text, f"{project.locales_dir / language}.toml, {key}")
    for character in cast:
        for name in character.names.values():
            require_glyphs(name, project.characters_dir / character.id / "character.toml")


def _letters(texts: Iterable[str]) -> set[str]:
    joined = _ALWAYS + "".join(texts)
    return visible_letters(joined + joined.upper())


def cut_font(cache: Cache, typeface: Typeface, subset: str, letters: set[str]) -> Path:
    source, codes = typeface.file(subset), sorted(map(ord, letters))
    entry = cache.entry(
        "fonts", [source.name, codes], lambda folder: _cut(source, codes, folder / "font.woff2")
    )
    return entry / "font.woff2"


def _add_face(
    output: Output, cache: Cache, typeface: Typeface, subset: str, label: str, letters: set[str]
) -> FontFace:
    name = f"assets/{label or typeface.package}-{typeface.weight}.woff2"
    address = output.add_hashed(name, cut_font(cache, typeface, subset, letters).read_bytes())
    return FontFace(typeface.family, typeface.css_weights, address, _unicode_range(sorted(map(ord, letters))))


def _cut(source: Path, codes: list[int], target: Path) -> None:
    from fontTools import subset

    options = subset.Options(flavor="woff2", hinting=False, layout_features=["kern", "ccmp", "mark", "tnum"])
    with subset.load_font(source, options, dontLoadGlyphNames=True) as font:
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=codes)
        cutter.subset(font)
        subset.save_font(font, target, options)


def _unicode_range(codes: list[int]) -> str:
    present = set(codes)
    starts = [code for code in codes if code - 1 not in present]
    ends = [code for code in codes if code + 1 not in present]
    spans = zip(starts, ends, strict=True)
    return ",".join(f"U+{start:X}" if start == end else f"U+{start:X}-{end:X}" for start, end in spans)
