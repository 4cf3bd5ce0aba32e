"""Checks a footprint against the streets, and chooses the height where none is stated."""

import math

import numpy as np
import shapely

from pipeline.games.monster_block.monster import Fit
from pipeline.games.monster_block.tuning import Tuning
from pipeline.gltf.model import Floats
from pipeline.project.recipe import MIN_HEIGHT
from pipeline.support.errors import InputError
from pipeline.support.findings import SETTING, ChoiceError, Finding, Notes

_DIGITS = 4
_ROUNDING = 2 * 10.0**-_DIGITS
"""What rounding the corners can add to a length."""


def fit(
    outline: Floats, height: float | None, tuning: Tuning, subject: str, notes: Notes
) -> tuple[float, Fit]:
    """`outline` is the footprint of the character at height 1."""
    streets, limits = tuning.streets, tuning.character
    polygon = shapely.Polygon(outline)
    circle, width = 2 * float(shapely.minimum_bounding_radius(polygon)), float(np.ptp(outline[:, 0]))
    anywhere = (streets.street - _ROUNDING) / circle
    at_crossings = min((streets.crossing - _ROUNDING) / circle, (streets.street - _ROUNDING) / width)
    remedy = (
        "shorten the tail"
        if np.ptp(outline[:, 1]) > 1.3 * width
        else "choose clips that keep the arms closer"
    )
    if anywhere < MIN_HEIGHT and (height is None or height > at_crossings):
        raise InputError(
            subject,
            f"in its clips it spreads over {circle:,.0f} times its height, so it fits a street at no height.",
            "Check that it stands up along +Y, and that no part, bone or key lies far from its body.",
        )
    if height is None:
        height = min(limits.max_default_height, _down(anywhere, 2))
        why = "the default" if height == limits.max_default_height else "the most at which it turns anywhere"
    else:
        why = "as stated"
    if height > at_crossings:
        cause = f"it needs {_up(circle * height)} units to turn, and a crossing leaves {streets.crossing:g}"
        if circle * height <= streets.crossing - _ROUNDING:
            cause = f"it is {_up(width * height)} units wide, and a street leaves {streets.street:g}"
        advice = f"Use {SETTING} or less ({_down(anywhere, 1):g} to turn anywhere), or {remedy}."
        refusal = Finding(
            "too-large", f"at height {height:g} {cause}.", "height", _down(at_crossings, 1), advice
        )
        raise ChoiceError(subject, refusal)
    if height > anywhere:
        text = (
            f"At height {height:g} it needs {_up(circle * height)} "
            f"units to turn and a street leaves {streets.street:g}, so it turns only at crossings."
        )
        notes.warn(
            "turns-at-crossings", text, "height", _down(anywhere, 1), f"At {SETTING} it turns anywhere."
        )
    elif height < limits.warn_below_height and anywhere < limits.warn_below_height:
        text = f"Its height is only {height:g}, so that it can turn in any street, and it will look small."
        if (most := _down(at_crossings, 1)) > height:
            notes.warn(
                "small", text, "height", most, f"Up to {SETTING} it still turns at crossings; or {remedy}."
            )
        else:
            notes.warn("small", f"{text} To make it taller, {remedy}.")
    notes.decide("height", f"Its height is {height:g}, {why}.", "height", float(height))
    x, z = shapely.get_coordinates(shapely.minimum_bounding_circle(polygon).centroid)[0] * height
    return height, Fit(
        tuple((x, z) for x, z in (outline * height).round(_DIGITS).tolist()),
        "anywhere" if height <= anywhere else "crossings",
        round(circle * height, 3),
        (round(float(x), 3), round(float(z), 3)),
        round(width * height, 3),
    )


def _down(value: float, digits: int) -> float:
    """Rounded so that the advice is true, and never to nothing."""
    return math.floor(value * 10**digits) / 10.0**digits or _down(value, digits + 1)


def _up(value: float) -> str:
    return f"{math.ceil(value * 10) / 10:.1f}"
