import numpy as np
import pytest

from devtools.figures import figure, idle, run
from pipeline.gltf.transforms import X, about
from pipeline.rig.loops import close_loop, ease_to_start, idle_span, run_span, start_at
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.sampled_clip import SampledClip
from tests.units.models import BONE, repeated, sampled, skeleton_of, stats_of, swing


def closed(clip):
    return close_loop(clip, MotionStats(skeleton_of(figure()), clip.times, clip.pose).shape)


def test_short_loops_stay_whole():
    assert idle_span(stats_of(idle(seconds=4))) is None
    assert run_span(stats_of(run())) is None


def test_a_long_idle_is_cut_to_whole_breaths():
    breaths = np.ptp(idle_span(stats_of(idle(seconds=12)))) / 2
    assert round(breaths, 1) in (1, 2)


def test_an_idle_is_not_cut_to_a_stretch_in_which_nothing_moves():
    times = np.linspace(0, 12, 361)
    assert idle_span(stats_of(swing("Spine", X, times, 0.05 * np.sin(np.pi * times) * (times > 6))))[1] > 6.1


def test_a_long_run_is_cut_to_whole_strides():
    assert round(np.ptp(run_span(stats_of(repeated(run(), 8)))) / 0.8, 1) in (1, 2, 3)


def test_one_slow_stride_stays_whole():
    times = np.linspace(0, 12, 361)
    assert run_span(stats_of(swing("LeftUpLeg", X, times, 0.6 * np.sin(times * np.pi / 6)))) is None


def test_a_missing_last_frame_is_added():
    whole = sampled(repeated(run(), 1))
    loop = closed(SampledClip(whole.times[:-1], whole.pose.frames(range(len(whole.times) - 1))))
    assert loop.times == pytest.approx(whole.times, abs=1e-4)
    assert loop.pose.rotation == pytest.approx(whole.pose.rotation, abs=1e-4)


def test_a_seam_is_spread_over_the_loop():
    loop = closed(sampled(swing("Spine", X, [0, 1, 2], [0, 0.5, 0.1])))
    assert loop.at(np.array([0, 1, 2])).rotation[:, BONE["Spine"]] == pytest.approx(
        about(X, [0, 0.45, 0]), abs=1e-6
    )


def test_easing_changes_only_the_end():
    eased = ease_to_start(sampled(swing("Spine", X, [0, 1], [0, 1])), 0.4)
    assert eased.at(np.array([0.5, 1])).rotation[:, BONE["Spine"]] == pytest.approx(
        about(X, [0.5, 0]), abs=1e-6
    )


def test_a_loop_begun_elsewhere_is_the_same_loop():
    loop = sampled(idle())
    later = start_at(loop, 15)
    assert later.times[[0, -1]] == pytest.approx([0, 2])
    assert later.pose.rotation == pytest.approx(loop.at((later.times + 0.5) % 2).rotation, abs=1e-5)
