"""Cuts the chosen clips, and passes over any automatic choice that would look wrong."""

from dataclasses import replace

from pipeline.rig.clip_faults import fault_in
from pipeline.rig.clip_picker import Pick
from pipeline.rig.cutting import cut
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import SUPPLIED, ClipRole
from pipeline.rig.room import Room
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.selectors import title
from pipeline.rig.sizing import scales_of
from pipeline.support.findings import Notes

_MOST_TRIES = 4


def cut_clips(rigged: RiggedModel, room: Room | None, notes: Notes) -> RiggedModel:
    """Takes a model that faces +Z."""
    for role in rigged.roles:
        pick = rigged.picks.get(role)
        rigged = replace(rigged, picks={other: each for other, each in rigged.picks.items() if other != role})
        rigged = _with_first_sound(rigged, role, pick, room, notes)
    return rigged


def _with_first_sound(
    rigged: RiggedModel, role: ClipRole, pick: Pick | None, room: Room | None, notes: Notes
) -> RiggedModel:
    for _ in range(_MOST_TRIES):
        if pick is None or rigged.picker is None:
            break
        ready = cut(rigged.skeleton, role, pick, said := Notes())
        name = title(rigged.skeleton.body.model.clips[pick.index])
        fault = fault_in(rigged.skeleton, role.kind, ready.sampled, rigged.stance)
        if (
            fault is None
            and not pick.is_stated
            and room
            and _takes_too_much_room(rigged, role, ready.sampled, room)
        ):
            fault = "sweeps so wide that the body would have to be small"
        if fault is None or pick.is_stated:
            notes.played(pick.index)
            notes.section(said)
            if fault:
                notes.warn("clip-faulty", f"As the {role.name}, {name} {fault}.", role.name, SUPPLIED)
            return replace(rigged, picks=rigged.picks | {role: pick}, ready=rigged.ready | {role: ready})
        notes.warn(
            "clip-passed-over", f"As the {role.name}, {name} {fault}, so it was passed over.", role.name
        )
        rigged.picker.pass_over(pick, fault)
        pick = rigged.picker.next_best(role, {each.index for each in rigged.picks.values()})
    return rigged


def _takes_too_much_room(rigged: RiggedModel, role: ClipRole, clip: SampledClip, room: Room) -> bool:
    """A humanoid's arms can be drawn in instead."""
    if role.kind != "blow" or rigged.skeleton.is_humanoid:
        return False
    standing = rigged.skeleton.body.outline.posed(rigged.stance)
    without = scales_of(room, standing, rigged.height, room.reach)
    scale = scales_of(room, rigged.points([clip]), rigged.height).at_most
    return scale * rigged.height < room.lowest and scale < 0.93 * without.at_most
