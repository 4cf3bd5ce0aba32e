"""Chooses a clip for each role."""

from collections.abc import Mapping
from dataclasses import replace

from pipeline.rig.clip_picker import ClipPicker
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import REACTIONS, SUPPLIED, ClipRole


def pick_clips(rigged: RiggedModel, stated: Mapping[ClipRole, str | None]) -> RiggedModel:
    """`stated` has every role, with its selector or None. A role that gets no pick is to be supplied."""
    picker = ClipPicker(rigged.skeleton)
    wanted = [role for role, text in stated.items() if (text or "").strip().casefold() != SUPPLIED]
    picks = {role: picker.stated(role, text) for role in wanted if (text := stated[role])}
    # A gait is the easiest motion to be sure of, and a blow the hardest.
    wanted.sort(key=lambda role: ("run", "idle", "blow", *REACTIONS).index(role.kind))
    for choose in picker.methods:
        for role in wanted:
            if role not in picks and (pick := choose(role, {pick.index for pick in picks.values()})):
                picks[role] = pick
    return replace(rigged, roles=tuple(stated), picks=picks, picker=picker)
