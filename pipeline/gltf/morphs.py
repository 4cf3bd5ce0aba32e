"""Morph targets."""

from dataclasses import replace

from pipeline.gltf.model import Floats, Primitive


def morphed(part: Primitive, weights: Floats | None) -> Primitive:
    """The part with its morph targets added in by these weights."""
    attributes = dict(part.attributes)
    for target, weight in zip(part.targets, () if weights is None else weights, strict=False):
        if weight:
            attributes |= {name: attributes[name] + offsets * weight for name, offsets in target.items()}
    return replace(part, attributes=attributes)
