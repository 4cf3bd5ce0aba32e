import pytest

from devtools.figures import HUMANOID, figure, placed
from tests.units.models import BONE, UNNAMED, skeleton_of


@pytest.mark.parametrize("bones", [HUMANOID, UNNAMED], ids=["named", "unnamed"])
def test_the_parts_of_a_humanoid(bones):
    skeleton = skeleton_of(figure(bones)).left_first()
    assert skeleton.is_humanoid
    assert [[limb.upper for limb in pair] for pair in skeleton.pairs] == [
        [BONE["LeftUpLeg"], BONE["RightUpLeg"]],
        [BONE["LeftArm"], BONE["RightArm"]],
    ]
    assert (skeleton.spine, skeleton.head) == ([BONE["Hips"], BONE["Spine"]], BONE["Head"])


def test_sides_go_by_where_the_limbs_are_whatever_their_labels():
    assert skeleton_of(placed(figure(), 180)).left_first().arms[0].upper == BONE["RightArm"]


def test_a_ponytail_is_no_tail():
    more = {
        "Tail": ("Hips", (0, 0.9, -0.1), (0, 0.7, -0.6), 0.05),
        "PonyTail": ("Head", (0, 1.7, -0.1), (0, 1.3, -0.2), 0.03),
    }
    assert skeleton_of(figure(HUMANOID | more)).tail == (len(HUMANOID),)


def test_ears_are_no_arms():
    armless = {name: bone for name, bone in HUMANOID.items() if "Arm" not in name and "Hand" not in name}
    ears = {f"bone_{x}": ("Head", (0.1 * x, 1.75, 0), (0.5 * x, 1.8, 0), 0.04) for x in (1, -1)}
    assert skeleton_of(figure(armless | ears)).arms is None


def test_the_centre_is_between_the_hips_and_a_hand_is_at_its_middle():
    skeleton = skeleton_of(placed(figure(), shift=(2, 0, 3)))
    assert skeleton.centre(skeleton.body.world[None])[0] == pytest.approx((2, 0.92, 3))
    assert skeleton.extremity(skeleton.arms[0])[1] == pytest.approx((2.8, 1.42, 3), abs=0.02)
