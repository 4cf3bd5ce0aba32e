"""What the artist should know of a rig that was made for them."""

from collections.abc import Iterator, Sequence

from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.stance import Stance
from pipeline.rig.plans import Plan
from pipeline.support.findings import SETTING, Finding

_NEEDED = {"quadruped": "LeftFrontUpLeg", "many-legged": "LeftUpLeg2", "winged": "LeftWing"}


def doubts_about(stance: Stance, plan: Plan, bones: Sequence[Bone]) -> tuple[Finding, ...]:
    return tuple(_doubts(stance, plan, bones))


def _doubts(stance: Stance, plan: Plan, bones: Sequence[Bone]) -> Iterator[Finding]:
    anatomy, names = stance.anatomy, [bone.name for bone in bones]
    if plan == anatomy.plan == "blob":
        text = "No limbs were found on it, so it is rigged as a blob, which bounces and squashes."
        yield Finding(
            "rigged-as-blob", text, "plan", advice=f"If it is something else, say so with {SETTING}."
        )
    if plan == "biped" and not anatomy.legs:
        yield Finding("legs-guessed", "Its legs could not be told apart, so their joints are a guess.")
    if not all(bone.carries for bone in bones):
        text = "An arm could not be told from its body, so it moves with the body."
        yield Finding("arms-guessed", f"{text} A pose with the arms held away rigs better.")
    if _NEEDED.get(plan, "Hips") not in names:
        text = f"The limbs of a {plan} body were not all found on it, so it has fewer bones."
        yield Finding("limbs-missing", text, "plan", anatomy.plan)
    if not stance.is_front_sure and plan != "blob":
        yield Finding(
            "facing-unsure", "Its shape says little of which way it faces, so that is a guess.", "facing"
        )
