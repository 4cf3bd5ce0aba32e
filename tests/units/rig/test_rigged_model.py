from dataclasses import replace

import pytest

from devtools.figures import animated, figure, idle, run, slash
from pipeline.rig.rigged_model import ReadyClip, RiggedModel
from tests.units.models import IDLE, ROLES, RUN, picked, sampled, skeleton_of, with_track


def test_height_and_speed_go_by_the_first_frame_of_the_idle():
    rigged = RiggedModel(skeleton_of(figure()), ROLES)
    assert rigged.height == pytest.approx(1.79, abs=0.01)
    shrunk = with_track(idle(), 0, "scale", [[0.5] * 3, [1] * 3])
    rigged = replace(
        rigged, ready={IDLE: ReadyClip(sampled(shrunk), None), RUN: ReadyClip(sampled(run()), None, 2.7)}
    )
    assert (rigged.height, rigged.run_speed) == pytest.approx((0.9, 3), rel=0.01)


def test_a_pick_is_found_by_its_kind():
    rigged = picked(animated(run(), slash()))
    assert rigged.pick_of("blow").index == 1
    assert rigged.pick_of("idle") is None
