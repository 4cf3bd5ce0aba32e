from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import HUMANOID, figure, placed
from pipeline.gltf.transforms import X, Y, Z, about
from pipeline.rig.facing import find_facing
from pipeline.rig.heading import direction
from tests.units.models import BONE, UNNAMED, skeleton_of, with_node


def test_degrees_run_from_z_toward_x():
    assert direction(90) == pytest.approx(X)


@pytest.mark.parametrize("degrees", [0, 37, 90, 180, 270])
@pytest.mark.parametrize("bones", [HUMANOID, UNNAMED], ids=["named", "unnamed"])
def test_a_humanoid_is_found_to_face_the_way_that_it_was_turned(bones, degrees):
    facing = find_facing(skeleton_of(placed(figure(bones), degrees)))
    assert (facing.degrees, facing.is_sure) == (degrees, True)


def test_a_mirrored_export_keeps_its_facing():
    facing = find_facing(
        skeleton_of(with_node(placed(figure()), len(HUMANOID) + 1, scale=np.array([-1.0, 1, 1])))
    )
    assert (facing.degrees, facing.is_sure) == (0, True)


def test_with_no_toes_or_labels_it_is_unsure_until_its_run_or_format_tells():
    model = figure({name: bone for name, bone in UNNAMED.items() if bone[2][2] < 0.2})
    assert not find_facing(skeleton_of(model)).is_sure
    for facing in (
        find_facing(skeleton_of(model), -Z),
        find_facing(skeleton_of(replace(model, stated_facing=180))),
    ):
        assert (facing.degrees, facing.is_sure) == (180, True)


def test_a_rig_slightly_out_of_true_faces_along_its_axis():
    model = with_node(figure(), BONE["Spine"], rotation=about(Y, np.radians(4)))
    assert find_facing(skeleton_of(model)).degrees == 0
