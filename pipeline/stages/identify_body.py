"""Finds the body plan, and the parts that belong to it."""

from dataclasses import replace

from pipeline.rig.identify import identify_skeleton
from pipeline.rig.plans import Plan
from pipeline.rig.rigged_model import RiggedModel
from pipeline.support.findings import Notes

_LEAST_LEGS = {"biped": 2, "quadruped": 3, "many-legged": 3}


def identify_body(rigged: RiggedModel, plan: Plan | None, facing: float | None, notes: Notes) -> RiggedModel:
    skeleton = identify_skeleton(rigged.skeleton.body, plan, facing)
    notes.decide("skeleton", f"It is {skeleton.describe()}.", "plan", skeleton.plan)
    if plan and skeleton.anatomy and len(skeleton.anatomy.legs) < _LEAST_LEGS.get(plan, 0):
        notes.warn("plan-unfit", f"It is stated to be {plan}, but its rig has not the legs for that.", "plan")
    return replace(rigged, skeleton=skeleton)
