"""What grows from a creature's trunk, measured in the creature's own axes: left, up and forward."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Y, length
from pipeline.rig.anatomy import Chain, Hinge, marker
from pipeline.rig.bone_tree import BoneTree
from pipeline.rig.skin import Skin


@dataclass(frozen=True, eq=False)
class Frame:
    """Lengths are in body sizes, from the ground under the middle of the body."""

    skin: Skin
    tree: BoneTree
    forward: Floats

    def place(self, points: Floats) -> Floats:
        body = self.skin.body
        origin = self.skin.centre * [1, 0, 1] + Y * body.points[:, 1].min()
        return np.asarray(
            (points - origin) @ np.array([np.cross(Y, self.forward), Y, self.forward]).T / body.size
        )

    @cached_property
    def extent(self) -> Floats:
        """Width, height and length."""
        return np.asarray(np.ptp(self.place(self.skin.body.points), axis=0))

    @cached_property
    def joints(self) -> Floats:
        return self.place(self.skin.body.joints)

    def vertices_of(self, nodes: list[int]) -> Floats:
        return self.place(self.skin.body.vertices_of(nodes))


@dataclass(frozen=True, eq=False)
class Branch:
    frame: Frame
    root: int

    @cached_property
    def members(self) -> list[int]:
        return self.frame.tree.subtree(self.root)

    @cached_property
    def points(self) -> Floats:
        return self.frame.vertices_of(self.members)

    @cached_property
    def middle(self) -> Floats:
        return np.asarray((self.points.min(axis=0) + self.points.max(axis=0)) / 2)

    @cached_property
    def span(self) -> float:
        return float(length(np.ptp(self.points, axis=0)))

    @cached_property
    def words(self) -> set[str]:
        return {word for node in self.members for word in self.frame.tree.words(node)}

    @property
    def touches_ground(self) -> bool:
        return bool(self.points[:, 1].min() < 0.16 * self.frame.extent[1])

    @cached_property
    def is_sheet(self) -> bool:
        """Large, broad and thin, as a spread wing is."""
        if len(self.points) < 4 or self.frame.skin.share_of(self.members) < 0.08:
            return False
        thin, broad, long = np.sqrt(np.linalg.eigvalsh(np.cov(self.points.T)).clip(0))
        return bool(thin < 0.35 * broad and broad > 0.25 * long and np.ptp(self.points[:, 0]) > 0.25)

    def mirrors(self, other: "Branch") -> bool:
        apart = length(self.middle * [-1, 1, 1] - other.middle)
        return (
            other is not self and abs(self.middle[0]) > 0.02 and bool(apart < max(0.08, abs(self.middle[0])))
        )

    def chain(self, toward: Floats) -> Chain:
        """Every hinge from its root to the end that lies farthest that way."""
        tree, body = self.frame.tree, self.frame.skin.body
        rows = np.flatnonzero(np.isin(body.outline.owners, self.members))
        # Twist bones lie beside the limb's own, and are no end of it.
        is_twist = np.isin(
            body.outline.owners[rows], [node for node in self.members if "twist" in tree.words(node)]
        )
        farthest = rows[np.lexsort([-(self.points @ toward), is_twist])[: max(3, len(rows) // 25)]]
        end = int(np.bincount(body.outline.owners[farthest]).argmax())
        line = [
            node for node in tree.path(self.root, end) if node == self.root or "twist" not in tree.words(node)
        ]
        hinges = tuple(Hinge(node, tree.subtree(node)) for node in line)
        return Chain(hinges, marker(body, end, body.points[farthest].mean(axis=0)))

    def leg(self) -> Chain:
        whole = self.chain(np.array([np.sign(self.middle[0]) * 0.15, -1, 0]))
        points = self.frame.place(whole.points(self.frame.skin.body.world))
        count = len(whole.hinges)
        # A first bone that starts on the spine is a collar or a pelvis.
        is_inner = abs(points[0, 0]) < (0.35 if count > 3 else 0.15) * abs(points[-1, 0])
        hip = int(count > 2 and (is_inner or (count > 3 and self._starts_with_collar)))
        low = [n for n in range(hip + 2, count) if points[n, 1] < 0.3 * points[hip, 1]]
        ankle = low[0] if low else count
        between = range(hip + 1, ankle)
        knee = max(between, key=lambda n: length(points[[hip, ankle]] - points[n]).min(), default=count)
        return Chain(tuple(whole.hinges[n] for n in (hip, knee, ankle) if n < count), whole.tip)

    def arm(self) -> Chain:
        """Or a wing: from the shoulder outward."""
        whole = self.chain(self.middle - self.frame.joints[self.root])
        return Chain(whole.hinges[int(len(whole.hinges) > 2 and self._starts_with_collar) :], whole.tip)

    @property
    def _starts_with_collar(self) -> bool:
        return bool(self.frame.tree.words(self.root) & {"shoulder", "clavicle", "collar", "pelvis"})


def branches_of(frame: Frame, head: int) -> list[Branch]:
    """All that hangs off the line from the root to the head, split where it forks to left and right."""
    tree = frame.tree
    trunk = tree.ancestry(head)
    pending = [child for node in trunk for child in tree.children[node] if child not in trunk]
    found = []
    while pending:
        branch = Branch(frame, pending.pop())
        if not len(branch.points):
            continue
        if _forks_sideways(branch):
            pending.extend(tree.children[branch.root])
        else:
            found.append(branch)
    return [branch for branch in found if branch.span > 0.1]


def _forks_sideways(branch: Branch) -> bool:
    for node in branch.members:
        children = [
            child
            for child in branch.frame.tree.children[node]
            if "twist" not in branch.frame.tree.words(child)
        ]
        parts = [Branch(branch.frame, child) for child in children] if len(children) > 1 else []
        parts = [part for part in parts if len(part.points) and part.span > 0.15]
        if any(one.mirrors(other) for one in parts for other in parts):
            return True
    return False
