import pytest

from pipeline.rig.names import bone_key, listed, words


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Armature|runFast_02", "armature run fast"),
        ("IKTarget.L", "ik target l"),
        ("Déplacé", "deplace"),
        ("Ｒｕｎ跑步", "run 跑步"),
        ("ひざ", "ひざ"),
    ],
)
def test_words(name, expected):
    assert words(name) == expected.split()


@pytest.mark.parametrize(
    "name", ["mixamorig:Left_Arm", "mixamorig1LeftArm", "Bip01 Left Arm", "DEF-left.arm"]
)
def test_one_bone_has_one_key_in_any_export(name):
    assert bone_key(name) == "leftarm"


def test_different_bones_keep_different_keys():
    assert [bone_key(name) for name in ("Spine1", "Spine2", "Default")] == ["spine1", "spine2", "default"]


def test_a_long_list_is_counted():
    assert [listed(list(names), 2) for names in ("ab", "abcd")] == ["a, b", "a, b and 2 more"]
