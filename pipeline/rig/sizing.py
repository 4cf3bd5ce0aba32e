"""An estimate, from a few poses, of the scale at which a body will ship. The game has the last word."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.rig.room import Room

_USABLE = 0.955
"""Cross-fades and a footprint's margin take the rest."""
_ANGLES = np.linspace(0, np.pi, 12, endpoint=False)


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


def scales_of(room: Room, points: Floats, height: float, reach: float = 0.0) -> Scales:
    """`points` are those of the poses; `reach`, in game units, is that of a blow yet to be made."""
    flat = points.reshape(-1, 3)[:, ::2]
    spans = np.ptp(flat @ np.array([np.cos(_ANGLES), np.sin(_ANGLES)]), axis=0).clip(1e-9)
    tallest = room.highest / max(height, 1e-9)

    def within(circle: float) -> float:
        return min(tallest, float(((circle * _USABLE - reach * np.sin(_ANGLES)) / spans).min()))

    return Scales(within(room.circle), min(within(room.longest), room.widest * _USABLE / spans[0]), height)
