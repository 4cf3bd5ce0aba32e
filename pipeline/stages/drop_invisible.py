"""Drops what has too little alpha to be seen, such as a hit box, so that it does not count as body."""

from collections.abc import Callable, Set
from contextlib import suppress
from functools import cache

import numpy as np

from pipeline.gltf.document import extension
from pipeline.gltf.images import opened
from pipeline.gltf.model import Floats, Model, Primitive
from pipeline.rig.meshes import mesh_labels
from pipeline.rig.names import listed
from pipeline.rig.triangles import Flags, parts_of, triangles_of, without_triangles
from pipeline.support.findings import Notes

_FAINTEST = 0.02
_STANDS_OUT = 0.02
"""Of the body's size."""
_MOST_PIXELS = 4096**2
_CELLS = 256


def drop_invisible(model: Model, kept: Set[int], notes: Notes) -> Model:
    """A body that is mostly invisible is a mistake in its material, and is left to be mended."""
    alphas = cache(lambda image: _alpha_cells(model, image))
    by_part = [_unseen(model, part, alphas) & (node not in kept) for node, part in parts_of(model)]
    unseen = np.concatenate(by_part)
    if not 0 < unseen.mean() <= 0.5:
        return model
    mesh = triangles_of(model)
    # The clear triangles of a hair card do no harm while they stay within the outline.
    dropped = np.concatenate([np.full(len(flags), flags.all()) for flags in by_part])
    reach = mesh.beyond(~unseen, mesh.corners[unseen].ravel()).reshape(-1, 3).max(axis=1)
    dropped[unseen] |= reach > _STANDS_OUT * np.ptp(mesh.points[mesh.corners[~unseen, 0]], axis=0).max()
    if not dropped.any():
        return model
    labels = mesh_labels(model)
    names = listed([labels[node] for node in np.unique(mesh.nodes[dropped])])
    notes.warn(
        "invisible-dropped",
        f"In {model.name}, {dropped.sum():,} triangles of {names} have too little alpha to be seen, "
        "and were dropped. If that is wrong, correct the material's alpha and export it again.",
    )
    return without_triangles(model, dropped)


def _unseen(model: Model, part: Primitive, alphas: Callable[[int], Floats]) -> Flags:
    material = {} if part.material is None else model.materials[part.material]
    # Damage is reported when the material is read.
    with suppress(TypeError, ValueError, AttributeError, LookupError, OverflowError):
        if material.get("alphaMode") in ("MASK", "BLEND"):
            metal = material.get("pbrMetallicRoughness") or {}
            gloss = extension(material, "KHR_materials_pbrSpecularGlossiness") or {}
            factor = gloss.get("diffuseFactor", metal.get("baseColorFactor", (1, 1, 1, 1)))
            most = np.full(len(part.triangles), float(factor[3]))
            if (colours := part.attributes.get("COLOR_0")) is not None and colours.shape[1] == 4:
                most *= colours[part.triangles, 3].max(axis=1)
            if slot := gloss.get("diffuseTexture") or metal.get("baseColorTexture"):
                texture = model.textures[slot["index"]]
                places = part.attributes.get(f"TEXCOORD_{slot.get('texCoord', 0)}")
                is_plain = places is not None and not extension(slot, "KHR_texture_transform")
                cells = alphas(texture.image)
                most *= (
                    _most_under(cells, places[part.triangles])
                    if is_plain and places is not None
                    else cells.max()
                )
            is_mask = material["alphaMode"] == "MASK"
            return np.asarray(most < (float(material.get("alphaCutoff", 0.5)) if is_mask else _FAINTEST))
    return np.zeros(len(part.triangles), bool)


def _alpha_cells(model: Model, image: int) -> Floats:
    """The greatest alpha in each cell of a grid over the image."""
    with opened(model.images[image], model.name) as picture:
        if not picture.has_transparency_data or picture.width * picture.height > _MOST_PIXELS:
            return np.ones((1, 1))
        alpha = np.asarray(picture.convert("RGBA").getchannel("A"))
    for axis, side in enumerate(alpha.shape):
        alpha = np.maximum.reduceat(alpha, np.arange(_CELLS) * side // _CELLS, axis=axis)
    return np.asarray(alpha / 255)


def _most_under(cells: Floats, places: Floats) -> Floats:
    """By triangle: 0 where all of the image around it is clear, else the image's greatest alpha."""
    sums = np.pad((cells >= _FAINTEST).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    left, top = (np.floor(places.min(axis=1).clip(0, 1) * len(cells)).astype(int) - 1).clip(0).T
    right, bottom = (
        (np.ceil(places.max(axis=1).clip(0, 1) * len(cells)).astype(int) + 1).clip(max=len(cells)).T
    )
    painted = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    repeats = ((places < 0) | (places > 1)).any(axis=(1, 2))
    return np.asarray(((painted > 0) | repeats) * cells.max())
