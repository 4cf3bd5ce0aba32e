import numpy as np
import pytest
import shapely

from pipeline.games.monster_block.polygons import compass, fewer_corners, grown, hull_of, rim

SQUARE = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])
CLOUD = np.random.default_rng(0).normal(size=(2000, 2)) * [1, 3]


def test_the_rim_is_a_few_points_with_the_same_hull():
    assert len(rim(CLOUD)) < 100
    assert shapely.MultiPoint(rim(CLOUD)).convex_hull.equals(shapely.MultiPoint(CLOUD).convex_hull)


def test_a_hull_runs_anticlockwise_closely_round_every_point():
    hull = shapely.Polygon(hull_of(CLOUD))
    assert hull.exterior.is_ccw
    assert hull.covers(shapely.MultiPoint(CLOUD))
    assert hull.area == pytest.approx(shapely.MultiPoint(CLOUD).convex_hull.area, rel=0.005)


def test_points_in_a_line_still_give_a_polygon():
    assert shapely.Polygon(hull_of(SQUARE[:2])).area > 0


def test_fewer_corners_cover_as_much_and_little_more():
    corners = fewer_corners(compass(64), 16)
    assert len(corners) == 16
    assert shapely.Polygon(corners).buffer(1e-9).covers(shapely.Polygon(compass(64)))
    assert shapely.Polygon(corners).area < 1.03 * np.pi


def test_each_edge_grows_by_the_margin():
    assert grown(SQUARE, 0.5) == pytest.approx(1.5 * SQUARE)
