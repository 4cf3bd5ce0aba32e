import pytest

from devtools.figures import animated, figure, run
from pipeline.gltf.transforms import Z, length, unit
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.strike import find_strike
from pipeline.stages.cut_clips import cut_clips
from pipeline.stages.supply_clips import supply_clips
from pipeline.support.findings import Notes
from tests.units.models import BLOW, ROLES, RUN, oriented


def test_only_what_is_missing_is_supplied_and_each_is_warned_of():
    rigged = cut_clips(oriented(animated(run())), None, Notes())
    supplied = supply_clips(rigged, None, notes := Notes())
    assert supplied.ready[RUN] is rigged.ready[RUN]
    assert [choice.selector for choice in supplied.choices] == ["supplied", "run", "supplied"]
    assert [(each.code, each.key) for each in notes.warnings] == [
        ("clip-supplied", "idle"),
        ("clip-supplied", "claw"),
    ]


def test_a_humanoid_with_no_clips_stands_runs_forward_and_strikes():
    rigged = supply_clips(oriented(figure()), None, Notes())
    clips = [rigged.ready[role].sampled for role in ROLES]
    standing, running, striking = (MotionStats(rigged.skeleton, clip.times, clip.pose) for clip in clips)
    for clip in clips:
        assert rigged.skeleton.body.outline.posed(clip.pose)[..., 1].min() == pytest.approx(0, abs=0.01)
    assert 0 < standing.energy < 0.1
    assert unit(running.stride) @ Z > 0.95
    assert rigged.ready[RUN].speed == pytest.approx(length(running.stride), rel=0.01)
    assert striking.seconds == pytest.approx(BLOW.seconds)
    assert find_strike(striking, Z).force > 1
