"""Stands a clip on the ground, as measured on posed vertices."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.transforms import Y, rigid
from pipeline.rig.body import Body, moved
from pipeline.rig.loops import start_at
from pipeline.rig.roles import REACTIONS, ClipKind
from pipeline.rig.sampled_clip import SampledClip

_SINK = 0.008
"""How far, in heights, a toe may dip under the ground before the body is lifted."""


def ground(body: Body, kind: ClipKind, sampled: SampledClip) -> SampledClip:
    """By itself, because an in-place export sinks some clips and not others."""
    halves = np.interp(
        np.arange(2 * len(sampled.times) - 1) / 2, np.arange(len(sampled.times)), sampled.times
    )
    lows = body.outline.posed(sampled.at(halves))[..., 1].min(axis=1)
    at_keys = lows[::2]
    if kind == "idle" and at_keys[0] - lows.min() > _SINK:
        # The first frame must stand on the ground, so a bouncing idle starts where it lands.
        frame = int(np.argmin(at_keys[:-1].round(4)))
        sampled = start_at(sampled, frame)
        lift = np.full(len(sampled.times), -at_keys[frame])
    elif kind == "blow":
        # A weapon or tail that dips lifts the body only for that moment, or the feet would float throughout.
        around = np.minimum(at_keys, np.minimum(np.append(lows[1::2], np.inf), np.append(np.inf, lows[1::2])))
        lift = np.maximum(-np.median(at_keys), -around - _SINK)
        # A held attack repeats, so it ends as high as it starts.
        lift[[0, -1]] = lift[[0, -1]].max()
    elif kind in REACTIONS:
        lift = np.maximum(-at_keys[0], -at_keys - _SINK)
    else:
        lift = np.full(len(sampled.times), -at_keys[0] if kind == "idle" else -lows.min())
    return replace(sampled, pose=moved(body, sampled.pose, rigid(translation=np.outer(lift, Y))))
