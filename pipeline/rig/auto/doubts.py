"""What the artist should know of a rig that was made for them."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.solid import Solid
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
        text = "An arm is not clear of its body, so it moves with the body."
        yield Finding("arms-guessed", f"{text} A pose with the arms held away rigs better.")
    if _NEEDED.get(plan, "Hips") not in names:
        text = f"The limbs of a {plan} body were not all found on it, so it has fewer bones."
        yield Finding("limbs-missing", text, "plan", anatomy.plan)
    if stance.other_up is not None:
        text = "Its shape says little of which way is up, so it stands as files of its kind usually do."
        yield Finding("up-unsure", text, "up", "+y" if stance.other_up[1] else "+z")
    if (count := _figures(anatomy.solid)) > 1:
        text = f"It seems to be {count} figures side by side, and they are rigged as one."
        yield Finding("several-figures", text, advice="Export one of them alone.")
    if not stance.is_front_sure and plan != "blob":
        yield Finding(
            "facing-unsure", "Its shape says little of which way it faces, so that is a guess.", "facing"
        )


def _figures(solid: Solid) -> int:
    """How many large, tall masses stand apart when seen from above."""
    points = solid.points[solid.depth >= min(1, solid.depth.max())]
    places = tuple(np.rint(points[:, ::2] - points[:, ::2].min(axis=0)).astype(np.intp).T)
    covered = np.zeros([axis.max() + 1 for axis in places], bool)
    covered[places] = True
    masses = ndimage.label(ndimage.binary_dilation(covered), np.ones((3, 3)))[0][places]
    large = np.flatnonzero(np.bincount(masses) > 0.12 * len(points))
    return sum(bool(np.ptp(points[masses == mass, 1]) > 0.6 * solid.height) for mass in large)
