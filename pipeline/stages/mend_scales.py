"""Undoes scales of zero that flatten a limb or make the whole body vanish.

A zero that hides a prop or shuts an eye is the artist's own, and stays.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Clip, Floats, Model, Track
from pipeline.gltf.pose import parents_first
from pipeline.rig.names import listed
from pipeline.rig.selectors import title
from pipeline.support.findings import Notes

# Shares of the scale's largest axis, and of a track's largest key.
_FLAT = 0.001
_SHRUNK = 0.05
_NOTHING = 1e-9


def mend_scales(model: Model, notes: Notes) -> Model:
    bones = _bones(model)
    carried = _carried(model, bones)
    nodes, flat = list(model.nodes), []
    for index, node in enumerate(model.nodes):
        if carried[index] > 1 and _is_flat(node.scale):
            sizes = np.abs(node.scale)
            nodes[index] = replace(node, scale=np.where(sizes < _FLAT * sizes.max(), sizes.max(), node.scale))
            flat.append(index)

    def mended(track: Track) -> Track:
        if track.path != "scale" or carried[track.node] < 2:
            return track
        return _held(track, nodes[track.node].scale, is_body=carried[track.node] > len(bones) / 2)

    def names(indices: list[int]) -> str:
        return listed([model.nodes[index].name or f"#{index}" for index in indices])

    clips: list[Clip] = []
    for index, clip in enumerate(model.clips):
        clips.append(replace(clip, tracks=tuple(map(mended, clip.tracks))))
        if held := [
            old.node for old, new in zip(clip.tracks, clips[-1].tracks, strict=True) if old is not new
        ]:
            notes.warn_if_played(
                index,
                "zero-scale-key",
                f"In {clip.file}, {title(clip)} scales {names(held)} to nothing, so that scale is fixed. "
                "Delete those scale keys to be rid of this warning.",
            )
    if flat:
        text = f"In {model.name}, a scale of 0 flattened {names(flat)}, so the other axes' scale is used."
        notes.warn("zero-scale", text)
    return replace(model, nodes=tuple(nodes), clips=tuple(clips))


def _bones(model: Model) -> set[int]:
    """The nodes that have vertices of their own."""
    bones = set()
    for index, node in enumerate(model.nodes):
        for part in () if node.mesh is None else model.meshes[node.mesh].primitives:
            if node.skin is None:
                bones.add(index)
            else:
                weighted = part.attributes["JOINTS_0"][part.attributes["WEIGHTS_0"] > 0]
                joints = model.skins[node.skin].joints
                bones.update(joints[joint] for joint in np.flatnonzero(np.bincount(weighted)))
    return bones


def _carried(model: Model, bones: set[int]) -> list[int]:
    """By node, the number of bones at or under it."""
    counts = [int(index in bones) for index in range(len(model.nodes))]
    for index in reversed(parents_first(model)):
        if (parent := model.nodes[index].parent) is not None:
            counts[parent] += counts[index]
    return counts


def _is_flat(scales: Floats) -> NDArray[np.bool_]:
    sizes = np.abs(scales)
    return np.asarray(sizes.min(axis=-1) < _FLAT * sizes.max(axis=-1))


def _held(track: Track, rest: Floats, is_body: bool) -> Track:
    """The track as it is; or, if a key is bad, held at its sound key nearest to the rest pose."""
    keys = track.values[:, 1] if track.interpolation == "CUBICSPLINE" else track.values
    bad = _is_flat(keys)
    if is_body:
        sizes = np.abs(keys).max(axis=1)
        bad |= sizes < max(_SHRUNK * min(sizes.max(), np.abs(rest).max()), _NOTHING)
    if not bad.any():
        return track
    sound = keys[~bad]
    scale = sound[np.argmin(np.abs(sound - rest).sum(axis=1))] if len(sound) else rest
    return Track(track.node, "scale", track.times, np.tile(scale, (len(keys), 1)))
