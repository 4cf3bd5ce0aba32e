import pytest

from devtools.figures import slash
from pipeline.gltf.transforms import X, Y, Z
from pipeline.rig.strike import find_strike, strike_span
from tests.units.models import stats_of, swing


@pytest.mark.parametrize("moment", [0.3, 2.0, 3.4])
def test_the_strike_is_found_wherever_it_is(moment):
    assert find_strike(stats_of(slash(seconds=4, strike=moment)), Z).time == pytest.approx(
        moment - 0.06, abs=0.08
    )


def test_a_faster_drawing_back_is_not_the_blow():
    clip = swing("RightArm", Y, [0, 0.5, 0.6, 1.5, 1.65, 3], [0, 0, -1.4, 0, 1.4, 0])
    assert find_strike(stats_of(clip), Z).time == pytest.approx(1.58, abs=0.08)
    assert find_strike(stats_of(clip), -Z).time == pytest.approx(0.55, abs=0.08)


def test_a_kick_is_found_though_the_hands_are_still():
    clip = swing("RightUpLeg", X, [0, 1, 1.15, 2], [0, 0, -1.2, 0])
    assert find_strike(stats_of(clip), Z).time == pytest.approx(1.08, abs=0.08)


def test_only_a_long_attack_is_cut_and_never_past_its_ends():
    assert strike_span(stats_of(slash(seconds=1.2)), Z) is None
    assert strike_span(stats_of(slash(seconds=4, strike=2)), Z) == pytest.approx((1.55, 2.5), abs=0.08)
    assert strike_span(stats_of(slash(seconds=4, strike=0.2)), Z)[0] == 0
