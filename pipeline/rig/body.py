"""A model seen as bones and the vertices that they move: what the other rig modules measure and move."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Floats, Model, Node
from pipeline.gltf.pose import Pose, parents_first, rest_pose, world_matrices
from pipeline.gltf.surface import Surface, surface_of
from pipeline.gltf.transforms import decompose, length, matrix_inverse, transform


@dataclass(frozen=True, eq=False)
class Body:
    surface: Surface
    outline: Surface
    """The surface's outermost vertices, cheap to pose in many frames."""
    neutral: Pose
    """One frame in which the character simply stands: its rest pose, unless the clips show that to be
    wrong.
    """

    @property
    def model(self) -> Model:
        return self.surface.model

    @cached_property
    def world(self) -> Floats:
        """Each node's matrix in the neutral pose."""
        return np.asarray(world_matrices(self.model, self.neutral)[0])

    @property
    def joints(self) -> Floats:
        return self.world[:, :3, 3]

    @cached_property
    def points(self) -> Floats:
        """The outline in the neutral pose."""
        return np.asarray(self.outline.posed(self.neutral)[0])

    @cached_property
    def size(self) -> float:
        """The yardstick of every threshold: the height, or a third of the length for something flat."""
        reach = float(length(self.points - self.points.mean(axis=0)).max())
        return max(float(np.ptp(self.points[:, 1])), 2 * reach / 3) or 1.0

    @cached_property
    def bones(self) -> list[int]:
        """The nodes that own vertices."""
        return sorted(set(self.outline.owners.tolist()))

    @cached_property
    def middles(self) -> Floats:
        """By node, the middle of its own vertices; its joint where it has none."""
        middles = self.joints.copy()
        for bone in self.bones:
            middles[bone] = self.vertices_of([bone]).mean(axis=0)
        return middles

    @cached_property
    def tips(self) -> Floats:
        """By node, its vertex farthest from the joint."""
        tips = self.joints.copy()
        for bone in self.bones:
            own = self.vertices_of([bone])
            reach = length(own - self.joints[bone])
            tips[bone] = own[reach >= 0.97 * reach.max()].mean(axis=0)
        return tips

    @cached_property
    def masses(self) -> Floats:
        """By node, its share of the body, judged by size: a detailed face has many vertices and little
        mass.
        """
        masses = np.zeros(len(self.model.nodes))
        for bone in self.bones:
            masses[bone] = np.square(self.vertices_of([bone]) - self.middles[bone]).sum(axis=1).mean() + 1e-30
        return np.asarray(masses / masses.sum())

    @cached_property
    def moving_nodes(self) -> set[int]:
        """The nodes whose movement shows: bones and their ancestors."""
        moving = self.surface.binding_nodes[np.unique(self.surface.bindings)]
        return {node for bone in set(moving.tolist()) for node in self.ancestry(bone)}

    @cached_property
    def children(self) -> dict[int | None, list[int]]:
        """The live ones; under None, the tops of the scene."""
        children: dict[int | None, list[int]] = {node: [] for node in (None, *range(len(self.model.nodes)))}
        for node in sorted(self.moving_nodes):
            children[self.model.nodes[node].parent].append(node)
        return children

    @cached_property
    def order(self) -> list[int]:
        return parents_first(self.model)

    @cached_property
    def roots(self) -> list[int]:
        """The deepest nodes that together carry the whole body. Travel is taken out of these."""
        bones = set(self.bones)
        roots = self.children[None]
        while len(roots) == 1 and roots[0] not in bones and len(self.children[roots[0]]) == 1:
            roots = self.children[roots[0]]
        return roots

    def ancestry(self, node: int) -> list[int]:
        """The node, then its ancestors."""
        line = [node]
        while (parent := self.model.nodes[line[-1]].parent) is not None:
            line.append(parent)
        return line

    def common_ancestor(self, *nodes: int) -> int | None:
        others = [set(self.ancestry(node)) for node in nodes[1:]]
        return next((node for node in self.ancestry(nodes[0]) if all(node in line for line in others)), None)

    def subtree(self, node: int) -> list[int]:
        found = [node]
        for member in found:
            found.extend(self.children[member])
        return found

    def vertices_of(self, nodes: list[int]) -> Floats:
        """The outline's points that these nodes own."""
        wanted = np.zeros(len(self.model.nodes), dtype=bool)
        wanted[nodes] = True
        return np.asarray(self.points[wanted[self.outline.owners]])

    def follow_bones(self, world: Floats, nodes: list[int], points: Floats) -> Floats:
        """Where neutral `points`, one a node, are in each frame of `world`."""
        return transform(world[:, nodes], transform(matrix_inverse(self.world[nodes]), points))

    def label(self, node: int) -> str:
        """The node's name where no other has it, else its index."""
        name = self.model.nodes[node].name
        first = next(index for index, other in enumerate(self.model.nodes) if other.name == name)
        return name if name and first == node else f"#{node}"

    def with_model(self, model: Model, neutral: Pose) -> "Body":
        return Body(replace(self.surface, model=model), replace(self.outline, model=model), neutral)

    def within(self, matrix: Floats) -> "Body":
        """The same body under one more node."""
        model = wrap(self.model, matrix)
        return self.with_model(model, extend(self.neutral, model))


def body_of(model: Model) -> Body:
    surface = surface_of(model)
    # A blob's few round parts tilt far, and a coarse outline would let it sink into the ground.
    is_round = model.stated_plan == "blob" or np.count_nonzero(np.bincount(surface.owners)) <= 3
    outline = surface.outermost(400) if is_round else surface.outermost()
    return Body(surface, surface.subset(outline), rest_pose(model))


def wrap(model: Model, matrix: Floats) -> Model:
    """Puts the scene under a new last node. Indices stay as they are."""
    top = len(model.nodes)
    parents = {node.parent for node in model.nodes}
    nodes = [
        # A skinned mesh ignores its own transform, and the validator wants it at the top.
        node
        if node.parent is not None or (node.skin is not None and index not in parents)
        else replace(node, parent=top)
        for index, node in enumerate(model.nodes)
    ]
    translation, rotation, scale = decompose(matrix)
    return replace(model, nodes=(*nodes, Node(translation=translation, rotation=rotation, scale=scale)))


def extend(pose: Pose, model: Model) -> Pose:
    """The pose, with the nodes that the model has gained since at rest."""
    full, known = rest_pose(model, len(pose)), pose.translation.shape[1]
    full.translation[:, :known] = pose.translation
    full.rotation[:, :known] = pose.rotation
    full.scale[:, :known] = pose.scale
    return replace(full, weights=pose.weights)


def set_world(pose: Pose, node: int, world: Floats, parent_world: Floats | None) -> None:
    """Writes the local transform that puts a node at `world` in each frame."""
    local = world if parent_world is None else matrix_inverse(parent_world) @ world
    pose.translation[:, node], pose.rotation[:, node], pose.scale[:, node] = decompose(local)


def moved(body: Body, pose: Pose, matrices: Floats) -> Pose:
    """The whole body moved in world space, by one matrix or one a frame.

    What the nodes above the roots did goes into the roots too, so that no cross-fade swings the body
    around a distant parent.
    """
    world = world_matrices(body.model, pose)
    result = pose.map(np.copy)
    for root in body.roots:
        above = body.ancestry(root)[1:]
        for part in ("translation", "rotation", "scale"):
            getattr(result, part)[:, above] = getattr(body.neutral, part)[:, above]
        set_world(result, root, matrices @ world[:, root], body.world[above[0]] if above else None)
    return result
