"""The skeleton of a biped that faces +Z, with Mixamo's names and hierarchy."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import X, Y, Z, length
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.appendages import jaw_bones, tail_bones, wing_bones
from pipeline.rig.auto.biped_arms import arm_joints, arm_lines
from pipeline.rig.auto.biped_legs import leg_joints
from pipeline.rig.auto.bones import Bone, chain, numbered
from pipeline.rig.auto.limb_joints import inside, paired
from pipeline.rig.auto.line import Line, line_through
from pipeline.rig.auto.solid import Solid, route


def biped_bones(anatomy: Anatomy) -> list[Bone]:
    solid = anatomy.solid
    lines = arm_lines(anatomy)
    arms = [arm_joints(solid, side, line) for side, line in zip((1, -1), lines, strict=True)]
    shoulders = (arms[0][0] + arms[1][0]) / 2
    legs = leg_joints(anatomy, float(shoulders[1]))
    thighs = (legs[0][0] + legs[1][0]) / 2
    pelvis = inside(solid, thighs + Y * 0.07 * (shoulders[1] - thighs[1]))
    steps = solid.routes_to(int(solid.nearest(pelvis)))
    line = line_through(solid, route(steps, _crown(anatomy)))
    chest = float(np.clip(line.nearest(shoulders), 0.25 * line.length, 0.85 * line.length))
    neck, head = _neck_and_head(line, chest)
    joints = line.at([0, *np.array([0.22, 0.47, 0.72]) * chest, neck, head, line.length])
    joints[0] = pelvis
    centred = joints * (1 - X)
    joints = np.where(
        ((np.abs(joints[:, 0]) < 0.03 * solid.size) & solid.holds(centred))[:, None], centred, joints
    )
    trunk = chain(["Hips", *numbered("Spine", 3), "Neck", "Head"], None, joints)

    collar = line.at(chest) * (1 - X) + X * joints[3, 0]
    left, right = (np.vstack([collar + 0.3 * (arm[0] - collar), arm]) for arm in arms)
    arm_bones = paired(solid, ["Shoulder", "Arm", "ForeArm", "Hand"], "Spine2", left, right)
    missing = [side for side, arm in zip(("Left", "Right"), lines, strict=True) if arm is None]
    tail = _tail(anatomy, steps, trunk[0])
    return [
        *trunk,
        *jaw_bones(solid, trunk[-1], has_snout=_has_snout(trunk[-1])),
        *(replace(bone, carries=not bone.name.startswith(tuple(missing))) for bone in arm_bones),
        *paired(solid, ["UpLeg", "Leg", "Foot", "ToeBase"], "Hips", *legs),
        *(tail_bones(solid, tail) if tail else []),
        *(wing_bones(solid, anatomy.wings, trunk[1:4]) if anatomy.wings else []),
    ]


def _crown(anatomy: Anatomy) -> int:
    solid = anatomy.solid
    cells = np.setdiff1d(anatomy.trunk_cells, np.concatenate([[], *(a.flesh for a in anatomy.arms if a)]))
    cells = cells if len(cells) else anatomy.trunk_cells
    x, y, z = solid.points[cells].T
    # The more it stoops, the further forward its head points.
    stoop = np.clip(2 * (z[y > 0.85 * y.max()].mean() - anatomy.centre[2]) / solid.height, 0, 1.5)
    return int(cells[np.argmax(y + stoop * z - 1.5 * np.abs(x) + 0.9 * solid.depth[cells].clip(0, 3))])


def _neck_and_head(line: Line, chest: float) -> tuple[float, float]:
    """The head starts just past the narrowest place between the shoulders and the skull."""
    above = line.between(chest)
    waist = np.maximum.accumulate(above.depth[::-1])[::-1] - above.depth
    waist[above.along > 0.6 * above.length] = 0
    usual = 0.36 * above.length
    head = above.along[waist.argmax()] + 0.06 * above.length if waist.max() > 0.9 else usual
    head = float(np.clip(head, 0.12 * above.length, 0.55 * above.length))
    return chest + 0.45 * head, chest + head


def _has_snout(head: Bone) -> bool:
    _, rise, run = head.end - head.joint
    return bool(run > 1.2 * rise)


def _tail(anatomy: Anatomy, steps: Indices, hips: Bone) -> Line | None:
    """The furthest end that leaves the pelvis backward and is round, as no cape is."""
    solid = anatomy.solid
    limbs = [limb for pair in (*anatomy.legs[:1], anatomy.arms, anatomy.wings or ()) for limb in pair if limb]
    free = np.ones(len(solid), bool)
    for limb in limbs:
        free[limb.flesh] = False
    for end in anatomy.ends.all:
        line = line_through(solid, route(steps, int(end.cells[-1])))
        outside = line.between(0.8 * float(solid.depth[solid.nearest(hips.joint)]))
        start = outside.at(min(0.12 * solid.size, outside.length)) - hips.joint
        is_behind = -start[2] > max(1.4 * abs(start[0]), 0.9 * start[1], -0.6 * start[1])
        is_long = outside.length > max(0.14 * solid.size, 3 * float(np.median(outside.depth)))
        if free[end.cells[-1]] and is_behind and is_long and _is_round(solid, outside):
            return outside
    return None


def _is_round(solid: Solid, line: Line) -> bool:
    middles = line.at_share([0.35, 0.5, 0.65])
    reach = 2.5 * solid.depth[solid.nearest(middles)] + 2
    along = line.at_share([0.4, 0.55, 0.7]) - middles
    across = np.cross(along, Y + 0.3 * Z)
    across *= (reach / length(across).clip(1e-6))[:, None]
    return bool(solid.holds([middles + across, middles - across]).mean() < 0.4)
