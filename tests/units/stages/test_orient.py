import numpy as np
import pytest

from devtools.figures import HUMANOID, animated, figure, idle, placed
from pipeline.gltf.pose import sample
from pipeline.gltf.transforms import X, Y, about, unit
from pipeline.stages.orient import orient
from pipeline.support.findings import Notes
from tests.units.models import BONE, UNNAMED, codes, joints_in, oriented, picked, with_track


@pytest.mark.parametrize(("degrees", "scale"), [(0, 1), (90, 100), (215, 0.01)])
def test_any_placing_ends_facing_z_on_the_origin_one_unit_high(degrees, scale):
    model = placed(animated(), degrees, scale, (3 * scale, scale, 0))
    body = orient(picked(model), None, notes := Notes()).skeleton.body
    assert body.joints[: len(HUMANOID)] == pytest.approx(
        np.array([bone[1] for bone in HUMANOID.values()]) / 1.8, abs=0.01
    )
    assert [each.value for each in notes.decisions if each.key == "facing"] == [degrees]
    assert not codes(notes)


def test_a_stated_facing_is_obeyed_and_doubted():
    body = orient(picked(animated()), -180, notes := Notes()).skeleton.body
    assert body.tips[BONE["LeftFoot"], 2] < -0.1
    assert codes(notes) == ["facing-contradicted"]


def test_the_idle_decides_where_it_faces_another_way_than_the_rest_pose():
    turned = with_track(idle(), 0, "rotation", about(Y, [np.pi / 2] * 2))
    model = oriented(animated(turned)).skeleton.body.model
    joints = joints_in(model, sample(model, turned, 0))[0]
    assert unit(joints[BONE["LeftArm"]] - joints[BONE["RightArm"]]) == pytest.approx(X, abs=1e-6)


def test_a_guess_is_warned_of():
    toeless = figure({name: bone for name, bone in UNNAMED.items() if bone[2][2] < 0.2})
    orient(picked(toeless), None, notes := Notes())
    assert codes(notes) == ["facing-unsure"]
