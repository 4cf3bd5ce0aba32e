"""Cuts a clip to what a game plays: a seamless loop or a quick blow, on the spot."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import clip_span, world_matrices
from pipeline.gltf.transforms import Y, Z, about, length, rigid
from pipeline.rig.body import moved
from pipeline.rig.clip_picker import Pick
from pipeline.rig.grounding import ground
from pipeline.rig.heading import LEVEL
from pipeline.rig.loops import close_loop, ease_to_start, idle_span, run_span
from pipeline.rig.motion_stats import MotionStats, measure_motion
from pipeline.rig.rigged_model import ReadyClip
from pipeline.rig.roles import CONTACT, REACTIONS, ClipChoice, ClipKind, ClipRole
from pipeline.rig.sampled_clip import SampledClip, sample_clip
from pipeline.rig.selectors import Span, selector_for, title
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.strike import find_strike, strike_span
from pipeline.support.findings import SETTING, Notes

_BLOW_KEYS = 22
_RUN_SAMPLE = 10.0
_SLOWEST_STRIDE = 5.0
"""In seconds, as is the sample of a long run that is searched for a stride."""
_LONGEST_REACTION = 2
"""In lengths of the one that would be supplied."""
_MAX_SWAY = 0.12
"""How far the hips may stray from the pivot, in body sizes."""


def cut(skeleton: Skeleton, role: ClipRole, pick: Pick, notes: Notes) -> ReadyClip:
    kind = role.kind
    if kind in REACTIONS:
        return _reaction(skeleton, role, pick)
    model = skeleton.body.model
    clip = model.clips[pick.index]
    span = pick.span or _automatic_span(kind, measure_motion(skeleton, clip))
    whole = clip_span(clip)
    if kind == "run" and span is None and whole[1] - whole[0] > 2 * _RUN_SAMPLE:
        # A long clip is measured on frames too far apart to find a stride's seam.
        middle = sum(whole) / 2
        span = run_span(measure_motion(skeleton, clip, (middle - _RUN_SAMPLE / 2, middle + _RUN_SAMPLE / 2)))
    # Rounded as it will be recorded, so that a rerun cuts at the same times.
    start, end = (
        whole if span is None else (max(round(span[0], 3), whole[0]), min(round(span[1], 3), whole[1]))
    )
    sampled = sample_clip(model, clip, start, end)
    stats = measure_motion(skeleton, clip, (start, end))
    turn = _stray_turn(kind, stats)
    sampled = _on_the_spot(skeleton, sampled, turn)
    said = [pick.reason]
    if span is not None and pick.span is None:
        said.append(f"Cut to its {'strike' if kind == 'blow' else 'best loop'}, {start:.2f} to {end:.2f} s.")
    if turn:
        said.append(f"Turned by {np.degrees(turn):.0f}° to face the way that the character does.")
    if length(stats.travel) * stats.seconds > 0.05:
        said.append("Its travel was taken out.")
    contact = None
    if kind == "blow":
        retimed, taken_at = _retimed(skeleton, sampled, role.seconds)
        sampled = _landing_at_the_contact(skeleton, retimed, role, notes)
        contact = round(start + float(np.interp(CONTACT * role.seconds, sampled.times, taken_at)), 3)
        if abs(end - start - role.seconds) > 0.005:
            said.append(f"Retimed from {end - start:.2f} to {role.seconds:g} s.")
    else:
        sampled = close_loop(sampled, MotionStats(skeleton, sampled.times, sampled.pose).shape)
    kept = None if span is None else (round(start, 3), round(end, 3))
    selector = selector_for(model, pick.index, kept)
    choice = ClipChoice(
        role.name, selector, clip.name, kept, round(float(sampled.times[-1]), 3), " ".join(said), contact
    )
    speed = float(length(stats.pace))
    if kind == "run" and span is None and end - start > _SLOWEST_STRIDE:
        text = (
            f"In {clip.file}, {title(clip)} lasts {end - start:.0f} s and no stride repeats in it, so all of "
            "it plays as the run."
        )
        advice = f"Check the export's frame rate, or give {SETTING} one stride as @START-END."
        notes.warn("no-stride", text, role.name, advice=advice)
    pace = speed * skeleton.body.size if kind == "run" and speed > 0.1 else None
    return ReadyClip(ground(skeleton.body, kind, sampled), choice, pace)


def _reaction(skeleton: Skeleton, role: ClipRole, pick: Pick) -> ReadyClip:
    """A fall keeps its travel, as the feet would slide without it."""
    body, clip = skeleton.body, skeleton.body.model.clips[pick.index]
    start, end = clip_span(clip)
    end = end if role.kind == "fall" else min(end, start + _LONGEST_REACTION * role.seconds)
    sampled = sample_clip(body.model, clip, start, end)
    if role.kind == "fall":
        first = skeleton.centre(world_matrices(body.model, sampled.pose.frames([0])))
        home = (skeleton.centre(body.world[None]) - first) * LEVEL
        sampled = replace(sampled, pose=moved(body, sampled.pose, rigid(translation=home[0])))
    else:
        sampled = _ending_as_it_starts(skeleton, _on_the_spot(skeleton, sampled, 0), 0.25)
    selector, seconds = selector_for(body.model, pick.index, None), round(end - start, 3)
    choice = ClipChoice(role.name, selector, clip.name, None, seconds, pick.reason)
    return ReadyClip(ground(body, role.kind, sampled), choice)


def _automatic_span(kind: ClipKind, stats: MotionStats) -> Span | None:
    if kind == "blow":
        return strike_span(stats, _ahead(-_stray_turn(kind, stats)))
    return idle_span(stats) if kind == "idle" else run_span(stats)


def _ahead(turn: float) -> Floats:
    return np.array([np.sin(turn), 0, np.cos(turn)])


def _stray_turn(kind: ClipKind, stats: MotionStats) -> float:
    """The radians that bring round a clip which faces elsewhere.

    A sideways guard or a twisting blow stays.
    """
    turns = stats.turn()
    if kind == "blow":
        # An attack starts or ends in its stance, whatever it does between.
        turns = turns[[int(np.argmax(np.cos(turns)))]]
    heading = float(np.angle(np.exp(1j * turns).mean()))
    if kind == "run" and length(stats.travel) > 0.3:
        course = float(np.arctan2(stats.travel[0], stats.travel[2]))
        if np.cos(course - heading) > 0.9 and abs(course) > np.radians(10):
            return -course
    return -round(heading / (np.pi / 2)) * np.pi / 2 if abs(heading) > np.radians(70) else 0.0


def _on_the_spot(skeleton: Skeleton, sampled: SampledClip, turn: float) -> SampledClip:
    """Takes out travel and offset, keeping the bob and some sway."""
    size = skeleton.body.size
    path = MotionStats(skeleton, sampled.times, sampled.pose).centre * LEVEL * size
    sway = path - np.outer(sampled.times / sampled.times[-1], path[-1] - path[0])
    sway -= sway.mean(axis=0)
    sway *= min(1.0, _MAX_SWAY * size / max(float(length(sway).max()), 1e-12))
    home = skeleton.centre(skeleton.body.world[None]) * LEVEL
    matrices = rigid(about(Y, turn), home) @ rigid(translation=sway - path)
    return SampledClip(sampled.times, moved(skeleton.body, sampled.pose, matrices))


def _retimed(skeleton: Skeleton, sampled: SampledClip, seconds: float) -> tuple[SampledClip, Floats]:
    """A late blow has its wind-up hurried more than its follow-through. Also gives each key's former time."""
    even = np.linspace(0, sampled.times[-1], 61)
    strike = find_strike(MotionStats(skeleton, even, sampled.at(even)), Z).time / sampled.times[-1]
    progress = np.linspace(0, 1, _BLOW_KEYS)
    source = np.interp(progress, [0, CONTACT, 1], [0, max(CONTACT, min(strike, 0.85)), 1])
    retimed = SampledClip(progress * seconds, sampled.at(source * sampled.times[-1]))
    return _ending_as_it_starts(skeleton, retimed, 0.4), source * sampled.times[-1]


def _ending_as_it_starts(skeleton: Skeleton, sampled: SampledClip, share: float) -> SampledClip:
    shape = MotionStats(skeleton, sampled.times, sampled.pose).shape
    return sampled if length(shape[-1] - shape[0]) < 1e-3 else ease_to_start(sampled, share)


def _landing_at_the_contact(
    skeleton: Skeleton, blow: SampledClip, role: ClipRole, notes: Notes
) -> SampledClip:
    """Moves the key that reaches furthest to the contact. The poses stay, and so does any outline of them."""
    fronts, progress = skeleton.body.outline.posed(blow.pose)[..., 2].max(axis=1), blow.times / blow.times[-1]
    candidates = np.flatnonzero((progress > 0.1) & (progress < 0.7))
    furthest, spread = fronts[candidates].max(), np.ptp(fronts)
    # A blow that is held out lands when it arrives.
    key = candidates[np.argmax(fronts[candidates] >= furthest - 0.02 * spread)]
    if skeleton.is_humanoid and progress[key] < CONTACT:
        # A person's arm may pass its furthest point on the way to the target, or on the way up before a chop.
        later = np.flatnonzero((progress >= CONTACT) & (progress < 0.85))
        key = later[np.argmax(fronts[later])]
        if fronts[key] < furthest - 0.1 * spread:
            return blow
    lateness, gain = progress[key] - CONTACT, fronts[key] - np.interp(CONTACT, progress, fronts)
    if gain < 0.02 * skeleton.body.size:
        return blow
    if abs(lateness) > 0.12:
        notes.decide("timing", f"The {role.name} was retimed, so that it lands when the target is hit.")
    return replace(blow, times=np.interp(progress, [0, progress[key], 1], [0, CONTACT, 1]) * blow.times[-1])
