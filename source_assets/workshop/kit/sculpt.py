"""Turns a form into a shell of a given number of triangles, cut along the edges of its colours."""

from collections.abc import Sequence
from typing import Any

import bmesh
import bpy
import numpy as np

from .forms import Form
from .shells import Shell, joined
from .space import Array, unit

Patch = tuple[Form, Array]
"""The surface inside the form takes the colour."""

WORKBENCH = np.array([(-3.0, -3.0, -0.4), (3.0, 3.0, 6.2)])
SURVEY_CELL = 0.2
CELLS_PER_TRIANGLE = 6
LONGEST_COLOUR_EDGE = 0.14


def sculpt(
    form: Form,
    triangles: int,
    colour: Array,
    patches: Sequence[Patch] = (),
    sunk_in: Form | None = None,
    workbench: Array = WORKBENCH,
    widest_cell: float = 0.05,
) -> Shell:
    """No triangles are spent on what lies deep within `sunk_in`. The form must lie within the `workbench`."""
    points, quads = _skin_of_cells(form, triangles, workbench, widest_cell)
    if sunk_in:
        quads = quads[(sunk_in.distance(points)[quads] > -0.06).any(axis=1)]
    mesh = _decimated(points, quads, triangles)
    _snap(mesh.verts, form)
    for region, _ in patches:
        _cut(mesh, form, region)
    return _painted(mesh, form, colour, patches)


def _lattice(low: Array, high: Array, cell: float) -> Array:
    ticks = [np.arange(start, end + cell, cell) for start, end in zip(low, high, strict=True)]
    return np.stack(np.meshgrid(*ticks, indexing="ij"), axis=-1)


def _skin_of_cells(form: Form, triangles: int, workbench: Array, widest_cell: float) -> tuple[Array, Any]:
    """The outer faces of the cells inside the form, drawn onto its surface."""
    survey = _lattice(workbench[0], workbench[1], SURVEY_CELL).reshape(-1, 3)
    near = survey[form.distance(survey) < SURVEY_CELL]
    low, high = near.min(axis=0) - SURVEY_CELL, near.max(axis=0) + SURVEY_CELL
    cell = min(
        widest_cell, float(np.prod(high - low)) ** (1 / 3) / (CELLS_PER_TRIANGLE * triangles) ** 0.5 * 1.5
    )
    centres = _lattice(low, high, cell)
    filled = (form.distance(centres.reshape(-1, 3)) < 0).reshape(centres.shape[:3]).astype(int)
    faces = []
    for axis in range(3):
        out, across, along = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        square = out + np.array([0 * out, across, across + along, along])
        change = np.diff(filled, axis=axis)
        faces += [np.argwhere(change < 0)[:, None] + square, np.argwhere(change > 0)[:, None] + square[::-1]]
    corners, quads = np.unique(np.concatenate(faces).reshape(-1, 3), axis=0, return_inverse=True)
    return form.snap(low + (corners - 0.5) * cell), quads.reshape(-1, 4)


def _decimated(points: Array, quads: Any, triangles: int) -> Any:
    used, quads = np.unique(quads, return_inverse=True)
    data = bpy.data.meshes.new("clay")
    data.from_pydata(points[used].tolist(), [], quads.reshape(-1, 4).tolist())
    clay = bpy.data.objects.new("clay", data)
    bpy.context.scene.collection.objects.link(clay)
    decimate = clay.modifiers.new("decimate", "DECIMATE")
    decimate.ratio, decimate.use_collapse_triangulate = triangles / (2 * len(data.polygons)), True
    mesh = bmesh.new()
    mesh.from_object(clay, bpy.context.evaluated_depsgraph_get())
    bpy.data.objects.remove(clay)
    return mesh


def _positions(vertices: Any) -> Array:
    return np.array([vertex.co for vertex in vertices]).reshape(-1, 3)


def _snap(vertices: Any, form: Form) -> None:
    for vertex, point in zip(vertices, form.snap(_positions(vertices)), strict=True):
        vertex.co = point


def _crossings(mesh: Any, region: Form) -> list[tuple[Any, float]]:
    """Each edge that leaves the region, and how far along it does."""
    depth = dict(zip(mesh.verts, region.distance(_positions(mesh.verts)), strict=True))
    ends = ((edge, depth[edge.verts[0]], depth[edge.verts[1]]) for edge in mesh.edges)
    return [(edge, start / (start - end)) for edge, start, end in ends if start * end < 0]


def _split(mesh: Any, form: Form, cuts: list[tuple[Any, float]]) -> None:
    added = [bmesh.utils.edge_split(edge, edge.verts[0], share)[1] for edge, share in cuts]
    _snap(added, form)
    bmesh.ops.connect_verts(mesh, verts=added)
    bmesh.ops.triangulate(mesh, faces=mesh.faces[:])


def _cut(mesh: Any, form: Form, region: Form) -> None:
    for _ in range(2):
        coarse = [edge for edge, _ in _crossings(mesh, region) if edge.calc_length() > LONGEST_COLOUR_EDGE]
        _split(mesh, form, [(edge, 0.5) for edge in coarse])
    _split(mesh, form, _crossings(mesh, region))


def _painted(mesh: Any, form: Form, colour: Array, patches: Sequence[Patch]) -> Shell:
    mesh.verts.index_update()
    points = _positions(mesh.verts)
    triangles = np.array([[vertex.index for vertex in face.verts] for face in mesh.faces])
    coat = np.zeros(len(triangles), int)
    for layer, (region, _) in enumerate(patches, 1):
        coat[region.distance(points)[triangles].sum(axis=1) < 0] = layer
    normals = unit(form.slope(points, 0.025))
    return joined(
        Shell(points, normals, np.tile(paint, (len(points), 1)), triangles).pruned(coat == layer)
        for layer, paint in enumerate([colour, *(paint for _, paint in patches)])
    )
