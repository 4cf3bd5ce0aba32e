"""Plus Jakarta Sans, and local fonts stretched to its metrics, so that nothing moves when it arrives."""

import json
from dataclasses import dataclass

from pipeline.fonts.glyphs import Typeface, lacking, refuse_letters, visible_letters
from pipeline.site.game import FontFace
from pipeline.site.output import Output

FAMILY = "Plus Jakarta Sans"
TEXT = Typeface(FAMILY, "plus-jakarta-sans", 500, "latin", "100 650")
HEAVY = Typeface(FAMILY, "plus-jakarta-sans", 800, "latin", "651 900")

# The mean width of a letter of running text, in ems, by Capsize's measure.
_MEAN_WIDTH = {TEXT: 0.474, HEAVY: 0.489}
_LOCAL_FONTS = (
    ("Arial", TEXT, ("Arial", "ArialMT", "Liberation Sans"), 0.4458),
    ("Arial", HEAVY, ("Arial Bold", "Arial-BoldMT", "Liberation Sans Bold"), 0.48),
    ("Roboto", TEXT, ("Roboto", "Roboto-Regular"), 0.4448),
    ("Roboto", HEAVY, ("Roboto Bold", "Roboto-Bold"), 0.4521),
)


@dataclass(frozen=True)
class Fallback:
    family: str
    weights: str
    local_names: tuple[str, ...]
    size: float
    ascent: float
    descent: float


def add_fonts(output: Output) -> list[FontFace]:
    """Whole, since chiefs name themselves. A browser fetches only the subsets that a page shows."""
    ranges = json.loads((TEXT.folder() / "unicode.json").read_bytes())
    faces = []
    for typeface in (TEXT, HEAVY):
        for subset, letters in ranges.items():
            content = typeface.file(subset).with_suffix(".woff2").read_bytes()
            address = output.add_hashed(f"jakarta-{typeface.weight}-{subset}.woff2", content)
            faces.append(FontFace(FAMILY, typeface.css_weights, address, letters))
    return faces


def fallbacks() -> list[Fallback]:
    from fontTools.ttLib import TTFont

    with TTFont(TEXT.file(TEXT.first_subset), lazy=True) as font:
        em = font["head"].unitsPerEm
        ascent, descent = font["hhea"].ascent / em, -font["hhea"].descent / em
    made = []
    for family, typeface, names, width in _LOCAL_FONTS:
        size = _MEAN_WIDTH[typeface] / width
        made.append(
            Fallback(f"Jakarta {family}", typeface.css_weights, names, size, ascent / size, descent / size)
        )
    return made


def require_glyphs(text: str, subject: object) -> None:
    beyond_ascii = {letter for letter in visible_letters(text) if not letter.isascii()}
    if missing := beyond_ascii and lacking(TEXT, beyond_ascii):
        refuse_letters(missing, text, subject, "Write it in Latin letters, with no emoji or arrow.")
