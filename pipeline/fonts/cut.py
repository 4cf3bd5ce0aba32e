"""Cutting a font down to some letters."""

from pathlib import Path

from pipeline.fonts.glyphs import Typeface
from pipeline.support.cache import Cache


def cut_font(cache: Cache, typeface: Typeface, subset: str, letters: set[str]) -> Path:
    source, codes = typeface.file(subset), sorted(map(ord, letters))
    entry = cache.made_by(__name__).entry(
        "fonts", [source.name, codes], lambda folder: _cut(source, codes, folder / "font.woff2")
    )
    return entry / "font.woff2"


def _cut(source: Path, codes: list[int], target: Path) -> None:
    from fontTools import subset

    options = subset.Options(flavor="woff2", hinting=False, layout_features=["kern", "ccmp", "mark", "tnum"])
    with subset.load_font(source, options, dontLoadGlyphNames=True) as font:
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=codes)
        cutter.subset(font)
        subset.save_font(font, target, options)
