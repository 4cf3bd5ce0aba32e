"""Turns a character to face +Z, on the origin and about one unit high: the frame that its clips are cut
in.
"""

from dataclasses import replace

import numpy as np

from pipeline.gltf.transforms import Y, about, compose, rigid, rotate
from pipeline.rig.body import moved
from pipeline.rig.clip_picker import Pick
from pipeline.rig.facing import find_facing
from pipeline.rig.heading import Facing, direction
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.skeleton import Skeleton
from pipeline.support.findings import Notes

_AXES = {0.0: "+Z", 90.0: "+X", 180.0: "-Z", 270.0: "-X"}


def orient(rigged: RiggedModel, stated: float | None, notes: Notes) -> RiggedModel:
    skeleton = _turned_as_its_clips(rigged.skeleton, rigged.pick_of("idle") or rigged.pick_of("run"))
    found = _facing(skeleton, rigged.pick_of("run"))
    degrees = found.degrees if stated is None else stated % 360
    body = skeleton.body
    floor = skeleton.centre(body.world[None])[0] * [1, 0, 1] + Y * body.points[:, 1].min()
    frame = compose(np.zeros(3), about(Y, -np.radians(degrees)), np.full(3, 1 / body.size)) @ rigid(
        translation=-floor
    )
    oriented = skeleton.on(body.within(frame)).left_first()
    _explain(found, degrees, stated is not None, notes)
    return replace(rigged, skeleton=oriented)


def _turn(skeleton: Skeleton, pick: Pick) -> float:
    sideways = np.cross(Y, direction(find_facing(skeleton).degrees))
    turns = MotionStats(skeleton, pick.stats.times, pick.stats.pose).turn(sideways)
    return float(np.angle(np.exp(1j * turns).mean()))


def _turned_as_its_clips(skeleton: Skeleton, lead: Pick | None) -> Skeleton:
    """Where the rest pose faces one way and the idle another, the idle is what the artist sees."""
    turn = 0.0 if lead is None else _turn(skeleton, lead)
    if abs(turn) < np.radians(70):
        return skeleton
    body = skeleton.body
    quarters = rigid(about(Y, round(turn / (np.pi / 2)) * np.pi / 2))
    return skeleton.on(replace(body, neutral=moved(body, body.neutral, quarters)))


def _facing(skeleton: Skeleton, run: Pick | None) -> Facing:
    if run is None or skeleton.anatomy is not None:
        return find_facing(skeleton)
    turn = _turn(skeleton, run)
    # A run from another file may face its own way; it tells where it goes relative to its own body.
    return find_facing(skeleton, rotate(about(Y, -turn if abs(turn) > np.radians(30) else 0), run.stats.pace))


def _explain(found: Facing, degrees: float, is_stated: bool, notes: Notes) -> None:
    way, evidence = _describe(degrees), ", ".join(found.evidence[:-1]) + " and " * (len(found.evidence) > 1)
    evidence += "".join(found.evidence[-1:])
    if is_stated:
        text = f"The source faces {way}, as stated."
        if found.is_sure and direction(degrees) @ direction(found.degrees) < 0.7:
            doubt = f"It is stated to face {way}, but by {evidence} it faces {_describe(found.degrees)}."
            notes.warn("facing-contradicted", doubt, "facing")
    else:
        text = f"The source faces {way}, going by {evidence or 'convention alone'}."
        if not found.is_sure:
            doubt = (
                f"The evidence for its facing is weak: {way} is a guess, "
                f"from {evidence or 'convention alone'}."
            )
            notes.warn("facing-unsure", doubt, "facing")
    notes.decide("facing", text, "facing", degrees)


def _describe(degrees: float) -> str:
    return _AXES.get(degrees, f"{degrees:g}° from +Z toward +X")
