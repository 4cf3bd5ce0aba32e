from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import animated, figure, placed
from pipeline.gltf.model import Node
from pipeline.gltf.transforms import Z, about
from pipeline.rig.roles import GRIP
from pipeline.stages.bake_static_mesh import bake_static_mesh
from tests.units.models import BONE, part_of, points_of, with_node


def test_it_looks_as_the_resting_model_does_with_no_rig():
    model = placed(with_node(animated(), BONE["LeftArm"], rotation=about(Z, -1)), 40, 2, (1, 0, 0))
    baked = bake_static_mesh(model)
    assert (baked.skins, baked.clips) == ((), ())
    assert set(part_of(baked).attributes) == {"POSITION", "NORMAL", "TEXCOORD_0"}
    assert part_of(baked).attributes["POSITION"] == pytest.approx(points_of(model)[0], abs=1e-5)


def test_a_mirrored_model_is_not_inside_out():
    source = part_of(figure())
    baked = part_of(bake_static_mesh(with_node(figure(), 0, scale=np.array([-1.0, 1, 1]))))
    assert baked.attributes["NORMAL"] == pytest.approx(source.attributes["NORMAL"] * [-1, 1, 1])
    assert (baked.triangles == source.triangles[:, ::-1]).all()


def test_the_grip_keeps_its_place():
    model = replace(figure(), nodes=(*figure().nodes, Node(GRIP, BONE["Head"], Z)))
    grip = bake_static_mesh(model).nodes[-1]
    assert (grip.name, grip.parent) == (GRIP, None)
    assert grip.translation == pytest.approx((0, 1.5, 1))
