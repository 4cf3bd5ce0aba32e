from dataclasses import replace

import pytest

from devtools.figures import figure
from pipeline.stages.mend_texture_coordinates import mend_texture_coordinates
from pipeline.support.findings import Notes
from tests.units.models import codes, part_of, with_part


@pytest.mark.parametrize(
    "slot", [{"texCoord": 5}, {"extensions": {"KHR_texture_transform": {"texCoord": 5}}}]
)
def test_a_missing_uv_map_is_replaced_by_the_first(slot):
    model = replace(
        figure(), materials=({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0} | slot}},)
    )
    attributes = part_of(mend_texture_coordinates(model, notes := Notes())).attributes
    assert (attributes["TEXCOORD_5"] == attributes["TEXCOORD_0"]).all()
    assert codes(notes) == ["missing-uv-map"]


def test_a_mesh_with_no_uv_map_is_warned_of():
    model = with_part(figure(), attributes={"POSITION": part_of(figure()).attributes["POSITION"]})
    mend_texture_coordinates(model, notes := Notes())
    assert "the texture is left out" in notes.warnings[0].text


def test_a_texture_that_never_ships_does_not_matter():
    model = replace(figure(), materials=({"occlusionTexture": {"index": 0, "texCoord": 1}},))
    assert part_of(mend_texture_coordinates(model, notes := Notes())) is part_of(model)
    assert not codes(notes)
