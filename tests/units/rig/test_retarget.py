import math

import numpy as np
import pytest

from devtools.figures import HUMANOID, figure, placed
from pipeline.gltf.transforms import Z, about, length
from pipeline.rig.retarget import retarget
from tests.units.models import BONE, joints_in, skeleton_of, with_node


def played(model, kind):
    """Each joint through the frames."""
    skeleton = skeleton_of(model)
    return joints_in(model, retarget(skeleton, kind, skeleton.body.neutral).pose)


@pytest.mark.parametrize("kind", ["idle", "run", "blow"])
def test_bones_keep_their_lengths(kind):
    model = figure()
    joints = played(model, kind)
    for index, node in enumerate(model.nodes[1 : len(HUMANOID)], 1):
        bone = joints[:, index] - joints[:, node.parent]
        assert length(bone) == pytest.approx(math.hypot(*node.translation))


def test_arms_hang_alike_from_a_t_pose_and_an_a_pose():
    a_pose = with_node(figure(), BONE["LeftArm"], rotation=about(Z, -0.8))
    from_t, from_a = (played(model, "idle")[:, BONE["LeftHand"]] for model in (figure(), a_pose))
    assert from_t[:, 1].max() < 1.05
    assert from_a == pytest.approx(from_t, abs=0.02)


def test_arms_clear_a_wide_belly():
    stout = figure(HUMANOID | {"Hips": (*HUMANOID["Hips"][:3], 0.45)})
    assert (
        played(stout, "idle")[0, BONE["LeftHand"], 0] > played(figure(), "idle")[0, BONE["LeftHand"], 0] + 0.1
    )


def test_the_run_is_a_loop_on_the_spot_with_each_arm_against_its_leg():
    joints = played(figure(), "run")
    assert joints[-1] == pytest.approx(joints[0], abs=1e-3)
    left, right, arm = (joints[:, BONE[name], 2] for name in ("LeftFoot", "RightFoot", "LeftHand"))
    assert np.corrcoef(left, right)[0, 1] < -0.7
    assert np.corrcoef(left, arm)[0, 1] < -0.7


def test_it_scales_with_the_body():
    bones = slice(len(HUMANOID))
    assert played(placed(figure(), scale=100), "run")[:, bones] == pytest.approx(
        100 * played(figure(), "run")[:, bones], abs=0.01
    )
