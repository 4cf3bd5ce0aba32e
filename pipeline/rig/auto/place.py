"""Gives a body the skeleton of its plan, or of the nearest plan that its limbs allow."""

from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.biped import biped_bones
from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.creature import blob_bones, legged_bones, legless_bones, stand_in_wings
from pipeline.rig.plans import Plan


def place_bones(anatomy: Anatomy, plan: Plan) -> list[Bone]:
    if plan == "biped":
        return biped_bones(anatomy)
    if plan == "blob":
        return blob_bones(anatomy.solid)
    wings = stand_in_wings(anatomy) if plan == "winged" else anatomy.wings
    legs = anatomy.legs if plan in ("winged", anatomy.plan) else anatomy.grounded
    if plan in ("serpent", "fish") or not (legs or wings):
        return legless_bones(anatomy, plan == "serpent")
    return legged_bones(anatomy, legs, wings)
