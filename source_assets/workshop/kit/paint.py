"""The palettes' [workshop] colours, in linear light."""

from pathlib import Path

import bpy  # noqa: F401 (mathutils comes with it)
import numpy as np
from mathutils import Color

from pipeline.project.palette import read_palette

from .space import Array

Paints = dict[str, Array]


def linear_colour(code: str) -> tuple[float, float, float]:
    red, green, blue = Color([byte / 255 for byte in bytes.fromhex(code[1:])]).from_srgb_to_scene_linear()
    return red, green, blue


def read_paints(table: str = "workshop") -> Paints:
    assets = Path(__file__).parents[2]
    files = (assets / "palette.toml", *sorted(assets.glob("*/palette.toml")))
    palettes = [read_palette(file, file.relative_to(assets).as_posix()) for file in files]
    codes = {name: code for palette in palettes for name, code in palette.get(table, {}).items()}
    return {name: np.array(linear_colour(code)) for name, code in codes.items()}
