"""Holes, flipped faces and faces with no area, as trimesh sees the model at rest."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pipeline.gltf.model import Model
from pipeline.stages.bake_static_mesh import bake_static_mesh


@dataclass(frozen=True)
class MeshHealth:
    holes: int
    flipped: int
    degenerate: int


def mesh_health(model: Model) -> MeshHealth:
    import trimesh

    parts = bake_static_mesh(model).meshes[0].primitives
    starts = np.cumsum([0, *(len(part.attributes["POSITION"]) for part in parts)])
    points = np.concatenate([part.attributes["POSITION"] for part in parts])
    faces = np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=False)])
    mesh: Any = trimesh.Trimesh(points / np.ptp(points, axis=0).max(), faces, process=False)
    # Otherwise every UV seam and hard edge would count as a hole.
    mesh.merge_vertices(digits_vertex=6)
    degenerate = int((~mesh.nondegenerate_faces(1e-7)).sum())
    # A sliver still joins its neighbours, so only faces that have lost a corner go.
    mesh.update_faces((np.diff(np.sort(mesh.faces), axis=1) > 0).all(axis=1))
    rims = mesh.edges_sorted[trimesh.grouping.group_rows(mesh.edges_sorted, require_count=1)]
    return MeshHealth(len(trimesh.graph.connected_components(rims)), _flipped_faces(mesh), degenerate)


def describe_mesh(health: MeshHealth) -> str:
    counts = {"hole": health.holes, "flipped face": health.flipped, "degenerate face": health.degenerate}
    found = [f"{count:,} {name}{'s' * (count > 1)}" for name, count in counts.items() if count]
    if not found:
        return "It has no holes, flipped faces or degenerate faces."
    return f"It has {', '.join(found)}. That matters only where you can see through it."


def _flipped_faces(mesh: Any) -> int:
    """In each shell, those wound against the rest; in a closed one, those that look inward."""
    import trimesh

    pairs = np.reshape(trimesh.grouping.group_rows(mesh.edges_sorted, require_count=2), (-1, 2))
    a, b = mesh.edges_face[pairs].T
    clash, count = mesh.edges[pairs[:, 0], 0] == mesh.edges[pairs[:, 1], 0], len(mesh.faces)
    # Each face stands twice, as it is and turned over, and is joined to the neighbours that agree with it.
    links = np.column_stack([np.append(a, a + count), np.append(b + count * clash, b + count * ~clash)])
    own, turned = trimesh.graph.connected_component_labels(links, 2 * count).reshape(2, count)
    shells, signs = np.minimum(own, turned), np.where(own <= turned, 1, -1)
    is_open = np.bincount(shells, np.bincount(np.append(a, b), minlength=count) < 3) > 0
    volumes = np.bincount(shells, signs * np.linalg.det(mesh.triangles))
    right = np.where(is_open, np.bincount(shells, signs), volumes) >= 0
    return int(((signs > 0) != right[shells]).sum())
