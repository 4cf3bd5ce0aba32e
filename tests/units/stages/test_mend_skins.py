import numpy as np
import pytest

from devtools.figures import figure
from pipeline.stages.mend_skins import mend_skins
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes
from tests.units.models import BONE, codes, part_of, with_attributes, with_part

SOURCE = part_of(figure()).attributes


def every_vertex(*row):
    return np.tile(row, (len(SOURCE["POSITION"]), 1))


def mended(**attributes):
    notes = Notes()
    return part_of(mend_skins(with_attributes(figure(), **attributes), notes)).attributes, codes(notes)


def test_weights_are_made_to_sum_to_one_and_unused_slots_are_cleared():
    found, warnings = mended(JOINTS_0=every_vertex(1, 2, 999, 3), WEIGHTS_0=every_vertex(3.0, 1, 0, -1))
    assert (found["JOINTS_0"] == (1, 2, 0, 0)).all()
    assert (found["WEIGHTS_0"] == (0.75, 0.25, 0, 0)).all()
    assert not warnings


@pytest.mark.parametrize(("weakest", "expected"), [(0.01, []), (0.9, ["too-many-weights"])])
def test_the_strongest_four_are_kept(weakest, expected):
    found, warnings = mended(
        JOINTS_0=every_vertex(1, 2, 3, 4),
        WEIGHTS_0=every_vertex(weakest, 1, 1, 1),
        JOINTS_1=every_vertex(5, 0, 0, 0),
        WEIGHTS_1=every_vertex(2.0, 0, 0, 0),
    )
    assert (found["JOINTS_0"] == (5, 2, 3, 4)).all()
    assert (found["WEIGHTS_0"] == (0.4, 0.2, 0.2, 0.2)).all()
    assert "JOINTS_1" not in found
    assert warnings == expected


def test_an_unweighted_vertex_follows_the_nearest_joint():
    hand = SOURCE["JOINTS_0"][:, 0] == BONE["LeftHand"]
    found, warnings = mended(WEIGHTS_0=SOURCE["WEIGHTS_0"] * ~hand[:, None])
    assert (found["JOINTS_0"] == SOURCE["JOINTS_0"]).all()
    assert (found["WEIGHTS_0"] == SOURCE["WEIGHTS_0"]).all()
    assert warnings == ["unweighted-vertices"]


def test_a_joint_that_the_skin_lacks_is_refused():
    with pytest.raises(InputError, match="joint 15, and its skin has 15"):
        mended(JOINTS_0=every_vertex(15, 0, 0, 0))


def test_a_skin_on_a_mesh_with_no_weights_is_dropped():
    model = with_part(figure(), attributes={"POSITION": SOURCE["POSITION"]})
    assert mend_skins(model, Notes()).nodes[-1].skin is None
