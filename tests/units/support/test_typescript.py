from typing import NewType, TypedDict

import pytest

from pipeline.support.typescript import camel_keys, type_of

ClipName = NewType("ClipName", str)


class Entry(TypedDict):
    clip: ClipName | None
    sizes: dict[str, float]


def test_keys_are_renamed_at_any_depth_and_values_are_not():
    assert camel_keys({"city": {"max_plan_size": "as_is"}}) == {"city": {"maxPlanSize": "as_is"}}


@pytest.mark.parametrize(
    ("shape", "written"),
    [
        (list[int | None], "readonly (number | null)[]"),
        (tuple[str, ...], "readonly (string)[]"),
        (tuple[float, bool], "readonly [number, boolean]"),
        (Entry, "{ clip: ClipName | null; sizes: Record<string, number> }"),
    ],
)
def test_a_shape_is_written_as_a_type(shape, written):
    assert type_of(shape) == written
