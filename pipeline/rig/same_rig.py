"""Two exports of one rig: matching their nodes, and carrying tracks from one to the other."""

from collections import Counter
from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Model, Track
from pipeline.gltf.pose import rest_pose, world_matrices
from pipeline.gltf.transforms import decompose, dot, length, matrix_inverse, multiply, transform
from pipeline.rig.names import bone_key

# How far a bone may be from its twin, in shares of its own length and of the longest bone's.
_OF_ITS_LENGTH, _OF_THE_LONGEST = 0.05, 0.03
_SAME_ROLL = np.cos(np.radians(20) / 2)


def match_nodes(source: Model, base: Model) -> dict[int, int]:
    """By exact name, then without prefixes. Namesakes, and nodes without names, pair off in order."""
    twins: dict[int, int] = {}
    same_tree = [node.parent for node in source.nodes] == [node.parent for node in base.nodes]
    for key in (str, bone_key):
        free = {
            name: node
            for node, name in _numbered([key(n.name) for n in base.nodes])
            if node not in twins.values()
        }
        for node, name in _numbered([key(n.name) for n in source.nodes]):
            if node not in twins and name in free and (name[0] or same_tree):
                twins[node] = free[name]
    stated = {node: base.humanoid[bone] for bone, node in source.humanoid.items() if bone in base.humanoid}
    return twins | stated


def _numbered(names: list[str]) -> list[tuple[int, tuple[str, int]]]:
    seen: Counter[str] = Counter()
    numbered = []
    for node, name in enumerate(names):
        numbered.append((node, (name, seen[name])))
        seen[name] += 1
    return numbered


class TrackCopier:
    """Makes up for two exports of one rig that differ in unit, or in how the armature is turned."""

    def __init__(self, source: Model, base: Model, twins: dict[int, int]) -> None:
        self.source, self.base, self.twins = source, base, twins
        self.worlds = [world_matrices(model, rest_pose(model))[0] for model in (source, base)]
        self.inner = [node for node, twin in twins.items() if self._is_inner(node, twin)]
        self.unit = self._ratio(
            [[source.nodes[n].translation, base.nodes[twins[n]].translation] for n in self.inner]
        )
        self.world_unit = self._ratio([self._bone(node) for node in self.inner])

    def is_same_rig(self) -> bool:
        """Whether copied tracks leave the body's bones as long as they are, and turn them as meant."""
        source, base, twins = self.source, self.base, self.twins
        keyed = {track.node for clip in source.clips for track in clip.tracks}
        joints = {joint for skin in base.skins for joint in skin.joints} or set(range(len(base.nodes)))
        matched = {node: twin for node, twin in twins.items() if twin in joints}
        if 2 * len(keyed & set(twins)) <= len(keyed) and 2 * len(matched) <= len(joints):
            return False
        bones = [node for node, twin in matched.items() if base.nodes[twin].parent in joints]
        if not bones:
            return True
        theirs = np.array([source.nodes[node].translation for node in bones]) * self.unit
        own = np.array([base.nodes[twins[node]].translation for node in bones])
        allowed = _OF_ITS_LENGTH * length(own) + _OF_THE_LONGEST * length(own).max()
        differing = {node for node, off in zip(bones, length(theirs - own) > allowed, strict=True) if off}
        return not differing - self._sliding() and not self._is_rolled(bones)

    def _sliding(self) -> set[int]:
        """Hips may rest anywhere, as a file with no mesh often rests in a frame of its clip."""
        return {
            track.node
            for clip in self.source.clips
            for track in clip.tracks
            if track.path == "translation"
            and np.ptp(track.values, axis=0).max() > 0.001 * np.abs(track.values).max()
        }

    def _is_rolled(self, bones: list[int]) -> bool:
        """The joints are where their twins are, and yet a bone's axes point elsewhere."""
        inner = [node for node in bones if node in self.inner]
        spans = np.array([self._bone(node) for node in inner]).reshape(-1, 2, 3)
        if (
            not inner
            or length(spans[:, 0] * self.world_unit - spans[:, 1]).max()
            > _OF_THE_LONGEST * length(spans[:, 1]).max()
        ):
            return False
        theirs = decompose(self.worlds[0][inner])[1]
        own = decompose(self.worlds[1][[self.twins[node] for node in inner]])[1]
        return bool(np.abs(dot(theirs, own)).min() < _SAME_ROLL)

    def convert(self, track: Track) -> Track:
        node, twin = track.node, self.twins[track.node]
        values = track.values
        if track.path != "weights" and node not in self.inner:
            values = self._top_values(track)
        elif track.path == "translation":
            values = values * self.unit
        return replace(track, node=twin, values=values)

    def _top_values(self, track: Track) -> Floats:
        """The top bone moves in its armature's space, which each file sets up for itself."""
        parents = self.source.nodes[track.node].parent, self.base.nodes[self.twins[track.node]].parent
        source, base = (
            np.eye(4) if p is None else world[p] for p, world in zip(parents, self.worlds, strict=True)
        )
        change = matrix_inverse(base) @ np.diag([self.world_unit] * 3 + [1]) @ source
        change[:3, 3] = 0
        if track.path == "translation":
            return transform(change, track.values)
        if track.path == "rotation":
            return multiply(decompose(change)[1], track.values)
        own = self.source.nodes[track.node].scale
        return np.asarray(
            track.values * self.base.nodes[self.twins[track.node]].scale / np.where(own == 0, 1, own)
        )

    def _is_inner(self, node: int, twin: int) -> bool:
        """Whether it hangs, in both files, on the same bone and not just on an armature."""
        parent = self.source.nodes[node].parent
        if parent is None or parent not in self.twins or self.twins[parent] != self.base.nodes[twin].parent:
            return False
        joints = {joint for skin in self.base.skins for joint in skin.joints}
        return not joints or self.twins[parent] in joints or twin not in joints

    def _bone(self, node: int) -> list[Floats]:
        parent = self.source.nodes[node].parent or 0
        ends = (node, parent), (self.twins[node], self.twins[parent])
        return [world[a, :3, 3] - world[b, :3, 3] for world, (a, b) in zip(self.worlds, ends, strict=True)]

    @staticmethod
    def _ratio(vectors: list[list[Floats]]) -> float:
        lengths = length(np.array(vectors).reshape(-1, 2, 3))
        lengths = lengths[(lengths > 1e-9).all(axis=1)]
        return float(np.median(lengths[:, 1] / lengths[:, 0])) if len(lengths) else 1.0
