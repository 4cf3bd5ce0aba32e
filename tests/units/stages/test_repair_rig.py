from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import figure, placed
from pipeline.stages.repair_rig import repair_rig
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes
from tests.units.models import BONE, codes, joints_in, part_of, with_attributes


def collapsed(model):
    return replace(model, nodes=tuple(replace(node, translation=np.zeros(3)) for node in model.nodes))


@pytest.mark.parametrize("scale", [1, 0.0001])
def test_a_sound_rig_of_any_size_is_left_alone(scale):
    model = placed(figure(), scale=scale)
    assert repair_rig(model, Notes()) is model


def test_joints_with_no_transforms_are_put_back():
    model = placed(figure(), 90, 2)
    repaired = repair_rig(collapsed(model), notes := Notes())
    assert joints_in(repaired) == pytest.approx(joints_in(model))
    assert codes(notes) == ["joints-rebuilt"]


def test_it_is_refused_where_the_weights_are_spoilt_too():
    joints = np.full_like(part_of(figure()).attributes["JOINTS_0"], BONE["LeftFoot"])
    with pytest.raises(InputError, match="weighted to bones far from them"):
        repair_rig(collapsed(with_attributes(figure(), JOINTS_0=joints)), Notes())
