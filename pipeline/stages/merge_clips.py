"""Gathers the clips of several files on the one that has the character."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Clip, Floats, Model, Track
from pipeline.gltf.pose import rest_pose, world_matrices
from pipeline.gltf.transforms import decompose, length, matrix_inverse, multiply, transform
from pipeline.rig.names import bone_key, listed
from pipeline.rig.selectors import title
from pipeline.support.findings import Notes


def merge_clips(base: Model, models: Sequence[Model], notes: Notes) -> Model:
    """`models` has every file, the body's too. Clips are numbered in the order of the files."""
    clips: list[Clip] = []
    for model in models:
        if model.name == base.name:
            clips += model.clips
            continue
        twins = _match_nodes(model, base)
        frames = _Frames(model, base, twins)
        for clip in model.clips:
            tracks = [frames.convert(track) for track in clip.tracks if track.node in twins]
            lost = sorted(
                {model.nodes[t.node].name or f"#{t.node}" for t in clip.tracks if t.node not in twins}
            )
            if tracks:
                clips.append(replace(clip, tracks=tuple(tracks)))
            if lost:
                outcome = (
                    "Those tracks were left out." if tracks else "No track is left, so the clip is not used."
                )
                text = (
                    f"In {model.name}, {title(clip)} moves bones that {base.name} lacks: {listed(lost, 40)}."
                )
                notes.warn("unmatched-bones", f"{text} {outcome}")
    return replace(base, clips=tuple(clips))


def _match_nodes(source: Model, base: Model) -> dict[int, int]:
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


class _Frames:
    """Makes up for two exports of one rig that differ in unit, or in how the armature is turned."""

    def __init__(self, source: Model, base: Model, twins: dict[int, int]) -> None:
        self.source, self.base, self.twins = source, base, twins
        self.worlds = [world_matrices(model, rest_pose(model))[0] for model in (source, base)]
        self.inner = [node for node, twin in twins.items() if self._is_inner(node, twin)]
        self.unit = self._ratio(
            [[source.nodes[n].translation, base.nodes[twins[n]].translation] for n in self.inner]
        )
        self.world_unit = self._ratio([self._bone(node) for node in self.inner])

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
