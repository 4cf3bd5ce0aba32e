"""Cutting a clip to a loop, and closing its seam."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, blend
from pipeline.gltf.transforms import IDENTITY, length, multiply, quaternion_inverse, slerp
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.selectors import Span

_IDLE_SECONDS = (2.0, 4.5)
_RUN_SECONDS = (0.4, 2.5)


def idle_span(stats: MotionStats) -> Span | None:
    """The stretch of a long idle whose ends match best, and that strays least from its usual stance."""
    if stats.seconds <= _IDLE_SECONDS[1] + 0.5:
        return None
    straying = np.cumsum(length(stats.shape - np.median(stats.shape, axis=0)))
    frames = np.arange(len(straying))
    mean_straying = (straying - straying[:, None]) / np.maximum(frames - frames[:, None], 1)
    moved = np.cumsum(length(np.gradient(stats.shape, axis=0)))
    # A stretch in which nothing happens loops perfectly, and looks dead.
    frozen = (moved - moved[:, None]) < 0.1 * stats.energy * _IDLE_SECONDS[0]
    return _cheapest(stats, _seams(stats) + 0.3 * mean_straying + frozen, _IDLE_SECONDS)[0]


def run_span(stats: MotionStats) -> Span | None:
    """Whole strides out of a long run. One slow stride, which nothing shorter repeats, stays whole."""
    if stats.seconds <= _RUN_SECONDS[1]:
        return None
    swing = length(stats.shape - stats.shape.mean(axis=0))
    moved = np.cumsum(length(np.gradient(stats.shape, axis=0)))
    standing = (moved - moved[:, None]) < 0.8 * stats.energy * (stats.times - stats.times[:, None])
    span, seam = _cheapest(stats, _seams(stats) + standing, _RUN_SECONDS)
    if span is None or seam >= 0.35 * swing.mean():
        return None
    # A moment of a very slow stride also ends much as it began, and shows no step.
    within = stats.shape[(stats.times >= span[0]) & (stats.times <= span[1])]
    return span if length(within - within.mean(axis=0)).mean() > 0.25 * swing.mean() else None


def close_loop(sampled: SampledClip, shape: Floats) -> SampledClip:
    """Makes the last frame the first again. `shape` is its MotionStats.shape."""
    times, pose = sampled.times, sampled.pose
    if len(times) > 3:
        # Many exporters leave out the frame that repeats the first: the gap is then one more step.
        last_step = shape[-1] - shape[-2]
        if length(shape[-1] + last_step - shape[0]) < 0.7 * length(shape[-1] - shape[0]):
            return SampledClip(
                np.append(times, 2 * times[-1] - times[-2]), pose.frames([*range(len(times)), 0])
            )
    share = times / times[-1]
    rotation = slerp(
        IDENTITY, multiply(pose.rotation[:1], quaternion_inverse(pose.rotation[-1:])), share[:, None]
    )
    spread = pose.map(lambda values: values + np.multiply.outer(share, values[0] - values[-1]))
    return SampledClip(
        times, Pose(spread.translation, multiply(rotation, pose.rotation), spread.scale, spread.weights)
    )


def ease_to_start(sampled: SampledClip, last_share: float) -> SampledClip:
    """Blends the end into the first frame, so that a held attack repeats without a jump."""
    progress = np.clip((sampled.times / sampled.times[-1] - 1) / last_share + 1, 0, 1)
    first = sampled.pose.frames([0] * len(sampled.times))
    return SampledClip(sampled.times, blend(sampled.pose, first, progress * progress * (3 - 2 * progress)))


def start_at(sampled: SampledClip, frame: int) -> SampledClip:
    """The same closed loop, begun at another frame."""
    times = (
        np.concatenate([sampled.times[frame:-1], sampled.times[: frame + 1] + sampled.times[-1]])
        - sampled.times[frame]
    )
    return SampledClip(times, sampled.pose.frames([*range(frame, len(sampled.times) - 1), *range(frame + 1)]))


def _seams(stats: MotionStats) -> Floats:
    """For each two frames, how far apart they are in pose, and in where they are heading."""
    state = np.hstack([stats.shape, 0.15 * np.gradient(stats.shape, stats.times, axis=0)])
    state -= state.mean(axis=0)
    squares = np.square(state).sum(axis=1)
    return np.asarray(np.sqrt(np.maximum(squares + squares[:, None] - 2 * state @ state.T, 0)))


def _cheapest(stats: MotionStats, costs: Floats, seconds: Span) -> tuple[Span | None, float]:
    lasting = stats.times - stats.times[:, None]
    # Rounded, so that equal loops of a repeating clip go to the earliest and not to rounding noise.
    allowed = np.where((lasting >= seconds[0]) & (lasting <= seconds[1]), costs.round(4), np.inf)
    start, end = np.unravel_index(np.argmin(allowed), allowed.shape)
    span = float(stats.times[start]), float(stats.times[end])
    return span if end > start else None, float(allowed[start, end])
