import numpy as np
import pytest
import shapely

from devtools.figures import animated, idle, run, slash
from pipeline.games.monster_block.footprint import MAX_CORNERS, bake_footprint
from pipeline.gltf.pose import blend, clip_span, sample
from pipeline.gltf.transforms import Z
from tests.units.models import points_of, repeated, swing


def shown(model, pose):
    return shapely.MultiPoint(points_of(model, pose)[..., ::2].reshape(-1, 2)).convex_hull


def test_it_holds_every_pose_with_little_to_spare():
    model = animated(idle(), repeated(run(), 1), slash(), triangles=500)
    corners = bake_footprint(model)
    poses = [shown(model, sample(model, clip, np.linspace(*clip_span(clip), 50))) for clip in model.clips]
    reached, footprint = shapely.union_all(poses).convex_hull, shapely.Polygon(corners)
    assert len(corners) <= MAX_CORNERS
    assert footprint.exterior.is_ccw
    assert footprint.covers(reached)
    assert footprint.area < 1.2 * reached.area


def test_it_holds_a_cross_fade_that_reaches_farther_than_either_clip():
    down, up = (
        swing("LeftArm", Z, [0, 1], [angle] * 2, name) for name, angle in (("idle", -1.4), ("run", 1.4))
    )
    model = animated(down, up, triangles=500)
    halfway = shown(model, blend(sample(model, down, 0), sample(model, up, 0), 0.5))
    assert halfway.bounds[2] == pytest.approx(0.86)
    assert shapely.Polygon(bake_footprint(model)).covers(halfway)
