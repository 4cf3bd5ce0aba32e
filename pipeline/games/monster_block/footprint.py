"""One convex polygon around every vertex of every pose that the game can show."""

import numpy as np

from pipeline.games.monster_block.farthest_poses import farthest_poses
from pipeline.games.monster_block.polygons import fewer_corners, grown, hull_of, rim
from pipeline.gltf.model import Floats, Model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.transforms import length

MAX_CORNERS = 16
_MARGIN = 0.012
"""Of the footprint's mean width: covers what lies between the samples, for about 5% more area."""


def bake_footprint(model: Model) -> Floats:
    """Corners as (x, z), anticlockwise on those axes, in the model's own units."""
    surface = surface_of(model)
    # A few vertices find which poses reach farthest; every vertex then says how far.
    poses = farthest_poses(surface.subset(surface.outermost(directions=30)))
    hull = hull_of(rim(surface.posed(poses)[..., ::2]))
    mean_width = length(hull - np.roll(hull, 1, axis=0)).sum() / np.pi
    return grown(fewer_corners(hull, MAX_CORNERS), _MARGIN * mean_width)
