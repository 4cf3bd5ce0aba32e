from dataclasses import replace

import pytest

from devtools.figures import HUMANOID, figure, placed
from pipeline.rig.body import body_of
from pipeline.rig.limbs import mirrored_pairs, named_pair
from tests.units.models import BONE, UNNAMED, with_node

PARTS = {"arm": ("Arm", "ForeArm", "Hand"), "leg": ("UpLeg", "Leg", "Foot")}


def limb(side, kind):
    return [BONE[side + part] for part in PARTS[kind]]


@pytest.mark.parametrize(
    ("pattern", "sides", "names"),
    [
        ("mixamorig:{side}{name}", ("Left", "Right"), "Arm ForeArm Hand UpLeg Leg Foot"),
        ("DEF-{name}.{side}", "LR", "upper_arm forearm hand thigh shin foot"),
        ("{name}_{side}", "lr", "upperarm lowerarm hand thigh calf foot"),
        ("Bip01 {side} {name}", "LR", "UpperArm Forearm Hand Thigh Calf Foot"),
        ("{side}{name}", "左右", "腕 ひじ 手首 足 ひざ 足首"),
    ],
)
def test_limbs_are_found_by_each_tools_names(pattern, sides, names):
    model = figure()
    for own, side in zip(("Left", "Right"), sides, strict=True):
        for node, name in zip(limb(own, "arm") + limb(own, "leg"), names.split(), strict=True):
            model = with_node(model, node, name=pattern.format(side=side, name=name))
    for kind in PARTS:
        assert [each.nodes for each in named_pair(body_of(model), kind)] == [
            limb("Left", kind),
            limb("Right", kind),
        ]


def test_a_helper_bone_is_no_limb():
    helper = {"LeftHand_IK": ("Hips", (0.7, 1.4, 0), (0.8, 1.4, 0), 0.02)}
    assert named_pair(body_of(figure(HUMANOID | helper)), "arm")[0].end == BONE["LeftHand"]


def test_a_vrm_states_its_limbs():
    stated = {f"{side.lower()}UpperArm": BONE[f"{side}Arm"] for side in ("Left", "Right")}
    body = body_of(replace(figure(UNNAMED), humanoid=stated))
    assert [each.upper for each in named_pair(body, "arm")] == list(stated.values())
    assert named_pair(body, "leg") is None


def test_unnamed_limbs_are_found_by_symmetry_longest_first():
    pairs = mirrored_pairs(body_of(placed(figure(UNNAMED), 50)))
    assert [sorted(each.nodes for each in pair) for pair in pairs] == [
        [limb("Left", kind), limb("Right", kind)] for kind in ("leg", "arm")
    ]
