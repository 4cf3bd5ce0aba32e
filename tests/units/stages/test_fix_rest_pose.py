from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import HUMANOID, animated, figure, idle, placed
from pipeline.gltf.pose import sample
from pipeline.gltf.transforms import IDENTITY, X, Y, about
from pipeline.stages.fix_rest_pose import fix_rest_pose
from pipeline.support.findings import Notes
from tests.units.models import BONE, joints_in, points_of, tilted, with_track

ARMATURE = len(HUMANOID) + 1


def test_a_sound_model_is_left_alone():
    model, notes = animated(), Notes()
    assert fix_rest_pose(model, notes).skeleton.body.model is model
    assert not notes.decisions


@pytest.mark.parametrize(
    "clips",
    [
        (),
        (idle(),),
        (with_track(idle(), ARMATURE, "rotation", [IDENTITY] * 2),),
        (with_track(idle(), 0, "rotation", about(X, [np.pi / 2] * 2)),),
    ],
    ids=["no clips", "lying in its clips", "raised by its armature", "raised by its hips"],
)
def test_a_model_on_its_back_is_stood_up_with_its_clips(clips):
    body = fix_rest_pose(replace(tilted(figure()), clips=clips), Notes()).skeleton.body
    for pose in (body.neutral, *(sample(body.model, clip, 0) for clip in body.model.clips)):
        joints = joints_in(body.model, pose)[0]
        assert joints[BONE["Head"]] - joints[BONE["Hips"]] == pytest.approx(0.55 * Y, abs=1e-6)


def test_a_scale_that_only_the_clips_have_is_trusted():
    model = placed(animated(with_track(idle(), ARMATURE, "scale", np.ones((2, 3)))), scale=100)
    assert fix_rest_pose(model, Notes()).skeleton.body.size == pytest.approx(1.79, abs=0.01)


def test_what_no_bone_moves_follows_the_nearest_from_where_it_is():
    model = figure(HUMANOID | {"neutral_bone": (None, (0, 1.75, 0), (0, 1.9, 0), 0.1)})
    mended = fix_rest_pose(model, Notes()).skeleton.body.model
    assert mended.nodes[len(HUMANOID)].parent == BONE["Head"]
    assert points_of(mended) == pytest.approx(points_of(model), abs=1e-6)
