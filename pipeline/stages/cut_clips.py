"""Cuts the chosen clips to what the game plays: two seamless loops and one quick strike, all on the spot."""

from dataclasses import dataclass

import numpy as np

from pipeline.findings import Caution, ClipChoice, Role
from pipeline.gltf.model import Floats
from pipeline.gltf.pose import clip_span
from pipeline.gltf.transforms import Y, Z, about, length, rigid
from pipeline.rig.body import moved
from pipeline.rig.loops import close_loop, ease_to_start, idle_span, run_span
from pipeline.rig.selectors import Span, selector_for, title
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.strike import find_strike, strike_span
from pipeline.rig.take import Take, take_of
from pipeline.rig.traits import LEVEL, Traits, traits_of
from pipeline.stages.pick_clips import Pick

_STRIKE_AT = 0.3
"""The latest share of the claw at which its blow lands: the building is hit as the key goes down."""
_CLAW_KEYS = 22
_RUN_SAMPLE = 10.0
_SLOWEST_STRIDE = 5.0
"""In seconds, as is the sample of a long run that is searched for a stride."""
_MAX_SWAY = 0.12
"""How far the hips may stray from the pivot, in body sizes."""


@dataclass(frozen=True, eq=False)
class Cut:
    take: Take
    choice: ClipChoice
    speed: float | None = None
    """A run's natural speed, in the body's units a second."""
    warnings: tuple[Caution, ...] = ()


def cut_clip(skeleton: Skeleton, role: Role, pick: Pick, claw_seconds: float) -> Cut:
    """`skeleton` faces +Z."""
    model = skeleton.body.model
    clip = model.clips[pick.index]
    span = pick.span or _automatic_span(role, traits_of(skeleton, clip))
    whole = clip_span(clip)
    if role == "run" and span is None and whole[1] - whole[0] > 2 * _RUN_SAMPLE:
        # A long clip is measured on frames too far apart to find a stride's seam.
        middle = sum(whole) / 2
        span = run_span(traits_of(skeleton, clip, (middle - _RUN_SAMPLE / 2, middle + _RUN_SAMPLE / 2)))
    # Rounded as it will be recorded, so that a rerun cuts at the same times.
    start, end = (
        whole if span is None else (max(round(span[0], 3), whole[0]), min(round(span[1], 3), whole[1]))
    )
    take = take_of(model, clip, start, end)
    traits = traits_of(skeleton, clip, (start, end))
    turn = _stray_turn(role, traits)
    take = _on_the_spot(skeleton, take, turn)
    said = [pick.reason]
    if span is not None and pick.span is None:
        said.append(f"Cut to its {'strike' if role == 'claw' else 'best loop'}, {start:.2f} to {end:.2f} s.")
    if turn:
        said.append(f"Turned by {np.degrees(turn):.0f}° to face the way that the character does.")
    if length(traits.travel) * traits.seconds > 0.05:
        said.append("Its travel was taken out.")
    if role == "claw":
        take = _retimed(skeleton, take, claw_seconds)
        if abs(end - start - claw_seconds) > 0.005:
            said.append(f"Retimed from {end - start:.2f} to {claw_seconds:g} s.")
    else:
        take = close_loop(take, Traits(skeleton, take.times, take.pose).shape)
    cut = None if span is None else (round(start, 3), round(end, 3))
    selector = selector_for(model, pick.index, cut)
    choice = ClipChoice(role, selector, clip.name, cut, round(float(take.times[-1]), 3), " ".join(said))
    speed = float(length(traits.pace))
    warnings = []
    if role == "run" and span is None and end - start > _SLOWEST_STRIDE:
        text = (
            f"In {clip.file}, {title(clip)} lasts {end - start:.0f} s and no stride repeats in it, so all of "
            "it plays as the run. Check the export's frame rate, or give --run one stride as @START-END."
        )
        warnings.append(Caution(text, "--run"))
    pace = speed * skeleton.body.size if role == "run" and speed > 0.1 else None
    return Cut(take, choice, pace, tuple(warnings))


def _automatic_span(role: Role, traits: Traits) -> Span | None:
    if role == "claw":
        return strike_span(traits, _ahead(-_stray_turn(role, traits)))
    return idle_span(traits) if role == "idle" else run_span(traits)


def _ahead(turn: float) -> Floats:
    return np.array([np.sin(turn), 0, np.cos(turn)])


def _stray_turn(role: Role, traits: Traits) -> float:
    """The radians that bring round a clip which faces elsewhere.

    A sideways guard or a twisting blow stays.
    """
    turns = traits.turn()
    if role == "claw":
        # An attack starts or ends in its stance, whatever it does between.
        turns = turns[[int(np.argmax(np.cos(turns)))]]
    heading = float(np.angle(np.exp(1j * turns).mean()))
    if role == "run" and length(traits.travel) > 0.3:
        course = float(np.arctan2(traits.travel[0], traits.travel[2]))
        if np.cos(course - heading) > 0.9 and abs(course) > np.radians(10):
            return -course
    return -round(heading / (np.pi / 2)) * np.pi / 2 if abs(heading) > np.radians(70) else 0.0


def _on_the_spot(skeleton: Skeleton, take: Take, turn: float) -> Take:
    """Takes out travel and offset, keeping the bob and some sway."""
    size = skeleton.body.size
    path = Traits(skeleton, take.times, take.pose).centre * LEVEL * size
    sway = path - np.outer(take.times / take.times[-1], path[-1] - path[0])
    sway -= sway.mean(axis=0)
    sway *= min(1.0, _MAX_SWAY * size / max(float(length(sway).max()), 1e-12))
    home = skeleton.centre(skeleton.body.world[None]) * LEVEL
    matrices = rigid(about(Y, turn), home) @ rigid(translation=sway - path)
    return Take(take.times, moved(skeleton.body, take.pose, matrices))


def _retimed(skeleton: Skeleton, take: Take, seconds: float) -> Take:
    """A late blow has its wind-up hurried more than its follow-through."""
    even = np.linspace(0, take.times[-1], 61)
    strike = find_strike(Traits(skeleton, even, take.at(even)), Z).time / take.times[-1]
    progress = np.linspace(0, 1, _CLAW_KEYS)
    source = np.interp(progress, [0, _STRIKE_AT, 1], [0, max(_STRIKE_AT, min(strike, 0.85)), 1])
    retimed = Take(progress * seconds, take.at(source * take.times[-1]))
    shape = Traits(skeleton, retimed.times, retimed.pose).shape
    return retimed if length(shape[-1] - shape[0]) < 1e-3 else ease_to_start(retimed, 0.4)
