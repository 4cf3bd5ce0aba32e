"""A facing as people write it, and in degrees about Y from +Z toward +X."""

import math

FACING_FORMS = "+x, -x, +z, -z, or degrees from +z toward +x"
_AXES = {"+z": 0.0, "+x": 90.0, "-z": 180.0, "-x": 270.0}


def parse_facing(written: str | float) -> float:
    text = str(written).strip().lower().replace("−", "-").removesuffix("°")
    try:
        degrees = float(_AXES.get(text, _AXES.get(f"+{text}", text)))
    except ValueError:
        degrees = math.nan
    if not math.isfinite(degrees):
        raise ValueError(f"{written} is not one of {FACING_FORMS}")
    return degrees % 360


def format_facing(degrees: float) -> str | float:
    return next((axis for axis, angle in _AXES.items() if angle == degrees % 360), round(degrees % 360, 4))
