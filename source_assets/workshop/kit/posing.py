"""One pose of a skeleton. Every bone turns about the monster's own axes, whichever way it points."""

import math
from typing import Any

from mathutils import Matrix, Vector

from .skeleton import Skeleton
from .space import Point, axes, rotation


class Pose:
    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.changes = {name: Matrix.Identity(4) for name in skeleton}

    def turn(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        self.changes[bone] @= rotation(pitch, roll, yaw).to_4x4()

    def bend(self, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        """Shares a turn along the spine."""
        for bone in ("Waist", "Spine01", "Spine02"):
            self.turn(bone, pitch / 3, roll / 3, yaw / 3)

    def spin(self, bone: str, degrees: float) -> None:
        """Turns a bone about its own length."""
        along = Vector(self.skeleton[bone].tail - self.skeleton[bone].head)
        self.changes[bone] @= Matrix.Rotation(math.radians(degrees), 4, along)

    def shift(self, bone: str, offset: Point) -> None:
        self.changes[bone] = Matrix.Translation(offset) @ self.changes[bone]

    def stretch(self, bone: str, factors: Point) -> None:
        """Unequal factors suit only an upright bone: a glTF node cannot be sheared."""
        self.changes[bone] @= Matrix.Diagonal((*factors, 1))

    def aim(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        """Sets a bone's attitude to the ground, whatever its parents do."""
        self._orient(bone, rotation(pitch, roll, yaw))

    def reach(self, end: str, target: Point, joint_toward: Point) -> None:
        """Bends the two bones above a hand or a foot, to bring it as near to the target as they can."""
        lower = self.parent(end)
        upper = self.parent(lower)
        thigh, shin = (Vector(self.skeleton[b].tail - self.skeleton[b].head) for b in (upper, lower))
        way = Vector(target) - self.placement(upper).translation
        span = min(way.length, (thigh.length + shin.length) * 0.995)
        way.normalize()
        hinge = Vector(joint_toward).cross(way).normalized()
        along = (span**2 + thigh.length_squared - shin.length_squared) / (2 * span)
        knee = way * along + way.cross(hinge) * math.sqrt(max(thigh.length_squared - along**2, 0))
        rest_hinge = thigh.cross(shin)
        for bone, rest, posed in ((upper, thigh, knee), (lower, shin, way * span - knee)):
            self._orient(bone, Matrix(axes(posed, hinge).T @ axes(rest, rest_hinge)))

    def parent(self, bone: str) -> str:
        return self.skeleton[bone].parent or ""

    def placement(self, bone: str) -> Any:
        """Takes an offset from the bone's head at rest to where it is now."""
        head, parent = self.skeleton[bone].head, self.parent(bone)
        if not parent:
            return Matrix.Translation(head) @ self.changes[bone]
        offset = Matrix.Translation(head - self.skeleton[parent].head)
        return self.placement(parent) @ offset @ self.changes[bone]

    def _orient(self, bone: str, attitude: Any) -> None:
        inherited = self.placement(self.parent(bone)).to_quaternion().to_matrix()
        self.changes[bone] = (inherited.transposed() @ attitude).to_4x4()
