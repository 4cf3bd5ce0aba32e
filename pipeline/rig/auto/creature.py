"""The skeletons of the plans whose trunk lies level, and of a blob. Each faces +Z."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import X, Y, Z, length
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.appendages import jaw_bones, nearest_bone, tail_bones, wing_bones
from pipeline.rig.auto.biped_arms import arm_joints
from pipeline.rig.auto.bones import Bone, chain, numbered
from pipeline.rig.auto.limb_joints import at_bends, bent, inside, paired
from pipeline.rig.auto.limbs import Limb, Pair, length_of, root_of
from pipeline.rig.auto.line import Line
from pipeline.rig.auto.solid import Solid


def blob_bones(solid: Solid) -> list[Bone]:
    levels = np.array([0.12, 0.4, 0.68, 0.97]) * solid.height
    layers = [
        np.argsort(np.abs(solid.points[:, 1] - level), kind="stable")[: len(solid) // 12 + 1]
        for level in levels
    ]
    joints = np.array([np.average(solid.points[cells], 0, solid.depth[cells] ** 2) for cells in layers])
    joints[:, 1] = levels
    return chain(["Hips", "Spine", "Head"], None, inside(solid, joints))


def legless_bones(anatomy: Anatomy, is_serpent: bool) -> list[Bone]:
    line = anatomy.longest_line if is_serpent else anatomy.spine
    line = line if line.tip[2] > line.points[0, 2] else line.reversed()
    head = np.clip(3.5 * line.between(0.8 * line.length).depth.max() / line.length, 0.07, 0.22)
    names = ["Hips", *numbered("Spine", 4 if is_serpent else 1), *numbered("Neck", 2 if is_serpent else 1)]
    trunk = chain([*names, "Head"], None, line.at_share([*np.linspace(0.5, 1 - head, len(names) + 1), 1]))
    tail = tail_bones(anatomy.solid, line.between(0.45 * line.length, 0), 8 if is_serpent else 4)
    return [*trunk, *jaw_bones(anatomy.solid, trunk[-1], has_snout=True), *tail]


def legged_bones(anatomy: Anatomy, legs: list[Pair], wings: Pair | None) -> list[Bone]:
    """`legs` come from the rear. There may be none, if it has wings."""
    solid, line = anatomy.solid, anatomy.spine
    places = [_place_on(line, pair) for pair in (*legs, *([wings] if wings else []))]
    hips, chest = min(places), max(places)
    if (lacking := 0.18 * min(line.length, solid.size) - (chest - hips)) > 0:
        hips, chest = hips - lacking / 2, chest + lacking / 2
    chest = float(np.clip(chest, 0.2 * line.length, 0.82 * line.length))
    hips = float(np.clip(hips, 0.05 * line.length, chest - 0.1 * line.length))
    neck, head = _neck_and_head(line, chest)
    necks = numbered("Neck", int(np.clip(round((head - neck) / (0.11 * solid.size)), 1, 4)))
    joints = [*np.linspace(hips, neck, 5)[:-1], *np.linspace(neck, head, len(necks) + 1), line.length]
    trunk = chain(["Hips", *numbered("Spine", 3), *necks, "Head"], None, line.at(joints))
    bones = [*trunk, *jaw_bones(solid, trunk[-1], has_snout=len(legs) < 3)]
    if (base := hips - 0.7 * line.depth_at(hips)) > 0.07 * solid.size:
        bones += tail_bones(solid, line.between(base, 0))
    if wings:
        bones += wing_bones(solid, wings, trunk[1:4])
    bones += _arm_bones(anatomy, trunk)
    for number, pair in enumerate(legs):
        is_fore = number == len(legs) - 1 > 0
        suffix = "" if is_fore or number == 0 else str(number + 1)
        names = [f"{'Front' * is_fore}{part}{suffix}" for part in ("UpLeg", "Leg", "Foot")]
        left, right = (_leg_joints(leg, line, is_fore, len(legs) > 2) for leg in pair)
        parent = "Hips" if number == 0 else nearest_bone(trunk[:4], root_of(pair))
        bones += paired(solid, names, parent, left, right)
    return bones


def stand_in_wings(anatomy: Anatomy) -> Pair | None:
    """For a body that is stated to be winged, whatever its limbs look like."""
    others = [pair for pair in anatomy.pairs if pair not in anatomy.legs[:2]]
    return anatomy.wings or max(others, key=length_of, default=None)


def _arm_bones(anatomy: Anatomy, trunk: list[Bone]) -> list[Bone]:
    """A centaur's arms, or a crab's claws. Horns and ears are too slight."""
    left, right = anatomy.arms
    if not (left and right and len(anatomy.legs) > 1) or max(left.flatness, right.flatness) > 2.5:
        return []
    if (
        min(left.bulk, right.bulk) < 0.7 * anatomy.legs[-1][0].bulk
        or length_of((left, right)) < 0.25 * anatomy.solid.size
    ):
        return []
    joints = (arm_joints(anatomy.solid, arm.side, arm.line) for arm in (left, right))
    return paired(anatomy.solid, ["Arm", "ForeArm", "Hand"], nearest_bone(trunk[:5], left.root), *joints)


def _place_on(spine: Line, pair: Pair) -> float:
    return float(np.mean([_place_beside(spine, limb.line.at_share(0.12)) for limb in pair]))


def _place_beside(spine: Line, point: Floats) -> float:
    """On the trunk proper: a tail may hang nearer."""
    is_thin = spine.depth < 0.4 * spine.depth.max()
    return float(spine.along[np.argmin(length(spine.points - point) + is_thin * spine.length)])


def _neck_and_head(line: Line, chest: float) -> tuple[float, float]:
    ahead = line.length - chest
    neck = chest + min(0.5 * line.depth_at(chest), 0.25 * ahead)
    skull = line.between(line.length - 0.5 * ahead).depth.max()
    return neck, line.length - float(np.clip(3.2 * skull, 0.25 * ahead, 0.62 * ahead))


def _leg_joints(leg: Limb, spine: Line, is_fore: bool, is_one_of_many: bool) -> Floats:
    if is_one_of_many or leg.steepness < 0.6:
        return bent(leg.solid, at_bends(leg.line, (0.38, 0.74), 0.12), Y)
    # The route into a leg cuts the corner, but the leg itself hangs from straight above.
    below = leg.line.at_share(0.15)
    above = spine.at(_place_beside(spine, below))
    top = inside(leg.solid, below + 0.7 * (above - below) * (1 - X))
    line = leg.line.between(0.15 * leg.line.length).starting_at(top)
    joints = at_bends(line, (0.4, 0.78), 0.1) if length(top - line.tip) else np.tile(top, (4, 1))
    return bent(leg.solid, joints, -Z if is_fore else Z)
