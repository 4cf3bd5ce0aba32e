"""What a clip's name says that it is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath

from pipeline.gltf.model import Clip
from pipeline.rig.names import words
from pipeline.rig.roles import ClipKind


def _set_of(text: str) -> set[str]:
    return set(text.split())


# Best first within a kind; words between commas rank alike.
_KIND_WORDS: dict[ClipKind, str] = {
    "idle": "idle idling 待机 待機 空闲, breath breathe breathing wait waiting,"
    " survey stand standing stance 站立",
    "run": "run running 跑, jog jogging, sprint gallop trot, walk walking 走 歩,"
    " march move moving locomotion dash",
    "blow": "claw slash swipe swiping scratch 爪 砍, slice chop, attack atk 攻击 攻撃, punch box boxing 拳,"
    " bite strike smash melee swing hook jab uppercut stab headbutt, kick",
}
_DEATH = _set_of("death dead die dies dying defeat defeated ko knockout faint 死 倒")
_POSE = _set_of("pose tpose apose bindpose restpose bind static reference")
_OTHER_ACTIONS = _set_of(
    """aim aiming block blocking cast cheer clap climb crawl crouch crouching dance dancing dive dodge
    drink duck eat eating fall falling fly flying getup greet hit hurt damage interact jump jumping kneel
    land laugh lie lying no pickup react reaction ranged recieve receive reload roar roll samba shoot
    shooting sit sitting sleep sleeping slide spellcast spellcasting stun swim swimming talk taunt throw
    thumbs turn victory wave yes howl bark bow 跳 舞"""
)
_ASIDE = _set_of("back backward backwards strafe left right start stop end to up down")
_AWKWARD = _set_of("tail spin spinning combo air injured carry gun dualwield")
_LIBRARY = _set_of("anim anims animation animations animated clip clips mocap motion motions moves")
_NOISE = _set_of("armature preset biped quadruped mixamo com layer take anim animation action loop cycle rig")


@dataclass(frozen=True)
class Meaning:
    scores: dict[ClipKind, float] = field(default_factory=dict)
    """The kinds that the name claims; higher is better."""
    never: str = ""
    """Why it must not be chosen for any role."""
    is_known: bool = False
    """False for names such as NlaTrack.003, which leave it to the motion."""


def meanings(clips: Sequence[Clip]) -> list[Meaning]:
    """A clip that is alone in its file, and has no telling name, takes the file's."""
    per_file = Counter(clip.file for clip in clips)
    by_clip = _distinguishing([clip.name for clip in clips])
    by_file = _distinguishing([PurePath(clip.file).stem for clip in clips])
    found = []
    for clip, own, of_file in zip(clips, by_clip, by_file, strict=True):
        meaning = _meaning(own)
        if not meaning.is_known and per_file[clip.file] == 1:
            borrowed = _meaning(of_file)
            # A lone file may be named after the character: "dead-pirate.glb" need not hold a death.
            meaning = borrowed if borrowed.scores or len(per_file) > 1 else meaning
        found.append(Meaning(never=clip.fault, is_known=True) if clip.fault else meaning)
    return found


def is_about_clips(name: str) -> bool:
    """Whether a file's name speaks of motion, as "run", "hero@idle" and "fox-animations" do."""
    parts = words(name)
    return _meaning(parts).is_known or not _LIBRARY.isdisjoint(parts)


def _distinguishing(names: list[str]) -> list[list[str]]:
    """Without a prefix that all share, as in Death_Knight_Idle and Death_Knight_Run."""
    split = [[word for word in words(name) if word not in _NOISE] for name in names]
    shared = next((n for n, column in enumerate(zip(*split, strict=False)) if len(set(column)) > 1), 0)
    rests = [parts[shared:] for parts in split]
    return rests if any(_meaning(parts).scores for parts in rests) else split


def _meaning(parts: list[str]) -> Meaning:
    if _has(parts, _DEATH):
        return Meaning(never="It is a death.", is_known=True)
    ranks = {kind: rank for kind in _KIND_WORDS if (rank := _rank(parts, kind)) is not None}
    if _has(parts, _POSE) and not ranks:
        return Meaning(never="It is a pose.", is_known=True)
    if _has(parts, _OTHER_ACTIONS):
        # A jump attack or a flying idle is a last resort; a hit reaction or a shot is none.
        usable = _has(parts, {"fly", "flying", "swim", "swimming"}) or (
            "blow" in ranks and _has(parts, {"jump"})
        )
        return Meaning({kind: -20.0 - rank for kind, rank in ranks.items() if usable}, is_known=True)
    if ranks.get("idle") == 0 and len(ranks) > 1:
        ranks = {"idle": 1}
    elif "blow" in ranks:
        ranks = {"blow": ranks["blow"] + ("run" in ranks) * 3}
    elif "run" in ranks:
        ranks = {"run": ranks["run"]}
    penalty = 0.1 * len(parts) + 4 * _has(parts, _AWKWARD)
    scores = {
        kind: -rank - penalty for kind, rank in ranks.items() if kind == "blow" or not _has(parts, _ASIDE)
    }
    return Meaning(scores, is_known=bool(ranks))


def _rank(parts: list[str], kind: ClipKind) -> int | None:
    groups = _KIND_WORDS[kind].split(",")
    return next((rank for rank, group in enumerate(groups) if _has(parts, _set_of(group))), None)


def _has(parts: list[str], vocabulary: set[str]) -> bool:
    return any(not vocabulary.isdisjoint(_words_within(part)) for part in parts)


@cache
def _words_within(part: str) -> set[str]:
    """Chinese has no spaces, and some artists use none: "idleloop", "heavyattack"."""
    if not part.isascii():
        return {part[start : start + size] for start in range(len(part)) for size in (1, 2)}
    if part in ("runcycle", "runloop", "runfast", "runforward", "fastrun", "runs"):
        return {"run"}
    stems = ("idle", "walk", "attack", "slash", "punch", "death")
    return {part, *(stem for stem in stems if part.startswith(stem) or part.endswith(stem))}
