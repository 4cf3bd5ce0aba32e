"""Chooses idle, run and claw: as stated, else by name, else by motion."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from pipeline.errors import InputError
from pipeline.findings import ROLES, SUPPLIED, Role, SourceClip
from pipeline.gltf.model import Floats
from pipeline.gltf.pose import clip_span
from pipeline.gltf.transforms import Y, length, unit
from pipeline.rig.clip_names import Meaning, meanings
from pipeline.rig.facing import direction, find_facing
from pipeline.rig.selectors import Span, resolve, title
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.strike import find_strike
from pipeline.rig.traits import Traits, traits_of

_SHORTEST = 0.1
"""Exporters write a pose as a clip of a frame or two."""
_CALM = 0.22
"""In body sizes a second: idles move their mass more slowly than this; dances, blows and gaits faster."""


@dataclass(frozen=True, eq=False)
class Pick:
    index: int
    traits: Traits
    span: Span | None
    """The range that the artist stated."""
    reason: str


def pick_clips(
    skeleton: Skeleton, stated: Mapping[Role, str | None]
) -> tuple[dict[Role, Pick], tuple[SourceClip, ...]]:
    """A role that is left out is to be supplied."""
    picker = _Picker(skeleton)
    wanted = [role for role in ROLES if (stated[role] or "").strip().casefold() != SUPPLIED]
    picks = {role: picker.stated(role, text) for role in wanted if (text := stated[role])}
    # A gait is the easiest motion to be sure of, and a blow the hardest.
    for choose in (picker.by_name, picker.by_motion):
        for role in sorted(set(wanted) - set(picks), key=("run", "idle", "claw").index):
            if pick := choose(role, {pick.index for pick in picks.values()}):
                picks[role] = pick
    return picks, picker.listing(picks)


class _Picker:
    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.model = skeleton.body.model
        self.meanings: list[Meaning] = meanings(self.model.clips)
        self.seconds = [float(np.ptp(clip_span(clip))) for clip in self.model.clips]
        self.remarks = [
            "It has no length." if seconds < _SHORTEST and not meaning.never else meaning.never
            for seconds, meaning in zip(self.seconds, self.meanings, strict=True)
        ]
        self.traits: Callable[[int], Traits] = cache(
            lambda index: traits_of(skeleton, self.model.clips[index])
        )

    def stated(self, role: Role, selector: str) -> Pick:
        found, span = resolve(self.model, role, selector)
        index = max(found, key=lambda n: (not self.remarks[n], self.meanings[n].scores.get(role, -99), -n))
        clip = self.model.clips[index]
        if self.seconds[index] == 0:
            raise InputError(
                self.model.name,
                f"{title(clip)} is a single pose, with no length.",
                f"Give --{role} a clip that moves, or the word {SUPPLIED}.",
            )
        return Pick(index, traits_of(self.skeleton, clip, span), span, "It was asked for.")

    def by_name(self, role: Role, taken: set[int]) -> Pick | None:
        named = [n for n, meaning in enumerate(self.meanings) if role in meaning.scores and n not in taken]
        for index in sorted(named, key=lambda n: -self.meanings[n].scores[role]):
            if self._is_usable(index):
                return Pick(index, self.traits(index), None, "Chosen by its name.")
        return None

    def by_motion(self, role: Role, taken: set[int]) -> Pick | None:
        unknown = [n for n, meaning in enumerate(self.meanings) if not meaning.is_known and n not in taken]
        usable = [index for index in unknown if self._is_usable(index)]
        if not usable:
            return None
        facing = find_facing(self.skeleton)
        judge, reason = _JUDGES[role]
        scores = {
            index: judge(self.traits(index), direction(facing.degrees), facing.is_sure) for index in usable
        }
        best = max(usable, key=lambda index: round(scores[index], 4))
        return (
            Pick(best, self.traits(best), None, f"Chosen by its motion: {reason}.")
            if scores[best] > 0
            else None
        )

    def listing(self, picks: dict[Role, Pick]) -> tuple[SourceClip, ...]:
        roles = [
            tuple(r for r in ROLES if r in picks and picks[r].index == n) for n in range(len(self.seconds))
        ]
        return tuple(
            SourceClip(clip.name, clip.file, round(seconds, 3), used, "" if used else remark)
            for clip, seconds, used, remark in zip(
                self.model.clips, self.seconds, roles, self.remarks, strict=True
            )
        )

    def _is_usable(self, index: int) -> bool:
        if not self.remarks[index] and self.traits(index).is_still:
            self.remarks[index] = "Nothing moves in it."
        if not self.remarks[index] and self.traits(index).falls:
            self.remarks[index] = "It ends on the ground."
        return not self.remarks[index]


def _keeps_its_feet(traits: Traits, forward: Floats, most_turn: float) -> bool:
    turn = np.ptp(traits.turn(np.cross(Y, forward)))
    return bool(np.median(traits.stature) > 0.7 and turn < np.radians(most_turn))


def _as_run(traits: Traits, forward: Floats, is_sure: bool) -> float:
    pace = traits.pace
    ahead = np.mean(
        np.cos(traits.turn(np.cross(Y, forward)) - np.arctan2(np.cross(forward, pace)[1], forward @ pace))
    )
    steps = not traits.skeleton.legs or unit(traits.stride) @ unit(pace) > 0.7
    # Stiff legs never plant a foot, but a lunge or a knock-back does not travel at an even speed.
    speeds = np.diff(traits.centre @ unit(pace)) / np.diff(traits.times)
    steps = steps or speeds.min() > 0.6 * length(pace)
    is_gait = length(pace) > 0.12 and steps and _keeps_its_feet(traits, forward, 75)
    # A strafe is as fast as a run, but goes aslant.
    return (
        float(length(pace) * (ahead**6 if is_sure else 1))
        if is_gait and (ahead > 0.7 or not is_sure)
        else 0.0
    )


def _as_idle(traits: Traits, forward: Floats, is_sure: bool) -> float:
    stays = length(traits.pace) < 0.12 and np.ptp(traits.centre, axis=0).max() < 0.25
    is_calm = traits.energy < _CALM and find_strike(traits, forward).force < 1
    return 1 / (1 + traits.energy) if stays and is_calm and _keeps_its_feet(traits, forward, 60) else 0.0


def _as_claw(traits: Traits, forward: Floats, is_sure: bool) -> float:
    strikes = [find_strike(traits, way) for way in ((forward,) if is_sure else (forward, -forward))]
    strike = max(strikes, key=lambda strike: strike.force)
    # A dance is as fast as a blow, but it is fast all the time, and goes on and on.
    is_blow = strike.force > 1 and strike.contrast > max(2, traits.seconds / 1.2)
    stays = not _as_run(traits, forward, False) and np.ptp(traits.centre[:, 1]) < 0.3
    return strike.force if is_blow and stays and _keeps_its_feet(traits, forward, 200) else 0.0


_JUDGES: dict[Role, tuple[Callable[[Traits, Floats, bool], float], str]] = {
    "idle": (_as_idle, "it is the calmest clip that stays on its feet"),
    "run": (_as_run, "it is the fastest gait"),
    "claw": (_as_claw, "it has the hardest blow to the front"),
}
