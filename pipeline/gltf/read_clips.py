"""Animations, as tracks with rising times."""

import re
from collections.abc import Sequence

import numpy as np

from pipeline.gltf.accessors import Accessors
from pipeline.gltf.document import Document, extension
from pipeline.gltf.limits import MAX_CLIP_SECONDS
from pipeline.gltf.model import Clip, Floats, Json, Node, Track
from pipeline.support.errors import InputError

_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}
_NODE_POINTER = re.compile(r"/nodes/(\d+)/(translation|rotation|scale|weights)")


def read_clips(document: Document, accessors: Accessors, nodes: Sequence[Node]) -> tuple[Clip, ...]:
    reader = _TrackReader(document, accessors, nodes)
    clips = []
    for index, animation in enumerate(document.all("animations")):
        name = str(animation.get("name") or "")
        label = f"clip {name or index}"
        tracks = (reader.track(channel, animation["samplers"], label) for channel in animation["channels"])
        by_target = {(track.node, track.path): track for track in tracks if track is not None}
        clips.append(Clip(name, tuple(by_target.values()), document.name))
    return tuple(clips)


def _plain_target(target: Json) -> Json:
    """KHR_animation_pointer can name a node's transform as an ordinary channel does."""
    pointer = (extension(target, "KHR_animation_pointer") or {}).get("pointer", "")
    match = _NODE_POINTER.fullmatch(pointer)
    return {"node": int(match[1]), "path": match[2]} if match else target


class _TrackReader:
    def __init__(self, document: Document, accessors: Accessors, nodes: Sequence[Node]) -> None:
        self._document = document
        self._accessors = accessors
        self._nodes = nodes
        self._keys: dict[int, tuple[Floats, slice | Floats]] = {}

    def track(self, channel: Json, samplers: list[Json], label: str) -> Track | None:
        """None for a channel that moves nothing of the character, such as a material's or a light's."""
        target = _plain_target(channel["target"])
        if "node" not in target:
            return None
        node, path = self._document.index("nodes", target["node"]), target["path"]
        weights = self._nodes[node].weights
        width = len(weights) if path == "weights" and weights is not None else _WIDTHS.get(path)
        if width is None:
            return None
        if not 0 <= channel["sampler"] < len(samplers):
            raise self._document.damaged(f"an index is out of range: {label} uses a sampler that it lacks")
        sampler = samplers[channel["sampler"]]
        interpolation = sampler.get("interpolation", "LINEAR")
        if interpolation not in ("STEP", "LINEAR", "CUBICSPLINE"):
            raise self._document.damaged(f"{label} has the unknown interpolation {interpolation}")
        times, kept = self._times(sampler["input"], label)
        values = self._accessors.floats(sampler["output"], label)
        shape = (3, width) if interpolation == "CUBICSPLINE" else (width,)
        if values.size != len(times) * width * (3 if len(shape) == 2 else 1):
            raise self._document.damaged(f"a track of {label} has more or fewer values than times")
        if not len(times):
            return None
        return Track(node, path, times[kept], values.reshape(len(times), *shape)[kept], interpolation)

    def _times(self, index: int, label: str) -> tuple[Floats, slice | Floats]:
        """A track's times, and which of them rise: exporters repeat a key where two strips meet."""
        if index not in self._keys:
            times = self._accessors.floats(index, label).ravel()
            if len(times) and np.abs(times).max() > MAX_CLIP_SECONDS:
                raise InputError(
                    self._document.name,
                    f"{label} runs to {np.abs(times).max():,.0f} s, and the limit is {MAX_CLIP_SECONDS:,} s.",
                    "Shorten or delete that clip, and export it again.",
                )
            rising = (times[1:] > times[:-1]).all()
            self._keys[index] = (times, slice(None) if rising else np.unique(times, return_index=True)[1])
        return self._keys[index]
