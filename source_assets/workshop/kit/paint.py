"""The palette's [workshop] colours, in linear light."""

from pathlib import Path

import numpy as np

from pipeline.blender.jobs.portrait_scene import linear_colour
from pipeline.project.palette import read_palette

from .space import Array

Paints = dict[str, Array]


def read_paints() -> Paints:
    palette = read_palette(Path(__file__).parents[2] / "palette.toml")
    return {name: np.array(linear_colour(code)) for name, code in palette["workshop"].items()}
