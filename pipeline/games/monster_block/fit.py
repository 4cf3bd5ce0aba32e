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
_POSED = 1.15
"""A raised tail or neck adds height and no bulk, so a posed creature needs this much more."""
_LONG, _WIDE = 0.84, 0.92
"""Of a crossing and of a street: a flat body that fills so much of one does not look small."""


def fit(
    outline: Floats, height: float | None, tuning: Tuning, subject: str, notes: Notes
) -> tuple[float, Fit]:
    """`outline` is the footprint of the character at height 1."""
    streets, limits = tuning.streets, tuning.character
    polygon, (circle, width) = shapely.Polygon(outline), _circle_and_width(outline)
    anywhere, at_crossings = (streets.street - _ROUNDING) / circle, _at_crossings(outline, tuning)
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
    is_stated = height is not None
    if height is None:
        height = min(limits.max_default_height, _down(anywhere, 2))
        why = "the default" if height == limits.max_default_height else "the most at which it turns anywhere"
        least = limits.warn_below_height * (_POSED if notes.chosen("posture") else 1)
        if height < least and at_crossings > 1.02 * anywhere:
            height = min(limits.max_default_height, _down(at_crossings, 2))
            why = f"the most at which it turns at crossings; it would turn anywhere at {_down(anywhere, 1):g}"
            notes.decide("fit", "In a narrow street it backs up or sidesteps, and still attacks.")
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
    is_flat = (
        np.ptp(outline[:, 1]) * height >= _LONG * streets.crossing or width * height >= _WIDE * streets.street
    )
    if height > anywhere and is_stated:
        text = (
            f"At height {height:g} it needs {_up(circle * height)} "
            f"units to turn and a street leaves {streets.street:g}, so it turns only at crossings."
        )
        notes.warn(
            "turns-at-crossings", text, "height", _down(anywhere, 1), f"At {SETTING} it turns anywhere."
        )
    elif max(height, anywhere) < limits.warn_below_height and not (is_flat and not is_stated):
        text = f"Its height is only {height:g}, so that it fits the streets, and it will look small."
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


def tallest_anywhere(outline: Floats, tuning: Tuning) -> float:
    return _down((tuning.streets.street - _ROUNDING) / _circle_and_width(outline)[0], 2)


def tallest_at_crossings(outline: Floats, tuning: Tuning) -> float:
    return _down(_at_crossings(outline, tuning), 2)


def _at_crossings(outline: Floats, tuning: Tuning) -> float:
    streets, (circle, width) = tuning.streets, _circle_and_width(outline)
    return min((streets.crossing - _ROUNDING) / circle, (streets.street - _ROUNDING) / width)


def _circle_and_width(outline: Floats) -> tuple[float, float]:
    return 2 * float(shapely.minimum_bounding_radius(shapely.Polygon(outline))), float(np.ptp(outline[:, 0]))


def _down(value: float, digits: int) -> float:
    """Rounded so that the advice is true, and never to nothing."""
    return math.floor(value * 10**digits) / 10.0**digits or _down(value, digits + 1)


def _up(value: float) -> str:
    return f"{math.ceil(value * 10) / 10:.1f}"
