"""Throws the whole body into a blow that would not reach far enough to be seen."""

from dataclasses import replace

from pipeline.rig.blows import with_lunge
from pipeline.rig.clip_faults import reach_of
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.room import Room
from pipeline.support.findings import Notes


def lengthen_blows(rigged: RiggedModel, room: Room | None, notes: Notes) -> RiggedModel:
    """A stated clip stays as it is, and so does a humanoid's own."""
    skeleton, ready = rigged.skeleton, dict(rigged.ready)
    for role, clip in rigged.ready.items():
        pick = rigged.picks.get(role)
        if role.kind != "blow" or (pick and (pick.is_stated or skeleton.is_humanoid)):
            continue
        wanted, reached = (
            rigged.wanted_reach(room),
            reach_of(skeleton, rigged.points([clip.sampled]), rigged.stance).max(),
        )
        # A swinging arm reads from further off than a body that leans, and a squash adds its own reach.
        enough = 0.72 if skeleton.is_humanoid else 0.95 if clip.sampled.squash is None else 0
        if reached < enough * wanted:
            ready[role] = replace(
                clip, sampled=with_lunge(skeleton.body, clip.sampled, float(rigged.bounds[1][2]), wanted)
            )
            notes.decide("lunge", f"It lunges in its {role.name}, so that the blow reads from afar.")
    return replace(rigged, ready=ready)
