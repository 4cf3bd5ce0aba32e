"""Samples clips into poses, as Three.js plays them. Everything is vectorised over frames."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pipeline.gltf.model import Clip, Floats, Model, Track
from pipeline.gltf.transforms import compose, slerp, unit


@dataclass(frozen=True, eq=False)
class Pose:
    """Every node's local transform in a number of frames: arrays are (frames, nodes, width)."""

    translation: Floats
    rotation: Floats
    scale: Floats
    weights: dict[int, Floats]
    """Morph weights by node, each (frames, targets)."""

    def __len__(self) -> int:
        return len(self.translation)

    @staticmethod
    def joined(poses: Sequence["Pose"]) -> "Pose":
        return Pose(
            np.concatenate([pose.translation for pose in poses]),
            np.concatenate([pose.rotation for pose in poses]),
            np.concatenate([pose.scale for pose in poses]),
            {node: np.concatenate([pose.weights[node] for pose in poses]) for node in poses[0].weights},
        )

    def frames(self, indices: ArrayLike) -> "Pose":
        """A copy of the given frames, which may repeat."""
        rows = np.asarray(indices)
        return self.map(lambda values: values[rows])

    def map(self, change: Callable[[Floats], Floats]) -> "Pose":
        weights = {node: change(values) for node, values in self.weights.items()}
        return Pose(change(self.translation), change(self.rotation), change(self.scale), weights)


def rest_pose(model: Model, frames: int = 1) -> Pose:
    weights = {}
    for index, node in enumerate(model.nodes):
        parts = () if node.mesh is None else model.meshes[node.mesh].primitives
        if targets := max((len(part.targets) for part in parts), default=0):
            weights[index] = np.zeros(targets)
            if node.weights is not None:
                weights[index][: len(node.weights)] = node.weights[:targets]
    one = Pose(
        np.array([node.translation for node in model.nodes], dtype=float),
        unit(np.array([node.rotation for node in model.nodes], dtype=float)),
        np.array([node.scale for node in model.nodes], dtype=float),
        weights,
    )
    return one.map(lambda values: np.repeat(values[None], frames, axis=0))


def clip_span(clip: Clip) -> tuple[float, float]:
    """The times of the first and last keys."""
    keyed = [track.times for track in clip.tracks if len(track.times)]
    if not keyed:
        return 0.0, 0.0
    return float(min(times[0] for times in keyed)), float(max(times[-1] for times in keyed))


def sample(model: Model, clip: Clip, times: ArrayLike) -> Pose:
    """A track holds its first and last values outside its keys."""
    at = np.atleast_1d(np.asarray(times, dtype=float))
    pose = rest_pose(model, len(at))
    # Exporters give most tracks the same keys, so a clip takes a few array operations, not hundreds.
    alike: dict[object, list[Track]] = {}
    for track in clip.tracks:
        if len(track.times):
            key = track.path, track.interpolation, track.values.shape, track.times.tobytes()
            alike.setdefault(key, []).append(track)
    for tracks in alike.values():
        values = _interpolate(tracks, at)
        if tracks[0].path != "weights":
            getattr(pose, tracks[0].path)[:, [track.node for track in tracks]] = values
            continue
        for column, track in enumerate(tracks):
            if track.node in pose.weights:
                width = min(values.shape[2], pose.weights[track.node].shape[1])
                pose.weights[track.node][:, :width] = values[:, column, :width]
    return pose


def blend(a: Pose, b: Pose, amount: ArrayLike) -> Pose:
    """A cross-fade, frame by frame; `amount` is the share of `b`, one number or one a frame."""
    share = np.asarray(amount, dtype=a.rotation.dtype).reshape(-1, 1)
    return Pose(
        a.translation + (b.translation - a.translation) * share[..., None],
        slerp(a.rotation, b.rotation, share),
        a.scale + (b.scale - a.scale) * share[..., None],
        {node: values + (b.weights[node] - values) * share for node, values in a.weights.items()},
    )


def parents_first(model: Model) -> list[int]:
    children: dict[int | None, list[int]] = {}
    for index, node in enumerate(model.nodes):
        children.setdefault(node.parent, []).append(index)
    order = list(children.get(None, ()))
    for index in order:
        order.extend(children.get(index, ()))
    return order


def world_matrices(model: Model, pose: Pose) -> Floats:
    """Shape (frames, nodes, 4, 4)."""
    by_node = compose(*(part.swapaxes(0, 1) for part in (pose.translation, pose.rotation, pose.scale)))
    for index in parents_first(model):
        if (parent := model.nodes[index].parent) is not None:
            by_node[index] = by_node[parent] @ by_node[index]
    return by_node.swapaxes(0, 1)


def _interpolate(tracks: Sequence[Track], at: Floats) -> Floats:
    """Tracks with the same keys and kind, as (frames, tracks, width)."""
    first = tracks[0]
    times = first.times.astype(float)
    values = np.stack([track.values for track in tracks], axis=-2).astype(float)
    before = np.clip(np.searchsorted(times, at, side="right") - 1, 0, len(times) - 1)
    after = np.minimum(before + 1, len(times) - 1)
    gap = times[after] - times[before]
    share = np.clip((at - times[before]) / np.where(gap > 0, gap, np.inf), 0, 1)[:, None, None]
    if first.interpolation == "CUBICSPLINE":
        result = _hermite(values[before], values[after], share, gap[:, None, None])
    elif first.interpolation == "STEP":
        result = values[before]
    elif first.path == "rotation":
        return slerp(values[before], values[after], share[..., 0])
    else:
        result = values[before] + (values[after] - values[before]) * share
    return unit(result) if first.path == "rotation" else result


def _hermite(start: Floats, end: Floats, t: Floats, gap: Floats) -> Floats:
    arrival = t * t * (3 - 2 * t)
    tangents = (t * (1 - t) ** 2 * start[:, 2] + t * t * (t - 1) * end[:, 0]) * gap
    return np.asarray((1 - arrival) * start[:, 1] + arrival * end[:, 1] + tangents)
