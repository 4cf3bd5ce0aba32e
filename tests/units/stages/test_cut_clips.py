from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import animated, death, idle, run, slash
from pipeline.gltf.transforms import X, Y, Z, about
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.strike import find_strike
from pipeline.stages.cut_clips import cut_clips
from pipeline.support.findings import Notes
from tests.units.models import BLOW, RUN, codes, oriented, repeated, swing, with_track


def cut(role, *clips, notes=None, **stated):
    """The ready clip, and what it does."""
    rigged = cut_clips(oriented(animated(*clips), **stated), None, notes or Notes())
    ready = rigged.ready[role]
    return ready, MotionStats(rigged.skeleton, ready.sampled.times, ready.sampled.pose)


def test_a_run_is_put_on_the_spot_and_keeps_its_speed_and_bob():
    ready, stats = cut(RUN, run(speed=3.6))
    assert stats.centre[:, ::2] == pytest.approx(0, abs=1e-4)
    assert np.ptp(stats.centre[:, 1]) == pytest.approx(0.05 / 1.8, rel=0.05)
    assert ready.speed == pytest.approx(2, rel=0.02)
    assert ready.choice.cut is None


def test_a_run_of_a_minute_is_cut_to_whole_strides():
    ready, _ = cut(RUN, repeated(run(), 75))
    assert round(ready.choice.seconds / 0.8, 1) in (1, 2, 3)


def test_a_long_run_with_no_stride_is_warned_of():
    times = np.linspace(0, 12, 61)
    slow = swing("LeftUpLeg", X, times, 0.6 * np.sin(times * np.pi / 6), "run")
    cut(RUN, replace(slow, tracks=(*idle().tracks[:2], *slow.tracks)), notes=(notes := Notes()))
    assert codes(notes) == ["no-stride"]


def test_a_late_blow_lands_early_and_lasts_as_its_role_asks():
    ready, stats = cut(BLOW, slash(seconds=1.2, strike=0.9))
    assert ready.choice.seconds == 0.5
    assert find_strike(stats, Z).time == pytest.approx(0.15, abs=0.04)
    assert stats.shape[-1] == pytest.approx(stats.shape[0], abs=1e-3)


def test_the_recorded_selector_makes_the_same_cut():
    clip = slash(seconds=4, strike=2)
    first, stats = cut(BLOW, clip)
    assert first.choice.cut == pytest.approx((1.55, 2.5), abs=0.08)
    assert (cut(BLOW, clip, claw=first.choice.selector)[1].shape == stats.shape).all()


@pytest.mark.parametrize(("degrees", "left"), [(180, 0), (90, 0), (40, 40)])
def test_a_clip_that_faces_away_is_turned_but_a_sideways_guard_stays(degrees, left):
    turned = with_track(slash(), 0, "rotation", about(Y, np.radians([degrees] * 2)))
    assert np.degrees(cut(BLOW, idle(), turned)[1].turn()) == pytest.approx(left, abs=1)


def test_only_the_faults_of_played_clips_are_told():
    notes = Notes()
    notes.warn_if_played(0, "in-death", "One.")
    notes.warn_if_played(1, "in-run", "Two.")
    cut(RUN, death(), run(), notes=notes)
    assert codes(notes) == ["in-run"]
