from types import SimpleNamespace

import numpy as np
import pytest

from pipeline.games.monster_block.fit import fit
from pipeline.games.monster_block.tuning import Streets
from pipeline.support.errors import InputError
from pipeline.support.findings import ChoiceError, Notes

TUNING = SimpleNamespace(
    streets=Streets(street=5, crossing=8),
    character=SimpleNamespace(max_default_height=5.6, warn_below_height=3),
)


def fitted(width, depth, height=None):
    """Of a rectangle that reaches back from the origin."""
    outline = np.array([[-0.5, -1], [0.5, -1], [0.5, 0], [-0.5, 0]]) * [width, depth]
    return *fit(outline, height, TUNING, "kaiju.glb", notes := Notes()), notes.warnings


def test_a_slim_character_has_the_default_height():
    height, found, warnings = fitted(0.3, 0.4)
    assert (height, found.kind, found.diameter, found.width, warnings) == (5.6, "anywhere", 2.8, 1.68, ())
    assert found.centre == (0, -1.12)
    assert found.footprint == ((-0.84, -2.24), (0.84, -2.24), (0.84, 0), (-0.84, 0))


def test_a_broader_one_is_as_tall_as_still_turns_anywhere():
    height, found, warnings = fitted(0.9, 1.2)
    assert (height, found.kind, warnings) == (3.33, "anywhere", ())


def test_a_stated_height_may_turn_only_at_crossings():
    height, found, (warning,) = fitted(0.9, 1.2, 5)
    assert (height, found.kind, warning.code, warning.value) == (5, "crossings", "turns-at-crossings", 3.3)


@pytest.mark.parametrize(
    ("shape", "cause", "most"),
    [((0.6, 1.9), "needs 10.0 units to turn", 4), ((1.2, 0.5), "is 6.0 units wide", 4.1)],
)
def test_too_large_is_refused_with_a_height_that_fits(shape, cause, most):
    with pytest.raises(ChoiceError, match=cause) as refusal:
        fitted(*shape, 5)
    assert refusal.value.finding.value == most
    assert fitted(*shape, most)[0] == most


def test_one_that_would_be_small_takes_the_crossings_fit():
    height, fitting, warnings = fitted(1.5, 2)
    assert (height, fitting.kind, warnings) == (3.19, "crossings", ())


def test_a_flat_one_that_fills_the_street_is_not_called_small():
    assert fitted(2.1, 0.1)[::2] == (2.37, ())


def test_a_small_stated_height_is_offered_only_a_greater_one():
    _, _, (warning,) = fitted(1.5, 2, 1.9)
    assert (warning.code, warning.value) == ("small", 3.1)
    assert fitted(2.1, 0.1, 2.35)[2][0].value is None


def test_what_fits_at_no_height_that_a_recipe_allows_is_refused():
    with pytest.raises(InputError, match="at no height"):
        fitted(1, 500)
