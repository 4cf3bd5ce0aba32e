"""Drops specks and slivers: too small to see, they would still decide the ground, height and footprint."""

from collections.abc import Set

import numpy as np

from pipeline.gltf.model import Floats, Model
from pipeline.gltf.pose import parents_first
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length
from pipeline.rig.triangles import Flags, Triangles, triangles_of, without_triangles
from pipeline.support.findings import Notes

# Lengths are shares of the body's size. In play, 0.01 of it is about a pixel.
_UNSEEN = 0.01
_LARGEST_SPECK = 0.04
_THINNEST = 0.0015
_TOUCHING = 0.005
_MOST_AREA = 0.02
"""A body with more than this in loose bits is made of them, as a swarm is."""
_NO_SCALE = 1e-3


def drop_specks(model: Model, kept: Set[int], notes: Notes) -> Model:
    mesh = triangles_of(model)
    if not mesh.size > 0:
        return model
    spared = np.isin(mesh.nodes, list(kept)) | _collapsed(model)[mesh.surface.owners[mesh.corners]].any(
        axis=1
    )
    specks = _specks(mesh, ~_slivers(mesh), spared)
    dropped = specks | (_needles(mesh, specks) & ~spared)
    if not dropped.any() or mesh.areas[dropped].sum() > _MOST_AREA * mesh.areas.sum():
        return model
    notes.warn(
        "specks-dropped",
        f"In {model.name}, specks or slivers that lie apart from the body and are too small to see "
        f"were dropped: {dropped.sum():,} of its {len(dropped):,} triangles.",
    )
    return without_triangles(model, dropped)


def _collapsed(model: Model) -> Flags:
    """By node, whether its rest pose hides a size that a clip, or a later repair, gives back."""
    keyed = {t.node for clip in model.clips for t in clip.tracks if t.path == "scale" and t.values.any()}
    found = np.zeros(len(model.nodes), bool)
    for index in parents_first(model):
        node = model.nodes[index]
        sizes = np.abs(node.scale)
        found[index] = (
            sizes.min() < _NO_SCALE * sizes.max()
            or (sizes.max() < _NO_SCALE and index in keyed)
            or (node.parent is not None and found[node.parent])
        )
    return found


def _widths(mesh: Triangles) -> tuple[Floats, Floats]:
    """Each triangle's width, and its length."""
    a, b, c = mesh.points[mesh.corners.T]
    longest = np.max([length(a - b), length(b - c), length(c - a)], axis=0)
    return 2 * mesh.areas / np.maximum(longest, 1e-30), longest


def _slivers(mesh: Triangles) -> Flags:
    """Those with no width at all, which join nothing."""
    widths, lengths = _widths(mesh)
    return np.asarray((widths < 1e-5 * mesh.size) & (lengths > _UNSEEN * mesh.size))


def _needles(mesh: Triangles, specks: Flags) -> Flags:
    """Long thin triangles that run out to a stray vertex. Those of a horn are as thin, but many."""
    widths, lengths = _widths(mesh)
    thin = (widths < _THINNEST * mesh.size) & (lengths > _LARGEST_SPECK * mesh.size) & ~specks
    solid = ~thin & ~specks
    if not thin.any() or not solid.any():
        return np.zeros_like(thin)
    tips = mesh.corners[thin].ravel()
    places = _places(mesh.points[tips], _TOUCHING * mesh.size)
    is_lone = np.bincount(places, widths[thin].repeat(3))[places] < _UNSEEN * mesh.size
    is_stray = is_lone & (mesh.beyond(solid, tips) > _UNSEEN * mesh.size)
    thin[thin] = is_stray.reshape(-1, 3).any(axis=1)
    return np.asarray(thin)


def _places(points: Floats, cell: float) -> Indices:
    """A number for each point, which those in one cell of a grid share."""
    cells = np.floor(points / cell).clip(-(2**20), 2**20 - 1).astype(np.int64) + 2**20
    return np.asarray(np.unique(cells @ [2**42, 2**21, 1], return_inverse=True)[1])


def _pieces(mesh: Triangles, joining: Flags) -> Indices:
    """By triangle, a number that those which hang together share."""
    corners = _places(mesh.points, _TOUCHING * mesh.size)[mesh.corners]
    labels = np.arange(corners.max() + 1)
    starts, ends = corners[joining][:, :2].ravel(), corners[joining][:, 1:].ravel()
    while (apart := starts != ends).any():
        starts, ends = starts[apart], ends[apart]
        labels[np.maximum(starts, ends)] = np.minimum(starts, ends)
        while ((further := labels[labels]) != labels).any():
            labels = further
        starts, ends = labels[starts], labels[ends]
    return np.asarray(np.unique(labels[corners[:, 0]], return_inverse=True)[1])


def _specks(mesh: Triangles, joining: Flags, spared: Flags) -> Flags:
    """Small pieces that float further off than they are wide. An eye, a tooth or a bead does not."""
    pieces = _pieces(mesh, joining)
    if not pieces.any():
        return np.zeros_like(joining)
    corners = mesh.points[mesh.corners.T]
    lows, highs = corners.min(axis=0), corners.max(axis=0)
    low, high = np.full((pieces.max() + 1, 3), np.inf), np.full((pieces.max() + 1, 3), -np.inf)
    np.minimum.at(low, pieces[joining], lows[joining])
    np.maximum.at(high, pieces[joining], highs[joining])
    widths = (high - low).max(axis=1)
    doubtful = (widths >= 0) & (widths < _LARGEST_SPECK * mesh.size)
    doubtful[pieces[spared]] = False
    solid = ~doubtful[pieces] & joining
    if not doubtful.any() or not solid.any():
        return np.zeros_like(joining)
    # What can be seen is meant, if it is within the body's outline or has a bone to itself.
    owners, vertices = mesh.surface.owners[mesh.corners[:, 0]], mesh.corners[~solid, 0]
    is_meant = (mesh.beyond(solid, vertices) < 0) | (
        ~np.isin(owners[~solid], owners[solid]) & (owners[~solid] != mesh.nodes[~solid])
    )
    meant = pieces[~solid][is_meant]
    doubtful[meant[widths[meant] > _UNSEEN * mesh.size]] = False
    gaps = np.maximum(2 * widths, _UNSEEN * mesh.size)
    near = ~doubtful[pieces] & joining
    while near.any():
        boxes = lows[near], highs[near]
        held = [n for n in np.flatnonzero(doubtful) if _touches(low[n] - gaps[n], high[n] + gaps[n], *boxes)]
        doubtful[held] = False
        near = np.isin(pieces, held) & joining
    return np.asarray(doubtful[pieces])


def _touches(low: Floats, high: Floats, lows: Floats, highs: Floats) -> bool:
    level = np.flatnonzero((lows[:, 1] < high[1]) & (highs[:, 1] > low[1]))
    return bool(((lows[level] < high) & (highs[level] > low)).all(axis=1).any())
