"""An estimate, from a few poses, of the scale at which a body will ship. The game has the last word."""

from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.rig.room import Room

_USABLE = 0.955
"""Cross-fades and a footprint's margin take the rest."""
_USUAL_REACH = 0.22
"""In heights, for a game that does not say."""
_TO_SPARE = 1.135
_ANGLES = np.linspace(0, np.pi, 12, endpoint=False)
_POINTS_AT_ONCE = 8192


@dataclass(frozen=True)
class Scales:
    """Game units for one of the body's."""

    in_circle: float
    at_most: float
    height: float
    """Of the stance, in the body's units."""

    def likely(self, room: Room) -> float:
        # In doubt the smaller, so that a blow is made long enough for either.
        return self.in_circle if self.in_circle * self.height > 0.9 * room.lowest else self.at_most


def fits(room: Room | None, points: Floats, height: float) -> bool:
    """At the room's fixed height, if it has one."""
    if room is None or room.height is None:
        return True
    return scales_of(replace(room, highest=np.inf), points, height).at_most * height >= room.height


def reach_within(room: Room | None, points: Floats, height: float) -> float:
    """How far a blow should go, in the body's units. `points` are those of its other clips."""
    if room is None:
        return _USUAL_REACH * height
    wanted = _TO_SPARE * room.reach
    if room.height is None:
        return wanted / scales_of(room, points, height, wanted).likely(room)
    scale = room.height / height
    return float(np.clip(0.93 * room.longest - np.ptp(points[..., 2]) * scale, 0.1 * wanted, wanted)) / scale


def scales_of(room: Room, points: Floats, height: float, reach: float = 0.0) -> Scales:
    """`points` are those of the poses; `reach`, in game units, is that of a blow yet to be made."""
    # A row a direction and few points at a time, which is several times faster than one product.
    flat, rays = points.reshape(-1, 3)[:, ::2], np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
    along = (rays @ flat[start : start + _POINTS_AT_ONCE].T for start in range(0, len(flat), _POINTS_AT_ONCE))
    spans = np.ptp([end for each in along for end in (each.min(axis=1), each.max(axis=1))], axis=0).clip(1e-9)
    tallest = room.highest / max(height, 1e-9)

    def within(circle: float) -> float:
        return min(tallest, float(((circle * _USABLE - reach * np.sin(_ANGLES)) / spans).min()))

    return Scales(within(room.circle), min(within(room.longest), room.widest * _USABLE / spans[0]), height)
