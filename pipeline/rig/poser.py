"""Posing a body in world space, in many frames at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, world_matrices
from pipeline.gltf.transforms import (
    IDENTITY,
    about,
    decompose,
    dot,
    length,
    matrix_inverse,
    multiply,
    quaternion_inverse,
    rigid,
    slerp,
    unit,
)
from pipeline.rig.anatomy import Chain, Hinge, Marker
from pipeline.rig.body import Body


class Poser:
    """Angles, offsets and targets are one for all frames, or one a frame."""

    def __init__(self, body: Body, start: Pose) -> None:
        self.body, self._start = body, start
        self.world = np.array(world_matrices(body.model, start), float)
        self.everything = [node for root in body.roots for node in body.subtree(root)]

    def joint(self, hinge: Hinge) -> Floats:
        return self.world[:, hinge.joint, :3, 3].copy()

    def shift(self, offset: ArrayLike) -> None:
        self.world[..., :3, 3][:, self.everything] += np.reshape(offset, (-1, 1, 3))

    def turn(self, members: list[int], rotation: Floats, pivot: Floats) -> None:
        matrix = rigid(rotation, pivot) @ rigid(translation=-pivot)
        self.world[:, members] = np.reshape(matrix, (-1, 1, 4, 4)) @ self.world[:, members]

    def bend(self, hinge: Hinge, axis: Floats, radians: ArrayLike) -> None:
        self.turn(hinge.members, about(axis, radians), self.joint(hinge))

    def bend_each(self, hinges: Sequence[Hinge], axis: Floats, radians: Sequence[ArrayLike] | Floats) -> None:
        for hinge, angle in zip(hinges, radians, strict=True):
            self.bend(hinge, axis, angle)

    def aim(self, hinge: Hinge, tip: Marker, toward: Floats, amount: ArrayLike = 1.0) -> None:
        """Turns until the tip lies that way from the joint."""
        joint = self.joint(hinge)
        whole = _turn_between(tip.at(self.world) - joint, toward)
        self.turn(hinge.members, slerp(IDENTITY, whole, np.broadcast_to(amount, len(joint))), joint)

    def foot(self, leg: Chain) -> Floats:
        """The point that `plant` places: the ankle, or the tip of a leg that has none."""
        return leg.points(self.world)[:, min(2, len(leg.hinges))]

    def plant(self, leg: Chain, target: Floats, knee_way: Floats, foot_as: Floats | None = None) -> None:
        """Brings the foot as near to the target as it reaches, turned as in the matrices `foot_as`.

        A bent knee keeps its own way of bending, and a straight one takes `knee_way`.
        """
        hip = self.joint(leg.hinges[0])
        if len(leg.hinges) == 1:
            self.aim(leg.hinges[0], leg.tip, target - hip)
            return
        before = self.world.copy() if foot_as is None else foot_as
        knee, ankle = self.joint(leg.hinges[1]), self.foot(leg)
        upper, lower, line = length(knee - hip), length(ankle - knee), unit(target - hip)
        span = np.clip(length(target - hip), np.abs(upper - lower) * 1.02 + 1e-9, (upper + lower) * 0.999)
        along = (span**2 + upper**2 - lower**2) / (2 * span)
        way = _across(knee - hip, unit(ankle - hip)) + 0.06 * (upper + lower)[:, None] * knee_way
        wanted = (
            line * along[:, None] + unit(_across(way, line)) * np.sqrt((upper**2 - along**2).clip(0))[:, None]
        )
        self.turn(leg.hinges[0].members, _turn_between(knee - hip, wanted), hip)
        knee = self.joint(leg.hinges[1])
        self.turn(
            leg.hinges[1].members,
            _turn_between(self.foot(leg) - knee, hip + line * span[:, None] - knee),
            knee,
        )
        if len(leg.hinges) > 2:
            was, now = (decompose(world[:, leg.hinges[2].joint])[1] for world in (before, self.world))
            self.turn(leg.hinges[2].members, multiply(was, quaternion_inverse(now)), self.foot(leg))

    def points(self) -> Floats:
        """The outline, as (frames, vertices, 3)."""
        return self.body.outline.posed(self.pose())

    def pose(self) -> Pose:
        pose, nodes = self._start.map(lambda values: np.array(values, float)), self.everything
        parents = [self.body.model.nodes[node].parent for node in nodes]
        with_top = np.concatenate([self.world, np.broadcast_to(np.eye(4), (len(pose), 1, 4, 4))], axis=1)
        above = with_top[:, [-1 if parent is None else parent for parent in parents]]
        # A part that is scaled to nothing has no transform to read, and keeps the one that it had.
        shows = np.abs(np.linalg.det(self.world[:, nodes])) > 1e-30
        local = matrix_inverse(np.where(shows[..., None, None], above, np.eye(4))) @ self.world[:, nodes]
        local[..., :3, :3] /= np.where(shows[..., None], pose.scale[:, nodes], 1)[..., None, :]
        translation, rotation, _ = decompose(local)
        pose.translation[:, nodes] = np.where(shows[..., None], translation, pose.translation[:, nodes])
        pose.rotation[:, nodes] = np.where(shows[..., None], rotation, pose.rotation[:, nodes])
        return pose


def _turn_between(start: Floats, end: Floats) -> Floats:
    start, end = np.broadcast_arrays(unit(start), unit(end))
    return unit(np.concatenate([np.cross(start, end), 1 + 1e-9 + dot(start, end)[..., None]], axis=-1))


def _across(vectors: Floats, line: Floats) -> Floats:
    return np.asarray(vectors - line * dot(vectors, line)[..., None])
