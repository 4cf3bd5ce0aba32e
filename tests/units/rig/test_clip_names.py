import numpy as np
import pytest

from pipeline.gltf.model import Clip
from pipeline.rig.clip_names import meanings


def of_names(*names):
    return meanings([Clip(name, (), "all.glb") for name in names])


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("Armature|Idle_Loop", ["idle"]),
        ("preset:biped:run", ["run"]),
        ("heavyattack", ["blow"]),
        ("待机动作", ["idle"]),
        ("Attack_Idle", ["idle"]),
        ("Run_Attack", ["blow"]),
        ("Walk_Backwards", []),
        ("Hit_Reaction", []),
        ("Sitting_Idle", []),
        ("Drunk", []),
    ],
)
def test_what_a_name_claims(name, kinds):
    assert list(of_names(name)[0].scores) == kinds


@pytest.mark.parametrize(
    ("kind", "best_first"),
    [
        ("run", ["Run", "Run_Fast", "Jog", "Walk", "Run_Injured"]),
        ("blow", ["Slash", "Attack", "Punch", "Kick", "Jump_Attack"]),
        ("idle", ["Idle", "Breathe", "Stand", "Flying_Idle"]),
    ],
)
def test_names_rank(kind, best_first):
    assert (np.diff([meaning.scores[kind] for meaning in of_names(*best_first)]) < 0).all()


def test_a_death_or_a_pose_is_never_played():
    assert [each.never for each in of_names("Run_Death", "T-Pose", "Run")] == [
        "It is a death.",
        "It is a pose.",
        "",
    ]


def test_a_prefix_that_all_share_is_the_characters_name():
    assert [list(each.scores) for each in of_names("Death_Knight_Idle", "Death_Knight_Run")] == [
        ["idle"],
        ["run"],
    ]


def test_an_exporters_own_name_leaves_it_to_the_motion():
    assert [each.is_known for each in of_names("NlaTrack.003", "Dance")] == [False, True]


def test_a_clip_alone_in_its_file_takes_the_files_name_unless_that_is_the_characters():
    found = meanings([Clip("mixamo.com", (), file) for file in ("Running.fbx", "Dying.fbx")])
    assert (list(found[0].scores), found[1].never) == (["run"], "It is a death.")
    assert not meanings([Clip("Take 001", (), "dead-pirate.glb")])[0].never
