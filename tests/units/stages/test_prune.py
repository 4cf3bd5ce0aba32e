from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import HUMANOID, animated, figure, idle
from pipeline.gltf.model import Node
from pipeline.gltf.pose import sample
from pipeline.gltf.transforms import X, Y, Z, length
from pipeline.rig.roles import GRIP
from pipeline.stages.prune import prune
from tests.units.models import part_of, points_of, with_attributes, with_node, with_part, with_track

BODY = len(HUMANOID)
SOURCE = part_of(figure()).attributes


def test_still_morphs_are_baked_in_and_the_model_moves_as_before():
    targets = tuple({"POSITION": np.tile(axis, (len(SOURCE["POSITION"]), 1))} for axis in (X, Y, Z))
    clip = with_track(idle(), BODY, "weights", [[0.5, 0, 0], [0.5, 1, 0]])
    model = with_node(with_part(animated(clip), targets=targets), BODY, weights=np.array([0.5, 0, 0]))
    pruned = prune(model)
    assert len(part_of(pruned).targets) == 1
    before, after = (points_of(each, sample(each, each.clips[0], [0, 1.5])) for each in (model, pruned))
    assert np.allclose(before, after, atol=1e-5)


def test_the_used_uv_map_becomes_the_only_one():
    model = with_attributes(figure(), TEXCOORD_5=SOURCE["TEXCOORD_0"] / 2)
    pruned = prune(replace(model, materials=({"normalTexture": {"index": 0, "texCoord": 5}},)))
    assert pruned.materials[0]["normalTexture"]["texCoord"] == 0
    assert "TEXCOORD_5" not in part_of(pruned).attributes
    assert (part_of(pruned).attributes["TEXCOORD_0"] == SOURCE["TEXCOORD_0"] / 2).all()


def test_a_normal_of_no_length_takes_that_of_its_faces():
    normals = SOURCE["NORMAL"] * 3
    normals[27] = 0
    found = part_of(prune(with_attributes(figure(), NORMAL=normals))).attributes["NORMAL"]
    assert length(found) == pytest.approx(1)
    assert found[27] @ SOURCE["NORMAL"][27] > 0.95


def test_only_bones_and_the_grip_keep_their_names():
    model = replace(figure(), nodes=(*figure().nodes, Node("Camera"), Node(GRIP)))
    assert [node.name for node in prune(model).nodes] == [*HUMANOID, "", "", GRIP]
