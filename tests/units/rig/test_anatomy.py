"""Plans, parts and facing, found from shape alone."""

from dataclasses import replace

import numpy as np
import pytest

from devtools.creatures import bone_of, creature
from devtools.figures import HUMANOID, figure, placed
from pipeline.rig.body import body_of
from pipeline.rig.facing import find_facing
from pipeline.rig.identify import identify_skeleton
from tests.units.models import BONE, part_of, skeleton_of, with_attributes, with_node


@pytest.mark.parametrize(
    ("body", "plan", "legs", "arms", "wings", "has_tail"),
    [
        ("quadruped", "quadruped", 4, 0, 0, True),
        ("dinosaur", "biped", 2, 2, 0, True),
        ("winged", "winged", 2, 0, 2, True),
        ("many-legged", "many-legged", 8, 0, 0, True),
        ("serpent", "serpent", 0, 0, 0, True),
        ("fish", "fish", 0, 0, 0, True),
        ("blob", "blob", 0, 0, 0, False),
    ],
)
@pytest.mark.parametrize("degrees", [0, 90, 217])
def test_a_body_is_known_whichever_way_it_faces(body, plan, legs, arms, wings, has_tail, degrees):
    skeleton = skeleton_of(placed(creature(body), degrees, 7, (3, 1, -2)))
    anatomy = skeleton.anatomy
    assert (skeleton.plan, len(anatomy.legs), len(anatomy.arms), len(anatomy.wings)) == (
        plan,
        legs,
        arms,
        wings,
    )
    assert (skeleton.head, bool(skeleton.tail)) == (bone_of(body, "head"), has_tail)
    assert find_facing(skeleton).degrees == pytest.approx(degrees, abs=1)


def test_legs_are_listed_from_the_front_with_hip_knee_and_ankle():
    legs = skeleton_of(creature("quadruped")).anatomy.legs
    joints = [[hinge.joint for hinge in leg.hinges] for leg in legs]
    for found, name in ((joints[:2], "fore"), (joints[2:], "hind")):
        assert sorted(found) == [
            [bone_of("quadruped", f"{side} {name}{n}") for n in range(3)] for side in ("left", "right")
        ]


def test_feet_that_an_ik_rig_hangs_on_the_root_belong_to_their_legs():
    model = creature("quadruped")
    joints = body_of(model).joints
    feet = [bone_of("quadruped", f"{side} {leg}2") for side in ("left", "right") for leg in ("hind", "fore")]
    for foot in feet:
        model = with_node(model, foot, parent=0, translation=joints[foot] - joints[0])
    assert sorted(leg.hinges[2].joint for leg in skeleton_of(model).anatomy.legs) == sorted(feet)


def test_a_persons_bone_names_do_not_make_an_animal_a_humanoid():
    model = with_node(creature("quadruped"), bone_of("quadruped", "head"), name="Head")
    for side in ("left", "right"):
        for leg, names in (("fore", ("Arm", "ForeArm", "Hand")), ("hind", ("UpLeg", "Leg", "Foot"))):
            for number, name in enumerate(names):
                model = with_node(
                    model, bone_of("quadruped", f"{side} {leg}{number}"), name=side.title() + name
                )
    assert skeleton_of(model).plan == "quadruped"


def bird_with_a_persons_rig():
    """A deep body, whose sides belong to arms that lie inside it."""
    inside = {
        name: (parent, *((np.sign(x) * 0.25, 1.42 - 1.2 * (abs(x) - 0.2), 0) for x, _, _ in (a, b)), 0.01)
        for name, (parent, a, b, _) in HUMANOID.items()
        if "Arm" in name or "Hand" in name
    }
    model = figure(HUMANOID | inside | {"Spine": ("Hips", (0, 0.6, -0.4), (0, 1.5, 0.3), 0.55)}, 6000)
    attributes = part_of(model).attributes
    joints, (x, y, _) = attributes["JOINTS_0"].copy(), attributes["POSITION"].T
    for side, sign in (("Left", 1), ("Right", -1)):
        joints[(joints[:, 0] == BONE["Spine"]) & (sign * x > 0.25) & (y < 1.2), 0] = BONE[f"{side}ForeArm"]
    return with_attributes(model, JOINTS_0=joints)


def test_arms_that_cannot_leave_a_deep_body_are_folded_wings_and_stay_still():
    skeleton = skeleton_of(bird_with_a_persons_rig())
    assert (skeleton.plan, skeleton.arms, skeleton.wings, len(skeleton.legs)) == ("winged", None, None, 1)


@pytest.mark.parametrize(
    ("body", "plan"), [("winged", "winged"), ("quadruped", "quadruped"), ("blob", "blob")]
)
def test_a_mesh_with_one_bone_is_known_by_its_shape(body, plan):
    model = creature(body)
    one_bone = with_attributes(model, JOINTS_0=part_of(model).attributes["JOINTS_0"] * 0)
    assert skeleton_of(one_bone).plan == plan


def test_a_stated_plan_wins():
    as_bird = identify_skeleton(body_of(figure()), "winged")
    assert (as_bird.plan, as_bird.is_humanoid) == ("winged", False)
    assert {limb.upper for limb in as_bird.wings} == {BONE["LeftArm"], BONE["RightArm"]}
    assert identify_skeleton(body_of(creature("quadruped")), "blob").legs == ()
    assert skeleton_of(replace(creature("serpent"), stated_plan="fish")).plan == "fish"


def test_a_stated_facing_turns_head_and_tail_round():
    skeleton = identify_skeleton(body_of(creature("serpent")), facing=180)
    assert skeleton.anatomy.tail.tip.node == bone_of("serpent", "head")
    assert find_facing(skeleton).degrees == 0, "what its shape says is still known, for the warning"
