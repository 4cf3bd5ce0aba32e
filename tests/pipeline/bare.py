"""What the tests of the rigger share."""

import numpy as np

from pipeline.rig.auto.rig import geometry_of

MIXAMO = {
    "Hips": None,
    "Spine": "Hips",
    "Spine1": "Spine",
    "Spine2": "Spine1",
    "Neck": "Spine2",
    "Head": "Neck",
}
for side in ("Left", "Right"):
    for top, names in (("Spine2", "Shoulder Arm ForeArm Hand"), ("Hips", "UpLeg Leg Foot ToeBase")):
        chain = [side + name for name in names.split()]
        MIXAMO |= dict(zip(chain, [top, *chain], strict=False))


def joints_of(rig):
    return {bone.name: bone.joint for bone in rig.bones}


def share(rig, *names):
    """By vertex, how much of it follows these bones."""
    wanted = np.array([bone.name in names for bone in rig.bones])
    return (rig.weights * wanted[rig.joints]).sum(axis=1) / 255


def points_of(model):
    return geometry_of(model)[0]


def inside(parts, point):
    """Whether a point is in one of the capsules that a generated body is made of."""
    along = np.linspace(0, 1, 60)[:, None]
    for start, end, first, last, scale in parts:
        offsets = (point - np.array(start) - along * np.subtract(end, start)) / scale
        if (np.linalg.norm(offsets, axis=1) <= first + along[:, 0] * (last - first)).any():
            return True
    return False
