"""The bones of a tail, of wings and of a jaw, which any plan may have."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Y, length
from pipeline.rig.auto.bones import Bone, chain, numbered
from pipeline.rig.auto.limb_joints import inside, paired
from pipeline.rig.auto.limbs import Pair
from pipeline.rig.auto.line import Line
from pipeline.rig.auto.solid import Solid


def tail_bones(solid: Solid, line: Line, least: int = 1) -> list[Bone]:
    """`line` runs from the base to the tip. A long tail gets enough bones to curl."""
    count = int(np.clip(round(15 * line.length / solid.size), least, 8))
    return chain(numbered("Tail", count), "Hips", line.at_share(np.linspace(0, 1, count + 1)))


def wing_bones(solid: Solid, wings: Pair, trunk: list[Bone]) -> list[Bone]:
    left, right = (wing.line.at_share([0, 0.3, 0.62, 1]) for wing in wings)
    return paired(solid, numbered("Wing", 3), nearest_bone(trunk, left[0]), left, right)


def nearest_bone(bones: list[Bone], point: Floats) -> str:
    return min(bones, key=lambda bone: float(length((bone.joint + bone.end) / 2 - point))).name


def jaw_bones(solid: Solid, head: Bone, has_snout: bool) -> list[Bone]:
    """Under the gap of an open mouth, or else along the underside of a snout."""
    reach = float(length(head.end - head.joint))
    if (mouth := _open_mouth(solid, head, reach)) is not None:
        return [Bone("Jaw", head.name, *mouth)]
    if not has_snout:
        return []
    points = head.joint + np.outer([0.35, 0.85], head.end - head.joint)
    hinge, chin = inside(solid, points - np.outer(solid.depth[solid.nearest(points)], Y) * 0.65)
    return [Bone("Jaw", head.name, hinge, chin)]


def _open_mouth(solid: Solid, head: Bone, reach: float) -> tuple[Floats, Floats] | None:
    """The hinge and the chin, if air runs back between two parts of the head as seen from the side."""
    heights = head.joint[1] + np.arange(-int(0.6 * reach), int(reach) + 1)
    found = []
    for z in np.arange(head.joint[2] + 1.3 * reach, head.joint[2], -1.0):
        x = np.interp(z, [head.joint[2], max(head.end[2], head.joint[2] + 1)], [head.joint[0], head.end[0]])
        column = np.column_stack([np.full(len(heights), x), heights, np.full(len(heights), z)])
        edges = np.flatnonzero(np.diff(solid.holds(column), prepend=False, append=False)).reshape(-1, 2)
        # Flesh that runs on below the head is a chest, not a jaw.
        runs = [run for run in edges if run[0] > 0]
        if len(runs) >= 2:
            found.append(column[runs[0][0] : runs[0][1]].mean(axis=0))
        elif found:
            break
    if len(found) < max(3, 0.15 * reach):
        return None
    hinge = found[-1] + 0.4 * (head.joint - found[-1])
    return inside(solid, hinge), found[0]
