"""Bakes a model's resting pose into plain meshes, for the static fallback and for pictures."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Mesh, Model, Node, Primitive
from pipeline.gltf.morphs import morphed
from pipeline.gltf.pose import Pose, rest_pose, world_matrices
from pipeline.gltf.transforms import unit
from pipeline.rig.roles import GRIP


def bake_static_mesh(model: Model, pose: Pose | None = None) -> Model:
    """One mesh in world space, and the place where a car is held. Without a pose: at rest."""
    world = world_matrices(model, rest_pose(model) if pose is None else pose)[0]
    parts = [part for mesh in bake_each_mesh(model, pose).meshes for part in mesh.primitives]
    grips = [
        Node(GRIP, translation=world[index, :3, 3])
        for index, node in enumerate(model.nodes)
        if node.name == GRIP
    ]
    nodes = (Node(mesh=0), *grips)
    return replace(model, nodes=nodes, meshes=(Mesh("", tuple(parts)),), skins=(), clips=(), humanoid={})


def bake_each_mesh(model: Model, pose: Pose | None = None) -> Model:
    """Each in world space, under its own name, with nothing to move it."""
    world = world_matrices(model, rest_pose(model) if pose is None else pose)[0]
    weights = {} if pose is None else {node: values[0] for node, values in pose.weights.items()}
    meshes = tuple(
        Mesh(
            node.name or model.meshes[node.mesh].name,
            tuple(
                _posed(morphed(part, weights.get(index, node.weights)), _matrices(model, index, part, world))
                for part in model.meshes[node.mesh].primitives
            ),
        )
        for index, node in enumerate(model.nodes)
        if node.mesh is not None
    )
    nodes = tuple(Node(mesh.name, mesh=index) for index, mesh in enumerate(meshes))
    return replace(model, nodes=nodes, meshes=meshes, skins=(), clips=(), humanoid={})


def _matrices(model: Model, index: int, part: Primitive, world: Floats) -> Floats:
    """One for each vertex."""
    skin = model.nodes[index].skin
    if skin is None:
        return np.broadcast_to(world[index], (len(part.attributes["POSITION"]), 4, 4))
    joints = world[list(model.skins[skin].joints)] @ model.skins[skin].inverse_binds
    return np.asarray(
        np.einsum("vj,vjab->vab", part.attributes["WEIGHTS_0"], joints[part.attributes["JOINTS_0"]])
    )


def _posed(part: Primitive, matrices: Floats) -> Primitive:
    linear = matrices[:, :3, :3]
    attributes = {
        name: values for name, values in part.attributes.items() if name not in ("JOINTS_0", "WEIGHTS_0")
    }
    attributes["POSITION"] = np.einsum("vab,vb->va", linear, attributes["POSITION"]) + matrices[:, :3, 3]
    handedness = -1 if np.linalg.det(linear).mean() < 0 else 1
    if "NORMAL" in attributes:
        cofactors = np.cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]]) * handedness
        cofactors = cofactors / (np.abs(cofactors).max() or 1)
        attributes["NORMAL"] = unit(np.einsum("vab,vb->va", cofactors, attributes["NORMAL"]))
    return Primitive(attributes, part.triangles[:, ::handedness], part.material)
