"""A clip as frames of whole poses: the form in which clips are cut, moved and made."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Clip, Floats, Model, Track, TrackPath
from pipeline.gltf.pose import Pose, blend, rest_pose, sample
from pipeline.gltf.transforms import dot

_RATE = 30
_MAX_KEYS = 900
_SAME = 1e-6


@dataclass(frozen=True, eq=False)
class SampledClip:
    times: Floats
    """From 0."""
    pose: Pose
    squash: Floats | None = None
    """By frame, a scale of the whole body about the point that it stands on."""

    def at(self, times: Floats) -> Pose:
        position = np.interp(times, self.times, np.arange(len(self.times)))
        before = np.minimum(position.astype(int), len(self.times) - 2)
        return blend(self.pose.frames(before), self.pose.frames(before + 1), position - before)


def sample_clip(model: Model, clip: Clip, start: float, end: float) -> SampledClip:
    """On the artist's own keys where straight lines join them, so that nothing is lost; else at an even
    rate.
    """
    keys = np.unique(np.concatenate([track.times for track in clip.tracks]).astype(float).round(5))
    inner = keys[(keys > start + 0.004) & (keys < end - 0.004)]
    times = np.concatenate([[start], inner, [end]])
    curved = any(t.interpolation != "LINEAR" and np.ptp(t.values, axis=0).max() > _SAME for t in clip.tracks)
    if curved or len(inner) > min(61 * (end - start), _MAX_KEYS):
        times = np.linspace(start, end, int(np.clip(round((end - start) * _RATE) + 1, 9, _MAX_KEYS)))
    else:
        # Travel and seams are mended key by key, so long gaps get keys of their own.
        parts = np.ceil(np.diff(times) / max(0.07, (end - start) / _MAX_KEYS)).astype(int)
        times = np.interp(np.arange(parts.sum() + 1), np.append(0, np.cumsum(parts)), times)
    return SampledClip(times - start, sample(model, clip, times))


def clip_of(model: Model, name: str, sampled: SampledClip, nodes: set[int]) -> Clip:
    """Tracks for those of `nodes` that ever leave the model's rest pose."""
    rest = rest_pose(model)
    rotation = sampled.pose.rotation.copy()
    # q and -q are the same turn, but keys on one side compress better and suit any player.
    steps = dot(rotation, np.concatenate([rest.rotation, rotation[:-1]]))
    rotation *= np.cumprod(np.where(steps < 0, -1, 1), axis=0)[..., None]
    channels: list[tuple[int, TrackPath, Floats, Floats]] = []
    for node in sorted(nodes):
        channels.append((node, "translation", sampled.pose.translation[:, node], rest.translation[0, node]))
        channels.append((node, "rotation", rotation[:, node], rest.rotation[0, node]))
        channels.append((node, "scale", sampled.pose.scale[:, node], rest.scale[0, node]))
    channels += [
        (node, "weights", values, rest.weights[node][0]) for node, values in sampled.pose.weights.items()
    ]
    times = sampled.times.astype(np.float32)
    tracks = [
        Track(node, path, times, values.astype(np.float32))
        for node, path, values, resting in channels
        if np.abs(values - resting).max() > 20 * _SAME * np.abs(resting).max()
    ]
    return Clip(name, tuple(tracks))
