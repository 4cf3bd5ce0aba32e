"""A bare mesh's rig as plain data, and putting it on the mesh. This needs no scipy."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats, Mesh, Model, Node, Primitive, Skin
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import rigid
from pipeline.rig.auto.bones import Bone
from pipeline.rig.plans import Plan
from pipeline.support.findings import Finding


@dataclass(frozen=True, eq=False)
class Rig:
    """In the mesh's own space."""

    plan: Plan
    frame: Floats
    """The matrix to a space where the body faces +Z, is mirrored in x = 0 and stands along +Y."""
    bones: tuple[Bone, ...]
    """Parents come first."""
    joints: NDArray[np.uint8]
    weights: NDArray[np.uint8]
    """Four of each for a vertex. The weights are shares of 255."""
    plinth: NDArray[np.bool_]
    """By triangle."""
    doubts: tuple[Finding, ...] = ()

    @property
    def standing_up(self) -> Floats:
        return standing_up(self.frame[1, :3])

    @property
    def facing(self) -> float:
        """Degrees about Y from +Z toward +X, once it is stood up."""
        x, _, z = self.standing_up[:3, :3] @ self.frame[2, :3]
        return round(float(np.degrees(np.arctan2(x, z))), 1) % 360


def standing_up(up: Floats) -> Floats:
    """The turn about X that brings `up` to +Y, as a matrix."""
    _, cos, sin = np.rint(up)
    return np.array([[1, 0, 0, 0], [0, cos, sin, 0], [0, -sin, cos, 0], [0, 0, 0, 1]], float)


def geometry_of(model: Model) -> tuple[Floats, Indices]:
    """The vertices and triangles of all its meshes, which must be in world space."""
    parts = [part for mesh in model.meshes for part in mesh.primitives]
    starts = np.cumsum([0, *(len(part.attributes["POSITION"]) for part in parts)])
    points = np.concatenate([np.zeros((0, 3)), *(part.attributes["POSITION"] for part in parts)])
    triangles = (part.triangles.astype(np.intp) + start for part, start in zip(parts, starts, strict=False))
    return points, np.concatenate([np.zeros((0, 3), np.intp), *triangles])


def with_rig(model: Model, rig: Rig) -> tuple[Model, Mesh | None]:
    """The skinned model, whose first nodes are the bones; and its plinth, which is no part of it."""
    names = [bone.name for bone in rig.bones]
    joints = np.array([bone.joint for bone in rig.bones])
    parents = [None if bone.parent is None else names.index(bone.parent) for bone in rig.bones]
    nodes = [
        Node(name, parent, joint - (0 if parent is None else joints[parent]))
        for name, parent, joint in zip(names, parents, joints, strict=True)
    ]
    meshes, plinth, vertex, triangle = list[Mesh](), [], 0, 0
    for mesh in model.meshes:
        parts = []
        for part in mesh.primitives:
            own = slice(vertex, vertex := vertex + len(part.attributes["POSITION"]))
            is_plinth = rig.plinth[triangle : (triangle := triangle + len(part.triangles))]
            bound = {
                "JOINTS_0": rig.joints[own].astype(np.uint16),
                "WEIGHTS_0": rig.weights[own] / np.float32(255),
            }
            parts += _only(replace(part, attributes=part.attributes | bound), ~is_plinth)
            plinth += _only(part, is_plinth)
        if parts:
            # Engines bind clips by name, so a mesh called Head must not be taken for the bone.
            nodes.append(
                Node(f"{mesh.name}Mesh" if mesh.name in names else mesh.name, mesh=len(meshes), skin=0)
            )
            meshes.append(Mesh(mesh.name, tuple(parts)))
    skin = Skin(tuple(range(len(names))), rigid(translation=-joints))
    skinned = replace(
        model,
        nodes=tuple(nodes),
        meshes=tuple(meshes),
        skins=(skin,),
        stated_facing=rig.facing,
        stated_plan=rig.plan,
    )
    return skinned, Mesh("Plinth", tuple(plinth)) if plinth else None


def _only(part: Primitive, wanted: NDArray[np.bool_]) -> list[Primitive]:
    if wanted.all() or not wanted.any():
        return [part] if wanted.any() else []
    used, triangles = np.unique(part.triangles[wanted], return_inverse=True)
    attributes = {name: values[used] for name, values in part.attributes.items()}
    return [Primitive(attributes, triangles.reshape(-1, 3).astype(np.uint32), part.material)]
