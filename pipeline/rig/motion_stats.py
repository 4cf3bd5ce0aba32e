"""What a clip does, measured on the bones. Lengths are in body sizes, times in seconds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Clip, Floats
from pipeline.gltf.pose import Pose, clip_span, sample, world_matrices
from pipeline.gltf.transforms import X, dot, length, matrix_inverse, unit
from pipeline.rig.heading import LEVEL
from pipeline.rig.skeleton import Skeleton

_RATE = 30
_MAX_FRAMES = 600


@dataclass(frozen=True, eq=False)
class MotionStats:
    skeleton: Skeleton
    times: Floats
    pose: Pose

    @property
    def seconds(self) -> float:
        return float(self.times[-1] - self.times[0])

    @cached_property
    def world(self) -> Floats:
        return world_matrices(self.skeleton.body.model, self.pose)

    @cached_property
    def centre(self) -> Floats:
        return self.skeleton.centre(self.world) / self.skeleton.body.size

    @cached_property
    def tips(self) -> Floats:
        """Each bone's far end, as (frames, bones, 3), with the body's travel taken out."""
        body = self.skeleton.body
        return np.asarray(
            body.follow_bones(self.world, body.bones, body.tips[body.bones]) / body.size
            - (self.centre * LEVEL)[:, None]
        )

    @cached_property
    def shape(self) -> Floats:
        """A row a frame, such that the distance between two rows is how far the body moves between them."""
        body = self.skeleton.body
        weighted = self.tips * np.sqrt(body.masses[body.bones])[:, None]
        morphs = [0.02 * values for values in self.pose.weights.values()]
        return np.hstack([weighted.reshape(len(self.times), -1), *morphs])

    @property
    def is_still(self) -> bool:
        drift = max(np.ptp(values, axis=0).max() for values in (self.tips, self.centre, self.shape))
        return bool(drift < 0.001)

    @cached_property
    def stature(self) -> Floats:
        """By frame, the height of the body's mass above its lowest point, as a share of the neutral
        pose's.
        """
        body = self.skeleton.body
        masses, neutral = body.masses[body.bones], body.tips[body.bones, 1] / body.size
        standing = masses @ neutral - neutral.min()
        if standing < 0.1:
            return np.ones(len(self.times))
        return np.asarray((self.tips[..., 1] @ masses - self.tips[..., 1].min(axis=1)) / standing)

    @property
    def falls(self) -> bool:
        """Ends on the ground, or on its side, having started on its feet."""
        upright = unit(self._trunk[[0, -1], :, 1])[:, 1]
        return bool(self.stature[-1] < 0.62 * self.stature[0] or (upright[0] > 0.8 and upright[1] < 0.4))

    @cached_property
    def energy(self) -> float:
        """The mean speed of the body's mass, travel aside."""
        return float(length(np.diff(self.shape, axis=0)).sum() / self.seconds)

    @property
    def travel(self) -> Floats:
        """The mean level velocity."""
        return np.asarray((self.centre[-1] - self.centre[0]) * LEVEL / self.seconds)

    def turn(self, sideways: Floats = X) -> Floats:
        """By frame, the radians by which the trunk has turned about Y from the neutral pose."""
        now = self._trunk @ sideways
        return np.asarray(np.unwrap(np.arctan2(np.cross(sideways, now)[:, 1], (now * LEVEL) @ sideways)))

    @cached_property
    def stride(self) -> Floats:
        """The velocity at which planted feet push the body, in place or not; zero unless they do so
        steadily.
        """
        pushes = []
        for pair in self.skeleton.legs:
            feet = self.skeleton.follow(self.world, pair) / self.skeleton.body.size
            backward = (
                -np.diff(feet - self.centre[:, None], axis=0) * LEVEL / np.diff(self.times)[:, None, None]
            )
            lift = (feet[1:, :, 1] + feet[:-1, :, 1]) / 2
            lift -= lift.min(axis=0)
            pushes.append(
                backward[lift <= np.minimum(np.quantile(lift, 0.35, axis=0), 0.3 * lift.max(axis=0))]
            )
        if not pushes:
            return np.zeros(3)
        push = np.concatenate(pushes)
        way = unit(push.sum(axis=0))
        steady = len(push) > 1 and np.mean(dot(unit(push), way) > 0.7) >= 0.7
        return np.asarray(way * np.median(push @ way)) if steady else np.zeros(3)

    @property
    def pace(self) -> Floats:
        """The velocity at which the clip's feet would not skate."""
        return (
            self.travel if length(self.travel) > max(0.1, 0.5 * float(length(self.stride))) else self.stride
        )

    @cached_property
    def _trunk(self) -> Floats:
        """By frame, the mean of the linear maps that take the trunk's bones from the neutral pose."""
        body = self.skeleton.body
        limbs = {node for pair in self.skeleton.pairs for limb in pair for node in body.subtree(limb.upper)}
        bones = [bone for bone in body.bones if bone not in limbs] or body.bones
        maps = self.world[:, bones, :3, :3] @ matrix_inverse(body.world[bones])[:, :3, :3]
        return np.asarray(np.einsum("b,fbij->fij", body.masses[bones] / body.masses[bones].sum(), maps))


def measure_motion(skeleton: Skeleton, clip: Clip, span: tuple[float, float] | None = None) -> MotionStats:
    start, end = span or clip_span(clip)
    times = np.linspace(start, end, int(np.clip(round((end - start) * _RATE) + 1, 25, _MAX_FRAMES)))
    return MotionStats(skeleton, times, sample(skeleton.body.model, clip, times))
