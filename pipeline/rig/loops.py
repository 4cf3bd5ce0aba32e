"""Cutting a clip to a loop, and closing its seam."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, blend
from pipeline.gltf.transforms import IDENTITY, inverse, length, multiply, slerp
from pipeline.rig.selectors import Span
from pipeline.rig.take import Take
from pipeline.rig.traits import Traits

_IDLE_SECONDS = (2.0, 4.5)
_RUN_SECONDS = (0.4, 2.5)


def idle_span(traits: Traits) -> Span | None:
    """The stretch of a long idle whose ends match best, and that strays least from its usual stance."""
    if traits.seconds <= _IDLE_SECONDS[1] + 0.5:
        return None
    straying = np.cumsum(length(traits.shape - np.median(traits.shape, axis=0)))
    frames = np.arange(len(straying))
    mean_straying = (straying - straying[:, None]) / np.maximum(frames - frames[:, None], 1)
    moved = np.cumsum(length(np.gradient(traits.shape, axis=0)))
    # A stretch in which nothing happens loops perfectly, and looks dead.
    frozen = (moved - moved[:, None]) < 0.1 * traits.energy * _IDLE_SECONDS[0]
    return _cheapest(traits, _seams(traits) + 0.3 * mean_straying + frozen, _IDLE_SECONDS)[0]


def run_span(traits: Traits) -> Span | None:
    """Whole strides out of a long run. One slow stride, which nothing shorter repeats, stays whole."""
    if traits.seconds <= _RUN_SECONDS[1]:
        return None
    swing = length(traits.shape - traits.shape.mean(axis=0))
    moved = np.cumsum(length(np.gradient(traits.shape, axis=0)))
    standing = (moved - moved[:, None]) < 0.8 * traits.energy * (traits.times - traits.times[:, None])
    span, seam = _cheapest(traits, _seams(traits) + standing, _RUN_SECONDS)
    if span is None or seam >= 0.35 * swing.mean():
        return None
    # A moment of a very slow stride also ends much as it began, and shows no step.
    within = traits.shape[(traits.times >= span[0]) & (traits.times <= span[1])]
    return span if length(within - within.mean(axis=0)).mean() > 0.25 * swing.mean() else None


def close_loop(take: Take, shape: Floats) -> Take:
    """Makes the last frame the first again. `shape` is the take's Traits.shape."""
    times, pose = take.times, take.pose
    if len(times) > 3:
        # Many exporters leave out the frame that repeats the first: the gap is then one more step.
        last_step = shape[-1] - shape[-2]
        if length(shape[-1] + last_step - shape[0]) < 0.7 * length(shape[-1] - shape[0]):
            return Take(np.append(times, 2 * times[-1] - times[-2]), pose.frames([*range(len(times)), 0]))
    share = times / times[-1]
    rotation = slerp(IDENTITY, multiply(pose.rotation[:1], inverse(pose.rotation[-1:])), share[:, None])
    spread = pose.map(lambda values: values + np.multiply.outer(share, values[0] - values[-1]))
    return Take(
        times, Pose(spread.translation, multiply(rotation, pose.rotation), spread.scale, spread.weights)
    )


def ease_to_start(take: Take, last_share: float) -> Take:
    """Blends the end into the first frame, so that a held attack repeats without a jump."""
    progress = np.clip((take.times / take.times[-1] - 1) / last_share + 1, 0, 1)
    first = take.pose.frames([0] * len(take.times))
    return Take(take.times, blend(take.pose, first, progress * progress * (3 - 2 * progress)))


def start_at(take: Take, frame: int) -> Take:
    """The same closed loop, begun at another frame."""
    times = (
        np.concatenate([take.times[frame:-1], take.times[: frame + 1] + take.times[-1]]) - take.times[frame]
    )
    return Take(times, take.pose.frames([*range(frame, len(take.times) - 1), *range(frame + 1)]))


def _seams(traits: Traits) -> Floats:
    """For each two frames, how far apart they are in pose, and in where they are heading."""
    state = np.hstack([traits.shape, 0.15 * np.gradient(traits.shape, traits.times, axis=0)])
    state -= state.mean(axis=0)
    squares = np.square(state).sum(axis=1)
    return np.asarray(np.sqrt(np.maximum(squares + squares[:, None] - 2 * state @ state.T, 0)))


def _cheapest(traits: Traits, costs: Floats, seconds: Span) -> tuple[Span | None, float]:
    lasting = traits.times - traits.times[:, None]
    # Rounded, so that equal loops of a repeating clip go to the earliest and not to rounding noise.
    allowed = np.where((lasting >= seconds[0]) & (lasting <= seconds[1]), costs.round(4), np.inf)
    start, end = np.unravel_index(np.argmin(allowed), allowed.shape)
    span = float(traits.times[start]), float(traits.times[end])
    return span if end > start else None, float(allowed[start, end])
