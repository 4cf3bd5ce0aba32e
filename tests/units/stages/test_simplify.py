from dataclasses import replace

import numpy as np

from devtools.figures import figure
from pipeline.gltf.model import Mesh, Node
from pipeline.stages.simplify import simplify
from pipeline.support.cache import Cache
from pipeline.support.findings import Notes
from tests.units.models import BONE, part_of


def test_a_model_within_the_budget_is_left_alone(tmp_path):
    model = figure()
    assert simplify(model, len(part_of(model).triangles), Cache(tmp_path), Notes()) is model


def test_it_meets_the_budget_with_its_own_vertices_and_keeps_every_limb(tmp_path):
    model = figure(triangles=6000)
    before, after = part_of(model), part_of(simplify(model, 1500, Cache(tmp_path), Notes()))
    assert 1300 < len(after.triangles) <= 1500
    rows_before, rows_after = (
        set(map(tuple, np.hstack(list(part.attributes.values())))) for part in (before, after)
    )
    assert rows_after < rows_before
    assert set(after.attributes["JOINTS_0"][:, 0]) == set(BONE.values())


def test_each_copy_counts_and_a_small_part_gives_up_less(tmp_path):
    large, small = part_of(figure(triangles=6000)), part_of(figure(triangles=500))
    model = replace(
        figure(), meshes=(Mesh("", (large, small)),), nodes=(*figure().nodes, Node(mesh=0, skin=0))
    )
    counts = [
        len(part.triangles) for part in simplify(model, 4000, Cache(tmp_path), Notes()).meshes[0].primitives
    ]
    assert 1700 < sum(counts) <= 2000
    assert counts[1] / len(small.triangles) > 1.5 * counts[0] / len(large.triangles)
