"""Finds the clip for a role: as stated, else by name, else by motion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import clip_span
from pipeline.gltf.transforms import Y, length, unit
from pipeline.rig.clip_names import Meaning, meanings
from pipeline.rig.facing import find_facing
from pipeline.rig.heading import direction
from pipeline.rig.motion_stats import MotionStats, measure_motion
from pipeline.rig.names import words
from pipeline.rig.roles import LOOPS, REACTIONS, SUPPLIED, ClipKind, ClipRole, SourceClip
from pipeline.rig.selectors import Span, resolve, title
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.strike import find_strike
from pipeline.support.findings import SETTING, ChoiceError, Finding

_SHORTEST = 0.1
"""Exporters write a pose as a clip of a frame or two."""
_CALM = 0.22
"""In body sizes a second: idles move their mass more slowly than this; dances, blows and gaits faster."""
_FLIGHT = {
    "fly",
    "flying",
    "flight",
    "flap",
    "glide",
    "hover",
    "float",
    "swim",
    "swimming",
    "slither",
    "飞",
    "游",
}
_CALM_FLIGHT = {"idle", "hover", "float", "glide"}
_NOT_STEADY = {"hit", "hurt", "start", "stop", "end", "land", "takeoff", "turn", "left", "right", "back"}


@dataclass(frozen=True, eq=False)
class Pick:
    index: int
    stats: MotionStats
    span: Span | None
    """The range that the artist stated."""
    reason: str
    is_stated: bool = False


class ClipPicker:
    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.model = skeleton.body.model
        self.meanings: list[Meaning] = meanings(self.model.clips)
        self.seconds = [float(np.ptp(clip_span(clip))) for clip in self.model.clips]
        self.remarks = [
            "It has no length." if seconds < _SHORTEST and not meaning.never else meaning.never
            for seconds, meaning in zip(self.seconds, self.meanings, strict=True)
        ]
        self._passed_over: set[int] = set()
        self.stats: Callable[[int], MotionStats] = cache(
            lambda index: measure_motion(skeleton, self.model.clips[index])
        )

    def stated(self, role: ClipRole, selector: str) -> Pick:
        found, span = resolve(self.model, role.name, selector)
        index = max(
            found, key=lambda n: (not self.remarks[n], self.meanings[n].scores.get(role.kind, -99), -n)
        )
        clip = self.model.clips[index]
        if self.seconds[index] == 0:
            cause = f"{title(clip)} is a single pose, with no length."
            advice = f"Give {SETTING} a clip that moves, or the word {SUPPLIED}."
            raise ChoiceError(self.model.name, Finding("clip-is-a-pose", cause, role.name, advice=advice))
        return Pick(
            index, measure_motion(self.skeleton, clip, span), span, "It was asked for.", is_stated=True
        )

    @property
    def methods(self) -> list[Callable[[ClipRole, set[int]], Pick | None]]:
        """From the surest. Each takes the indices of the clips that are taken."""
        return [self.by_own_words, self.by_name, self.by_motion, self.by_flight]

    def next_best(self, role: ClipRole, taken: set[int]) -> Pick | None:
        return next(filter(None, (method(role, taken) for method in self.methods)), None)

    def pass_over(self, pick: Pick, fault: str) -> None:
        self.remarks[pick.index] = f"It {fault}."
        self._passed_over.add(pick.index)

    def by_own_words(self, role: ClipRole, taken: set[int]) -> Pick | None:
        names = {n: words(clip.name) for n, clip in enumerate(self.model.clips) if n not in taken}
        named = [
            index
            for word in role.words
            # "Hit_A" is a flinch, and "Block_Hit" only a kind of one.
            for index in sorted((n for n in names if word in names[n]), key=lambda n: names[n].index(word))
        ]
        for index in named:
            if self._can_react(index) if role.kind in REACTIONS else self._is_usable(index):
                return Pick(index, self.stats(index), None, "Chosen by its name.")
        return None

    def by_name(self, role: ClipRole, taken: set[int]) -> Pick | None:
        named = [
            n for n, meaning in enumerate(self.meanings) if role.kind in meaning.scores and n not in taken
        ]
        for index in sorted(named, key=lambda n: -self.meanings[n].scores[role.kind]):
            if self._is_usable(index):
                return Pick(index, self.stats(index), None, "Chosen by its name.")
        return None

    def by_motion(self, role: ClipRole, taken: set[int]) -> Pick | None:
        unknown = [n for n, meaning in enumerate(self.meanings) if not meaning.is_known and n not in taken]
        usable = [index for index in unknown if self._is_usable(index)]
        if not usable or role.kind in REACTIONS:
            return None
        facing = find_facing(self.skeleton)
        judge, reason = _JUDGES[role.kind]
        scores = {
            index: judge(self.stats(index), direction(facing.degrees), facing.is_sure) for index in usable
        }
        best = max(usable, key=lambda index: round(scores[index], 4))
        return (
            Pick(best, self.stats(best), None, f"Chosen by its motion: {reason}.")
            if scores[best] > 0
            else None
        )

    def by_flight(self, role: ClipRole, taken: set[int]) -> Pick | None:
        """What a flier or swimmer does all the time serves as both its idle and its run."""
        if role.kind not in LOOPS or (self.skeleton.legs and self.skeleton.plan != "winged"):
            return None
        is_airborne = self.skeleton.plan in ("winged", "fish")

        def merit(index: int) -> int:
            said = set(words(self.model.clips[index].name))
            if said & _FLIGHT and not said & _NOT_STEADY and "blow" not in self.meanings[index].scores:
                return 3 if bool(said & _CALM_FLIGHT) == (role.kind == "idle" and "glide" not in said) else 2
            return int(not self.meanings[index].is_known and (is_airborne or role.kind == "run"))

        for index in sorted(filter(merit, range(len(self.seconds))), key=merit, reverse=True):
            if self._is_usable(index) and (merit(index) > 1 or self._loops(index)):
                return Pick(index, self.stats(index), None, "Chosen as its own way of moving.")
        return None

    def _loops(self, index: int) -> bool:
        shape = self.stats(index).shape
        return bool(length(shape[-1] - shape[0]) < 0.6 * length(shape - shape[0]).max())

    def listing(self, all_roles: Sequence[ClipRole], picks: dict[ClipRole, Pick]) -> tuple[SourceClip, ...]:
        roles = [
            tuple(r.name for r in all_roles if r in picks and picks[r].index == n)
            for n in range(len(self.seconds))
        ]
        return tuple(
            SourceClip(clip.name, clip.file, round(seconds, 3), used, "" if used else remark)
            for clip, seconds, used, remark in zip(
                self.model.clips, self.seconds, roles, self.remarks, strict=True
            )
        )

    def _can_react(self, index: int) -> bool:
        """A death, which suits no other role, may be a fall."""
        is_sound = not self.model.clips[index].fault and self.seconds[index] >= _SHORTEST
        return is_sound and index not in self._passed_over and not self.stats(index).is_still

    def _is_usable(self, index: int) -> bool:
        if not self.remarks[index] and self.stats(index).is_still:
            self.remarks[index] = "Nothing moves in it."
        if not self.remarks[index] and self.stats(index).falls:
            self.remarks[index] = "It ends on the ground."
        return not self.remarks[index]


def _keeps_its_feet(stats: MotionStats, forward: Floats, most_turn: float) -> bool:
    turn = np.ptp(stats.turn(np.cross(Y, forward)))
    return bool(np.median(stats.stature) > 0.7 and turn < np.radians(most_turn))


def _as_run(stats: MotionStats, forward: Floats, is_sure: bool) -> float:
    pace = stats.pace
    ahead = np.mean(
        np.cos(stats.turn(np.cross(Y, forward)) - np.arctan2(np.cross(forward, pace)[1], forward @ pace))
    )
    steps = not stats.skeleton.legs or unit(stats.stride) @ unit(pace) > 0.7
    # Stiff legs never plant a foot, but a lunge or a knock-back does not travel at an even speed.
    speeds = np.diff(stats.centre @ unit(pace)) / np.diff(stats.times)
    steps = steps or speeds.min() > 0.6 * length(pace)
    is_gait = length(pace) > 0.12 and steps and _keeps_its_feet(stats, forward, 75)
    # A strafe is as fast as a run, but goes aslant.
    return (
        float(length(pace) * (ahead**6 if is_sure else 1))
        if is_gait and (ahead > 0.7 or not is_sure)
        else 0.0
    )


def _as_idle(stats: MotionStats, forward: Floats, is_sure: bool) -> float:
    stays = length(stats.pace) < 0.12 and np.ptp(stats.centre, axis=0).max() < 0.25
    is_calm = stats.energy < _CALM and find_strike(stats, forward).force < 1
    return 1 / (1 + stats.energy) if stays and is_calm and _keeps_its_feet(stats, forward, 60) else 0.0


def _as_blow(stats: MotionStats, forward: Floats, is_sure: bool) -> float:
    strikes = [find_strike(stats, way) for way in ((forward,) if is_sure else (forward, -forward))]
    strike = max(strikes, key=lambda strike: strike.force)
    # A dance is as fast as a blow, but it is fast all the time, and goes on and on.
    is_blow = strike.force > 1 and strike.contrast > max(2, stats.seconds / 1.2)
    stays = not _as_run(stats, forward, False) and np.ptp(stats.centre[:, 1]) < 0.3
    is_blow = is_blow and not _is_a_bow(stats, forward) and not _is_a_jump(stats)
    return strike.force if is_blow and stays and _keeps_its_feet(stats, forward, 200) else 0.0


def _is_a_jump(stats: MotionStats) -> bool:
    """A person swings both arms forward to jump, as fast as to strike."""
    skeleton = stats.skeleton
    if not skeleton.is_humanoid:
        return False
    lower_foot = skeleton.follow(stats.world, skeleton.legs[0])[..., 1].min(axis=1) / skeleton.body.size
    return bool(lower_foot.max() - np.median(lower_foot) > 0.04)


def _is_a_bow(stats: MotionStats, forward: Floats) -> bool:
    """A person who bends over, and whose head goes further forward than any hand or foot."""
    skeleton, body = stats.skeleton, stats.skeleton.body
    if not skeleton.is_humanoid or skeleton.head is None:
        return False
    head = (
        body.follow_bones(stats.world, [skeleton.head], body.middles[[skeleton.head]])[:, 0] / body.size
        - stats.centre
    )
    limbs = (
        np.hstack([skeleton.follow(stats.world, pair) for pair in skeleton.pairs]) / body.size
        - stats.centre[:, None]
    )
    return bool((head @ forward).max() > (limbs @ forward).max() and (unit(head) @ forward).max() > 0.6)


_JUDGES: dict[ClipKind, tuple[Callable[[MotionStats, Floats, bool], float], str]] = {
    "idle": (_as_idle, "it is the calmest clip that stays on its feet"),
    "run": (_as_run, "it is the fastest gait"),
    "blow": (_as_blow, "it has the hardest blow to the front"),
}
