"""Idle, run and blow, for whatever bones a beast has."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ..kit.motion import RUN_SPEED, Clip, keyed, pulse, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from ..kit.space import Point, ease
from .beast import Beast

_IDLE_SECONDS, _BLOW_SECONDS = 3.0, 0.7
_CONTACT = 0.45
"""The share of a stride that a foot spends on the ground."""
_REACH = 0.42
"""How far ahead a foot lands, in lengths of the leg."""


def clips_of(beast: Beast) -> tuple[Clip, ...]:
    seconds, speed = 0.8, RUN_SPEED
    if beast.gait not in ("slither", "swim", "fly"):
        length = _leg_length(beast)
        seconds = round(12 + 3.6 * length) / 30
        speed = 2 * _REACH * length / (_CONTACT * seconds)
    return (
        Clip("idle", _IDLE_SECONDS, partial(_idle, beast)),
        Clip("run", seconds, partial(_run, beast), speed),
        Clip("attack", _BLOW_SECONDS, partial(_blow, beast)),
    )


def _idle(beast: Beast, pose: Pose, phase: float) -> None:
    look = pulse(phase, 0.18, 0.32, 0.1) - pulse(phase, 0.56, 0.7, 0.1)
    breath = wave(phase, 2)
    if beast.legs:
        pose.shift("Hips", (0, 0, 0.03 * (breath - 1)))
    elif beast.gait == "swim":
        pose.turn("Chest", 1.5 * breath)
    pose.turn("Neck", 2 * wave(phase, 2, 0.1), 0, 5 * look)
    if beast.gait != "scuttle":
        pose.turn("Head", 2 * wave(phase, 2, 0.2), 7 * look, 13 * look)
    pose.stretch("Eyes", (1, 1, 1 - 0.9 * max(pulse(phase, at, at + 0.01, 0.03) for at in (0.43, 0.9))))
    _turn(pose, "Jaw", -3 - 3 * breath)
    _both(pose, "Ear", 0, 14 * pulse(phase, 0.8, 0.82, 0.04))
    _both(pose, "Wing", 0, -4 - 4 * breath)
    _both(pose, "Fin", 0, 4 * breath)
    if not beast.has_full_hands:
        _both(pose, "Arm", 5 * wave(phase, 2, 0.2))
    _sway(pose, "Trunk", lambda lag: (5 * wave(phase, 2, lag), 0, 0))
    _sway(pose, "Tail", lambda lag: (0, 0, 8 * wave(phase, 2, lag)))
    for foot, _, _ in _feet(beast):
        _place(pose, foot)


def _run(beast: Beast, pose: Pose, phase: float) -> None:
    length, swing = _leg_length(beast), wave(phase, 1, -0.25)
    beats = 1 if beast.gait in ("bound", "swim", "fly") else 2
    bounce = partial(wave, phase, beats)
    hop = _carry(beast, pose, phase, length)
    pose.turn("Head", 3 * bounce(0.75) * (beast.gait != "scuttle"))
    _turn(pose, "Jaw", -6 - 4 * bounce(0.8))
    _both(pose, "Ear", 12 + 9 * bounce(0.9))
    _sway(pose, "Trunk", lambda lag: (6 * bounce(0.8 + lag), 0, 0))
    wag = 17 if beast.gait in ("slither", "swim") else 6
    _sway(pose, "Tail", lambda lag: (3 * bounce(0.8 + lag), 0, wag * wave(phase, 1, 0.2 + lag)))
    if beast.gait == "fly":
        _both(pose, "Wing", 0, 16 + 28 * wave(phase))
        _both(pose, "WingEnd", 0, 18 * wave(phase, 1, 0.15))
    else:
        _both(pose, "Wing", 0, -12 - 10 * bounce(0.7), 14 + 12 * bounce(0.7))
    _both(pose, "Fin", 0, 12 * wave(phase, 1, 0.25), 24 * wave(phase))
    _both(pose, "HindFin", 0, 10 * wave(phase, 1, 0.55), 18 * wave(phase, 1, 0.3))
    for side, sign in () if beast.has_full_hands else SIDES:
        _turn(pose, f"{side}Arm", -sign * swing * (9 if beast.gait == "scuttle" else 28))
    for foot, row, sign in _feet(beast):
        if beast.gait == "fly":
            pose.turn(pose.parent(pose.parent(foot)), -30 + 6 * wave(phase, 1, 0.2))
            continue
        lag = 0.14 * (len(beast.legs) - 1 - row) if beast.gait == "bound" else (row + (sign < 0)) / 2
        ahead, lift = _step(phase + lag)
        _place(pose, foot, (0, ahead * length * _REACH, lift * length * 0.27 + hop), -25 * lift)


def _carry(beast: Beast, pose: Pose, phase: float, length: float) -> float:
    """Moves the trunk, and gives the height by which the whole beast leaves the ground."""
    bob, sway = wave(phase, 2, 0.7), wave(phase)
    match beast.gait:
        case "bound":
            hop = 0.55 * math.sin(math.pi * max(phase - 0.4, 0) / 0.6)
            pose.shift("Hips", (0, 0, hop - 0.1 * length))
            pose.turn("Hips", 9 * wave(phase, 1, 0.25))
            return hop
        case "fly":
            pose.shift("Hips", (0, 0, 0.45 + 0.2 * sway))
            pose.turn("Hips", -18)
            pose.turn("Neck", 14)
        case "swim":
            pose.shift("Hips", (0, 0, 0.1 + 0.1 * sway))
            pose.turn("Hips", 3 * wave(phase, 1, 0.2), 0, -5 * sway)
            pose.turn("Chest", 3 * wave(phase, 1, 0.1), 0, 8 * wave(phase, 1, -0.15))
        case "slither":
            pose.turn("Hips", 0, 0, 10 * sway)
            pose.turn("Chest", -8, 10 * wave(phase, 1, 0.15), -6 * sway)
            pose.turn("Neck", 2, -14 * wave(phase, 1, 0.25))
        case _:
            roll = {"waddle": 9, "stride": 4}.get(beast.gait, 2)
            pose.shift("Hips", (0, 0, length * (0.055 * bob - 0.075)))
            pose.turn("Hips", (-7 if len(beast.legs) == 1 else 0) + 1.5 * wave(phase, 2), roll * sway)
            pose.turn("Neck", 2 - 2 * wave(phase, 2, 0.1), -roll * 0.6 * sway)
    return 0


def _blow(beast: Beast, pose: Pose, phase: float) -> None:
    def curve(*values: float) -> float:
        """Wound up, at the contact, and following through."""
        return float(keyed(phase, dict(zip((0, 0.16, 0.3, 0.5, 0.9), (0, *values, 0), strict=True)))[0])

    forward, leap = curve(-0.25, 1.1, 0.9), 0.3 * pulse(phase, 0.24, 0.25, 0.09)
    leap += 0.14 * pulse(phase, 0.66, 0.68, 0.16)
    is_standing = len(beast.legs) < 2
    rear = curve(20, 8, 0) if beast.blow == "maul" and not is_standing else 0
    pose.shift("Hips", (0, forward, leap + curve(-0.12, 0, -0.08) * bool(beast.legs)))
    pose.turn("Hips", rear + curve(8, -14, -10) * (is_standing and bool(beast.legs)))
    if beast.gait == "slither":
        pose.turn("Chest", curve(12, -32, -22))
    if beast.blow == "butt":
        pose.turn("Neck", curve(-8, -14, 8))
        pose.turn("Head", curve(-16, -18, 20))
    elif beast.gait != "scuttle":
        pose.shift("Neck", (0, curve(0, 0.25, 0.15), 0))
        pose.turn("Neck", curve(10, -14, -8))
        pose.turn("Head", curve(12, 14, 2))
    _turn(pose, "Jaw", curve(-26, -20, 6))
    _both(pose, "Ear", curve(10, 28, -8))
    _both(pose, "Wing", 0, curve(-24, 10, -14), curve(-10, 22, 8))
    _both(pose, "Fin", 0, curve(-14, -6, 0), curve(20, -24, -10))
    if not beast.has_full_hands:
        lift = curve(18, -45, -30) if _holds_arms_up(beast) else curve(70, 40, 0)
        _both(pose, "Arm", lift, 0, curve(-12, 38, 26))
    _sway(pose, "Trunk", lambda _: (curve(14, 0, 10), 0, 0))
    lash = curve(12, -20, -14) if beast.blow == "sting" else curve(-6, 4, -4)
    _sway(pose, "Tail", lambda _: (lash, 0, 0))
    for foot, row, _ in _feet(beast):
        paw = rear / 20 * (row == 0)
        _place(pose, foot, (0, max(forward, 0) + 0.6 * paw, leap + 1.1 * paw), 40 * paw)


def _holds_arms_up(beast: Beast) -> bool:
    hand = beast.bones.get("R_ArmEnd")
    return hand is not None and bool(hand.tail[2] > beast.bones["R_Arm"].head[2])


def _leg_length(beast: Beast) -> float:
    return min((float(beast.bones[f"R_{name}Thigh"].head[2]) for name in beast.legs), default=0)


def _feet(beast: Beast) -> Iterator[tuple[str, int, int]]:
    """Each foot's bone, row and side."""
    for row, name in enumerate(beast.legs):
        for side, sign in SIDES:
            yield f"{side}{name}Foot", row, sign


def _step(phase: float) -> tuple[float, float]:
    """How far ahead a foot is, from -1 to 1, and how high, from 0 to 1."""
    phase %= 1
    if phase < _CONTACT:
        return 1 - 2 * phase / _CONTACT, 0
    swing = (phase - _CONTACT) / (1 - _CONTACT)
    return 2 * float(ease(swing, 0, 1)) - 1, math.sin(math.pi * swing)


def _place(pose: Pose, foot: str, offset: Point = (0, 0, 0), pitch: float = 0) -> None:
    calf = pose.parent(foot)
    hip, knee, ankle = (pose.skeleton[bone].head for bone in (pose.parent(calf), calf, foot))
    pose.reach(foot, ankle + np.asarray(offset), knee - (hip + ankle) / 2)
    pose.aim(foot, pitch)


def _turn(pose: Pose, bone: str, pitch: float, roll: float = 0, yaw: float = 0) -> None:
    if bone in pose.skeleton:
        pose.turn(bone, pitch, roll, yaw)


def _both(pose: Pose, bone: str, pitch: float, roll: float = 0, yaw: float = 0) -> None:
    for side, sign in SIDES:
        _turn(pose, side + bone, pitch, sign * roll, sign * yaw)


def _sway(pose: Pose, chain: str, turn_after: Callable[[float], Point]) -> None:
    """Each bone does as its root did a moment ago."""
    for index in range(3):
        _turn(pose, f"{chain}{index + 1}", *turn_after(0.13 * index))
