"""Drawing the icons and link preview from the palette and the characters' previews."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from pipeline.fonts.glyphs import CHINESE_HEAVY, DISPLAY, lacking
from pipeline.project.palette import Palette
from pipeline.project.previews import open_preview

LINK_PREVIEW_SIZE = (1200, 630)
# Pillow does not smooth shapes, so they are drawn large and scaled down.
_OVERSAMPLING = 2
_SKYLINE_FLOORS = (3, 5, 2, 4, 3, 5, 2, 4, 3)


def icon(preview: Path | None, palette: Palette) -> Image.Image:
    """512 square, with the figure inside the circle that Android's masks keep."""
    picture = Image.new("RGBA", (512, 512), palette["ui"]["tripo"])
    draw = ImageDraw.Draw(picture)
    if preview is None:
        _draw_building(draw, (256, 430), 200, 3, palette["ui"]["action"], palette)
    else:
        _paste_figure(picture, preview, (256, 450), (380, 390))
    return picture.convert("RGB")


def link_preview(title: str, previews: Sequence[Path], palette: Palette) -> Image.Image:
    width, height = (side * _OVERSAMPLING for side in LINK_PREVIEW_SIZE)
    picture = Image.new("RGBA", (width, height), palette["ui"]["cream"])
    draw = ImageDraw.Draw(picture)
    street, plot = height - 130, width // len(_SKYLINE_FLOORS)
    for index, (floors, colour) in enumerate(zip(_SKYLINE_FLOORS, cycle(palette["buildings"].values()))):
        _draw_building(draw, (plot * index + plot // 2, street), plot - 44, floors, colour, palette)
    draw.rectangle((0, street, width, height), palette["ui"]["forest"])
    _draw_title(draw, title.upper(), width, palette)
    shown = list(previews[:3])
    # The default monster stands in the middle, and in front.
    for preview, offset, tall in reversed(list(zip(shown, (0, -690, 690), (810, 680, 680), strict=False))):
        _paste_figure(picture, preview, (width // 2 + offset, height - 50), (720, tall))
    return picture.convert("RGB").resize(LINK_PREVIEW_SIZE, Image.Resampling.LANCZOS)


def _paste_figure(picture: Image.Image, preview: Path, feet: tuple[int, int], room: tuple[int, int]) -> None:
    whole = open_preview(preview)
    figure = ImageOps.contain(whole.crop(whole.getbbox()), room, Image.Resampling.LANCZOS)
    picture.alpha_composite(figure, (feet[0] - figure.width // 2, feet[1] - figure.height))


def _draw_building(
    draw: ImageDraw.ImageDraw, foot: tuple[int, int], width: int, floors: int, colour: str, palette: Palette
) -> None:
    unit = width / 10
    left, top = foot[0] - width / 2, foot[1] - (floors * 4 + 3) * unit
    draw.rectangle((left, top, left + width, foot[1]), colour)
    ledge = (left - unit / 2, top - unit, left + width + unit / 2, top + unit / 3)
    draw.rounded_rectangle(ledge, unit / 2, palette["ui"]["paper"])
    for floor in range(floors):
        for column in range(3):
            x, y = left + (1.3 + column * 2.8) * unit, top + (2 + floor * 4) * unit
            draw.rounded_rectangle((x, y, x + 1.8 * unit, y + 2.3 * unit), unit / 3, palette["ui"]["teal"])


def _draw_title(draw: ImageDraw.ImageDraw, title: str, width: int, palette: Palette) -> None:
    typeface = CHINESE_HEAVY if lacking(DISPLAY, set(title)) else DISPLAY
    font = ImageFont.truetype(typeface.file(typeface.first_subset), 330)
    font = font.font_variant(size=font.size * min(1, 0.9 * width / font.getlength(title)))
    for drop, colour in ((14, "action"), (0, "ink")):
        draw.text((width / 2, 340 + drop), title, palette["ui"][colour], font, anchor="ms")
