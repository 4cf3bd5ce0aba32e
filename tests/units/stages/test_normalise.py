import numpy as np
import pytest

from devtools.figures import animated, idle
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.transforms import X
from pipeline.rig.rigged_model import ReadyClip, RiggedModel
from pipeline.stages.normalise import normalise
from pipeline.support.findings import ChoiceError
from tests.units.models import IDLE, points_of, sampled, skeleton_of, swing, with_track


def normalised(clip):
    skeleton = skeleton_of(animated())
    return normalise(RiggedModel(skeleton, (IDLE,), ready={IDLE: ReadyClip(sampled(clip), None)}))


def test_it_rests_in_its_stance_one_unit_high_centred_on_the_ground():
    model = normalised(with_track(idle("Take 1"), 0, "translation", [[4, 3, 2]] * 2))
    points = points_of(model)[0]
    assert (points.min(axis=0) + points.max(axis=0)) / 2 == pytest.approx((0, 0.5, 0), abs=1e-6)
    assert points[:, 1].min() == pytest.approx(0, abs=1e-6)
    assert [clip.name for clip in model.clips] == ["idle"]
    assert points_of(model, sample(model, model.clips[0], 0))[0] == pytest.approx(points, abs=1e-5)


def test_a_still_clip_keeps_its_length_and_hardly_moves():
    model = normalised(swing("Spine", X, [0, 2], [0, 0]))
    assert clip_span(model.clips[0]) == (0, 2)
    assert 0 < np.ptp(points_of(model, sample(model, model.clips[0], [0, 1])), axis=0).max() < 0.01


def test_a_stance_with_no_height_is_refused():
    with pytest.raises(ChoiceError) as refusal:
        normalised(with_track(idle(), 0, "scale", [[1, 0, 1], [1, 1, 1]]))
    assert (refusal.value.finding.code, refusal.value.finding.key) == ("no-height", "idle")
