import numpy as np
import pytest

from devtools.figures import animated, death, idle, run, slash
from pipeline.gltf.transforms import X, Y
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import ClipRole
from pipeline.stages.pick_clips import pick_clips
from pipeline.support.findings import ChoiceError
from tests.units.models import picked, skeleton_of, swing


def chosen(*clips, **stated):
    return {role.name: pick.index for role, pick in picked(animated(*clips), **stated).picks.items()}


def test_the_best_name_wins():
    assert chosen(run("Walk"), slash("Kick"), run("Run"), idle("Idle"), slash("Slash")) == {
        "run": 2,
        "idle": 3,
        "claw": 4,
    }


def test_unnamed_clips_are_told_by_their_motion():
    clips = death("Nla.0"), slash("Nla.1"), run("Nla.2", 1), idle("Nla.3"), run("Nla.4", 4)
    assert chosen(*clips) == {"claw": 1, "idle": 3, "run": 4}


def test_a_dance_or_a_backward_run_takes_no_role():
    times = np.linspace(0, 6, 181)
    assert chosen(swing("Spine", Y, times, 0.9 * np.sin(10 * times), "Nla.0"), run("Nla.1", -3)) == {}


def test_a_well_named_clip_that_cannot_be_played_is_passed_over_with_the_reason():
    rigged = picked(
        animated(
            death("slash"),
            swing("Spine", X, [0, 1], [0, 0], "idle"),
            swing("Spine", X, [0, 0.03], [0, 1], "run"),
        )
    )
    assert not rigged.picks
    assert [clip.remark for clip in rigged.source_clips] == [
        "It ends on the ground.",
        "Nothing moves in it.",
        "It has no length.",
    ]


def test_what_is_stated_wins_and_is_not_taken_twice():
    assert chosen(idle(), run(), slash(), claw="run", idle=" Supplied") == {"claw": 1}


def test_a_roles_own_words_come_first():
    role = ClipRole("cast", "blow", words=("cast",))
    rigged = RiggedModel(skeleton_of(animated(slash("Slash"), slash("Spell_Cast"))))
    assert pick_clips(rigged, {role: None}).picks[role].index == 1


def test_a_stated_pose_is_refused():
    with pytest.raises(ChoiceError, match="single pose"):
        chosen(swing("Spine", X, [0], [0]), idle="swing")
