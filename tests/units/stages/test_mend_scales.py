import numpy as np
import pytest

from devtools.figures import animated, figure, run
from pipeline.stages.mend_scales import mend_scales
from pipeline.support.findings import Notes
from tests.units.models import BONE, codes, with_node, with_track


@pytest.mark.parametrize(
    ("bone", "scale", "mended"),
    [
        ("LeftUpLeg", [2, 0, 2], [2, 2, 2]),
        ("LeftUpLeg", [1, 0.5, 1], [1, 0.5, 1]),
        ("LeftHand", [1, 0, 1], [1, 0, 1]),
    ],
)
def test_a_flattened_limb_is_mended_but_a_last_bone_may_be_meant(bone, scale, mended):
    model = mend_scales(with_node(figure(), BONE[bone], scale=np.array(scale, float)), notes := Notes())
    assert model.nodes[BONE[bone]].scale.tolist() == mended
    assert codes(notes) == ["zero-scale"] * (scale != mended)


@pytest.mark.parametrize(
    ("bone", "key", "is_mended"),
    [
        ("Hips", [0, 0, 0], True),
        ("LeftUpLeg", [1, 0, 1], True),
        ("Hips", [1.2, 0.6, 1.2], False),
        ("LeftForeArm", [0, 0, 0], False),
    ],
)
def test_a_key_that_flattens_or_hides_the_body_is_mended_and_told_of_only_if_played(bone, key, is_mended):
    clip = with_track(run(), BONE[bone], "scale", [[1, 1, 1], key, [1, 1, 1]])
    model = mend_scales(animated(clip), notes := Notes())
    assert model.clips[0].tracks[-1].values[1].tolist() == ([1, 1, 1] if is_mended else key)
    assert not codes(notes)
    notes.played(0)
    assert codes(notes) == ["zero-scale-key"] * is_mended
