import pytest

from devtools.figures import figure, placed
from pipeline.rig.roles import GRIP
from pipeline.stages.add_grip import add_grip
from pipeline.support.findings import ChoiceError, Notes
from tests.units.models import BONE, joints_in, skeleton_of


def gripping(model, stated=None):
    return add_grip(model, skeleton_of(model), stated, Notes())


def test_the_grip_is_in_the_middle_of_the_right_hand():
    model = gripping(placed(figure(), scale=2))
    assert (model.nodes[-1].name, model.nodes[-1].parent) == (GRIP, BONE["RightHand"])
    assert joints_in(model)[0, -1] == pytest.approx((-1.6, 2.84, 0), abs=0.04)


@pytest.mark.parametrize("stated", ["LeftHand", "mixamorig:left_hand", f"#{BONE['LeftHand']}"])
def test_a_stated_bone_holds_it(stated):
    assert gripping(figure(), stated).nodes[-1].parent == BONE["LeftHand"]


def test_an_unknown_bone_is_refused_with_those_that_there_are():
    with pytest.raises(ChoiceError, match="Hips, Spine, Head") as refusal:
        gripping(figure(), "Paw")
    assert refusal.value.finding.key == "hand"


def test_a_model_that_had_a_grip_has_only_the_new_one():
    assert [node.name for node in gripping(gripping(figure())).nodes[-2:]] == ["", GRIP]
