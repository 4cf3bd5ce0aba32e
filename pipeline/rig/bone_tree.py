"""A rig's bones as the body joins them: a foot that an IK rig hangs on the root is on its leg here."""

from itertools import pairwise

import numpy as np

from pipeline.gltf.transforms import length
from pipeline.rig.anatomy import Hinge
from pipeline.rig.body import Body
from pipeline.rig.names import words

_FOOT_HEIGHT = 0.3
"""As a share of the body's."""


class BoneTree:
    def __init__(self, body: Body) -> None:
        self.body = body
        self.nodes = [node for root in body.roots for node in body.subtree(root)]
        self.parents = {
            node: None if node in body.roots else body.model.nodes[node].parent for node in self.nodes
        }
        main = max(body.roots, key=lambda root: body.masses[body.subtree(root)].sum())
        self.parents |= {root: main for root in body.roots if root != main}
        self.parents |= self._loose_feet()
        self.children: dict[int, list[int]] = {node: [] for node in self.nodes}
        for node, parent in self.parents.items():
            if parent is not None:
                self.children[parent].append(node)

    def subtree(self, node: int) -> list[int]:
        found = [node]
        for member in found:
            found.extend(self.children[member])
        return found

    def ancestry(self, node: int) -> list[int]:
        line = [node]
        while (parent := self.parents[line[-1]]) is not None:
            line.append(parent)
        return line

    def path(self, start: int, end: int) -> list[int]:
        """Both ends included."""
        up, down = self.ancestry(start), self.ancestry(end)
        top = next(node for node in up if node in down)
        return [*up[: up.index(top)], *down[down.index(top) :: -1]]

    def hinges(self, start: int, end: int) -> list[Hinge]:
        """One for each step of the path, which turns all that lies beyond it, up the tree or down."""
        path = self.path(start, end)
        return [
            Hinge(far, self.subtree(far))
            if self.parents[far] == near
            else Hinge(near, sorted(set(self.nodes) - set(self.subtree(near))))
            for near, far in pairwise(path)
        ]

    def words(self, node: int) -> set[str]:
        return set(words(self.body.model.nodes[node].name.rpartition(":")[2]))

    def _loose_feet(self) -> dict[int, int]:
        """Each low part that hangs on the trunk or above it, but touches the end of another limb."""
        body, found = self.body, {}
        floor, height = body.points[:, 1].min(), np.ptp(body.points[:, 1])
        trunk = self.ancestry(int(np.argmax(body.masses)))
        ends = [bone for bone in body.bones if len(body.vertices_of(body.subtree(bone)[1:])) == 0]
        for node in (node for node in self.nodes if self.parents[node] in trunk and node not in trunk):
            members = body.subtree(node)
            own, others = body.vertices_of(members), np.flatnonzero(~np.isin(body.outline.owners, members))
            if not len(own) or own[:, 1].max() > floor + _FOOT_HEIGHT * height or len(members) > 4:
                continue
            top = own[own[:, 1] >= np.median(own[:, 1])].mean(axis=0)
            nearest = others[np.argsort(length(body.points[others] - top))[:5]]
            leg = int(np.bincount(body.outline.owners[nearest]).argmax())
            is_above = body.middles[leg, 1] > top[1] + 0.5 * length((body.middles[leg] - top)[::2])
            if leg in ends and leg not in trunk and is_above:
                found[node] = leg
        return found
