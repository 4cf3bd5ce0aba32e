import pytest

from devtools.figures import figure, placed
from pipeline.gltf.transforms import X, rigid
from pipeline.rig.body import body_of, moved
from tests.units.models import BONE, with_node


def test_size_is_the_height_or_a_third_of_the_length_of_something_flat():
    assert body_of(figure()).size == pytest.approx(1.79, abs=0.01)
    assert body_of(figure({"log": (None, (0, 0, -3), (0, 0, 3), 0.1)})).size == pytest.approx(2, abs=0.15)


def test_mass_goes_by_size_though_every_bone_has_as_many_vertices():
    masses = body_of(figure()).masses
    assert masses.sum() == pytest.approx(1)
    assert masses[BONE["Spine"]] > 5 * masses[BONE["LeftHand"]]


def test_a_tip_is_the_far_end_of_its_bone():
    assert body_of(figure()).tips[BONE["LeftHand"]] == pytest.approx((0.86, 1.42, 0), abs=0.02)


def test_the_root_is_the_hips_and_not_the_armature_above_them():
    assert body_of(placed(figure(), 30)).roots == [BONE["Hips"]]


def test_relations_between_bones():
    body = body_of(figure())
    assert body.common_ancestor(BONE["LeftHand"], BONE["RightHand"]) == BONE["Spine"]
    assert body.common_ancestor(BONE["Head"], BONE["LeftFoot"]) == BONE["Hips"]
    assert body.subtree(BONE["LeftLeg"]) == [BONE["LeftLeg"], BONE["LeftFoot"]]


def test_a_repeated_name_is_labelled_by_index():
    body = body_of(with_node(figure(), 2, name="Spine"))
    assert [body.label(1), body.label(2)] == ["Spine", "#2"]


def test_a_move_is_in_world_space_whatever_the_armature():
    body = body_of(placed(figure(), 90, 0.01))
    pose = moved(body, body.neutral, rigid(translation=X))
    assert body.outline.posed(pose)[0] == pytest.approx(body.points + X, abs=1e-5)
