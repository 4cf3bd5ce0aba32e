"""Telling a humanoid, which the mannequin's clips can move, from a creature."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.transforms import Y, length, unit
from pipeline.rig.anatomy import Anatomy, Chain, Hinge, marker
from pipeline.rig.body import Body
from pipeline.rig.bone_tree import BoneTree
from pipeline.rig.branches import Branch, Frame
from pipeline.rig.find_anatomy import find_anatomy
from pipeline.rig.limbs import Limb, Pair
from pipeline.rig.names import words
from pipeline.rig.plans import PLANS, Plan
from pipeline.rig.poser import Poser
from pipeline.rig.skeleton import Skeleton, identify_limbs

_FINGERS = {"finger", "thumb", "index", "middle", "ring", "pinky"}
_FUSED = 0.15
"""The share of the surface that tears."""


def identify_skeleton(body: Body, plan: Plan | None = None, facing: float | None = None) -> Skeleton:
    """`plan` and `facing` are what the artist has stated."""
    plan = plan or next((each for each in PLANS if each == body.model.stated_plan), None)
    by_limbs = identify_limbs(body)
    is_fused = by_limbs.is_humanoid and plan in (None, "winged") and _has_fused_arms(by_limbs)
    is_person = not (is_fused or _is_on_all_fours(by_limbs) or _has_wings_for_arms(by_limbs))
    # A dinosaur may have a person's bones, and needs a creature's posing all the same.
    is_long = by_limbs.is_humanoid and _has_long_tail(by_limbs)
    if by_limbs.is_humanoid and not is_long and (plan == "biped" or (plan is None and is_person)):
        return by_limbs
    return _creature(by_limbs, find_anatomy(body, plan, facing, is_fused))


def _creature(by_limbs: Skeleton, anatomy: Anatomy) -> Skeleton:
    body, left = by_limbs.body, np.cross(Y, anatomy.forward(by_limbs.body))

    def pairs(chains: tuple[Chain, ...]) -> tuple[Pair, ...]:
        middle = sum(float(chain.tip.at(body.world) @ left) / len(chains) for chain in chains)
        sides: tuple[list[Limb], list[Limb]] = [], []
        for chain in chains:
            upper, lower, end = (*(hinge.joint for hinge in chain.hinges), None, None)[:3]
            end = None if end is not None and set(words(body.model.nodes[end].name)) & _FINGERS else end
            sides[int(chain.tip.at(body.world) @ left < middle)].append(Limb(upper or 0, lower, end))
        return tuple(zip(*sides, strict=False))

    return replace(
        by_limbs,
        legs=pairs(anatomy.legs),
        arms=next(iter(pairs(anatomy.arms)), None),
        wings=next(iter(pairs(anatomy.wings)), None),
        head=anatomy.spine.tip.node if anatomy.spine else None,
        tail=tuple(hinge.joint for hinge in anatomy.tail.hinges) if anatomy.tail else (),
        anatomy=anatomy,
    )


def _is_on_all_fours(skeleton: Skeleton) -> bool:
    """Its head is further ahead of its hips than above them."""
    if not skeleton.is_humanoid or skeleton.head is None:
        return False
    offset = skeleton.body.middles[skeleton.head] - skeleton.root_of(skeleton.legs[0])
    return bool(length(offset[::2]) > 1.2 * offset[1])


def _has_long_tail(skeleton: Skeleton) -> bool:
    body, hips = skeleton.body, skeleton.root_of(skeleton.legs[0])
    in_limbs = {node for pair in skeleton.pairs for limb in pair for node in body.subtree(limb.upper)}
    others = body.vertices_of([bone for bone in body.bones if bone not in in_limbs]) - hips
    ahead = unit(np.cross(skeleton.across(skeleton.legs[0]), Y))
    return bool(np.abs(others @ ahead).max(initial=0) > 0.85 * np.ptp(body.points[:, 1]))


def _has_fused_arms(skeleton: Skeleton) -> bool:
    """Raising them would tear the body open, as when a bird or a barrel has been given a person's rig."""
    body, arms = skeleton.body, skeleton.arms
    assert arms is not None
    poser, across = Poser(body, body.neutral), unit(skeleton.across(arms))
    for limb, side in zip(arms, (1, -1), strict=True):
        hinge = Hinge(limb.upper, body.subtree(limb.upper))
        poser.aim(hinge, marker(body, *skeleton.extremity(limb)), side * across - 0.5 * Y)
    return skeleton.skin.torn(poser.pose()) > _FUSED


def _has_wings_for_arms(skeleton: Skeleton) -> bool:
    if not skeleton.is_humanoid or skeleton.arms is None:
        return False
    body = skeleton.body
    if min(skeleton.skin.share_of(body.subtree(limb.upper)) for limb in skeleton.arms) < 0.18:
        return False
    frame = Frame(skeleton.skin, BoneTree(body), unit(np.cross(skeleton.across(skeleton.arms), Y)))
    return all(Branch(frame, limb.upper).is_sheet for limb in skeleton.arms)
