"""A model whose skeleton is known, with its clips as far as they have been chosen and made."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.rig.clip_faults import frames_of
from pipeline.rig.clip_picker import ClipPicker, Pick
from pipeline.rig.roles import LOOPS, ClipChoice, ClipRole, SourceClip
from pipeline.rig.room import Room
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.sizing import reach_within
from pipeline.rig.skeleton import Skeleton


@dataclass(frozen=True, eq=False)
class ReadyClip:
    sampled: SampledClip
    choice: ClipChoice
    speed: float | None = None
    """A run's natural speed, in the body's units a second."""


@dataclass(frozen=True, eq=False)
class RiggedModel:
    skeleton: Skeleton
    roles: tuple[ClipRole, ...] = ()
    """The first is an idle, whose first frame is the stance."""
    picker: ClipPicker | None = None
    picks: dict[ClipRole, Pick] = field(default_factory=dict)
    ready: dict[ClipRole, ReadyClip] = field(default_factory=dict)
    posture: float = 0.0
    """The level that its own clips are posed at, and that a stance made from the neutral pose must take."""

    @property
    def source_clips(self) -> tuple[SourceClip, ...]:
        return () if self.picker is None else self.picker.listing(self.roles, self.picks)

    def pick_of(self, kind: str) -> Pick | None:
        return next(
            (self.picks[role] for role in self.roles if role.kind == kind and role in self.picks), None
        )

    @property
    def stance(self) -> Pose:
        idle = self.ready.get(self.roles[0])
        return self.skeleton.body.neutral if idle is None else idle.sampled.pose.frames([0])

    def points(self, clips: Iterable[SampledClip]) -> Floats:
        """The outline in a few frames of these clips."""
        return self.skeleton.body.outline.posed(Pose.joined([frames_of(clip, 31) for clip in clips]))

    def wanted_reach(self, room: Room | None) -> float:
        loops = (clip.sampled for role, clip in self.ready.items() if role.kind in LOOPS)
        return reach_within(room, self.points(loops), self.height)

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """Of every vertex, in the stance."""
        points = self.skeleton.body.surface.posed(self.stance)[0]
        return points.min(axis=0), points.max(axis=0)

    @property
    def height(self) -> float:
        return float(self.bounds[1][1] - self.bounds[0][1])

    @property
    def run_speed(self) -> float | None:
        """In heights a second."""
        speed = next((self.ready[role].speed for role in self.roles if role.kind == "run"), None)
        return speed and speed * (1 / self.height)

    @property
    def choices(self) -> tuple[ClipChoice, ...]:
        return tuple(self.ready[role].choice for role in self.roles)
