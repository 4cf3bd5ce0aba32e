import numpy as np
import pytest

from devtools.figures import death, idle, run, slash
from pipeline.gltf.transforms import X, Y, Z
from tests.units.models import BONE, stats_of, swing, with_track


def test_travel_is_in_body_sizes_a_second():
    stats = stats_of(run(speed=3.6))
    assert stats.seconds == pytest.approx(0.8)
    assert stats.travel == pytest.approx(2 * Z, abs=0.02)
    assert stats.pace == pytest.approx(stats.travel)


def test_a_run_on_the_spot_has_the_pace_of_its_planted_feet():
    times = np.linspace(0, 1, 31)
    # Each foot slides back along the ground at 0.9 units a second, and comes forward through the air.
    clip = swing("Spine", X, [0, 1], [0, 0])
    for bone, phase in (("LeftFoot", times), ("RightFoot", (times + 0.5) % 1)):
        path = np.outer(0.9 * np.abs(phase - 0.5), Z) + np.outer(
            np.maximum(-np.sin(2 * np.pi * phase), 0), 0.2 * Y
        )
        clip = with_track(clip, BONE[bone], "translation", path - 0.43 * Y)
    assert stats_of(clip).pace == pytest.approx(0.5 * Z, abs=0.02)


def test_an_idle_goes_nowhere_but_is_not_still():
    stats = stats_of(idle())
    assert stats.pace == pytest.approx(0)
    assert not stats.is_still
    assert stats_of(swing("Spine", X, [0, 1], [0.3, 0.3])).is_still


def test_energy_leaves_out_travel():
    assert stats_of(run(speed=9)).energy == pytest.approx(stats_of(run(speed=0)).energy)
    assert stats_of(run()).energy > 10 * stats_of(idle()).energy


def test_only_a_death_falls():
    assert [stats_of(clip).falls for clip in (idle(), run(), slash(), death())] == [False, False, False, True]


def test_turn_counts_past_half_a_circle():
    assert stats_of(swing("Hips", Y, [0, 1, 2], [0, 2, 4])).turn()[[0, 30, 60]] == pytest.approx([0, 2, 4])
