from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import figure, idle
from pipeline.gltf.model import Clip
from pipeline.gltf.transforms import X
from pipeline.rig.sampled_clip import clip_of, sample_clip
from tests.units.models import BONE, sampled, swing


def test_the_artists_keys_are_kept_and_time_starts_at_zero():
    clip = swing("Spine", X, [1, 1.013, 1.05, 1.1], [0, 1, 0, 0])
    assert sample_clip(figure(), clip, 1, 1.1).times == pytest.approx([0, 0.013, 0.05, 0.1])


def test_long_gaps_get_keys_of_their_own():
    assert np.diff(sampled(swing("Spine", X, [0, 1], [0, 1])).times).max() <= 0.07


def test_stepped_keys_are_sampled_evenly():
    track = replace(swing("Spine", X, [0, 0.41, 1], [0, 1, 0]).tracks[0], interpolation="STEP")
    assert sampled(Clip("", (track,))).times == pytest.approx(np.linspace(0, 1, 31))


def test_only_what_leaves_the_rest_pose_gets_a_track():
    clip = clip_of(figure(), "idle", sampled(idle()), set(BONE.values()) - {BONE["LeftArm"]})
    assert [(track.node, track.path) for track in clip.tracks] == [
        (BONE["Spine"], "rotation"),
        (BONE["RightArm"], "rotation"),
    ]


def test_rotation_keys_stay_on_one_side():
    frames = sampled(idle())
    expected = frames.pose.rotation[:, BONE["Spine"]].copy()
    frames.pose.rotation[::2] *= -1
    assert clip_of(figure(), "idle", frames, {BONE["Spine"]}).tracks[0].values == pytest.approx(
        expected, abs=1e-6
    )
