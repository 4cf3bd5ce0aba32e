"""The order of the steps, from a bare mesh to its rig."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from pipeline.gltf.model import Floats, Model
from pipeline.gltf.transforms import length, transform
from pipeline.rig.auto.body_triangles import body_triangles
from pipeline.rig.auto.bones import mapped, with_joints
from pipeline.rig.auto.bound_arms import bound_arms
from pipeline.rig.auto.doubts import doubts_about
from pipeline.rig.auto.place import place_bones
from pipeline.rig.auto.rig import Rig, geometry_of
from pipeline.rig.auto.skin import skin
from pipeline.rig.auto.solid import solid_of
from pipeline.rig.auto.stance import find_stance
from pipeline.rig.plans import Plan


def make_rig(
    model: Model, plan: Plan | None = None, facing: float | None = None, up: Floats | None = None
) -> Rig:
    """The model's meshes must be in world space. None leaves a choice to the mesh's shape."""
    points, triangles = geometry_of(model)
    shaping = body_triangles(model.name, points, triangles)
    stance = find_stance(points[triangles[shaping]], plan, facing, up, model.name)
    solid, plan = stance.anatomy.solid, plan or stance.anatomy.plan
    plinth = np.zeros(len(triangles), bool)
    plinth[shaping] = stance.plinth
    bones = place_bones(stance.anatomy, plan)
    body = triangles[shaping & ~plinth]
    joints, weights = skin(solid, bones, points, body)
    if plan == "biped" and (
        bound := bound_arms(bones, transform(solid.from_mesh, points), body, joints, weights)
    ):
        bones = [replace(bone, carries=bone.carries and bone.name not in bound) for bone in bones]
        joints, weights = skin(solid, bones, points, body)
    frame = solid.from_mesh.copy()
    frame[:3] /= length(frame[0, :3])
    placed = tuple(mapped(bones, solid.to_mesh))
    return Rig(plan, frame, placed, joints, weights, plinth, doubts_about(stance, plan, bones))


def reweighted(model: Model, rig: Rig, moved: Mapping[str, Sequence[float]]) -> Rig:
    """With the weights that its bones would have if these joints were moved."""
    points, triangles = geometry_of(model)
    triangles = triangles[body_triangles(model.name, points, triangles) & ~rig.plinth]
    solid, bones = solid_of(points[triangles], rig.frame), with_joints(rig.bones, moved)
    joints, weights = skin(solid, mapped(bones, partial(transform, solid.from_mesh)), points, triangles)
    return replace(rig, joints=joints, weights=weights)
