"""Drops what was exported along with a character: bone shapes, collision hulls, spare levels of detail,
floors.
"""

import re
from collections.abc import Set

from pipeline.gltf.model import Model
from pipeline.gltf.pose import parents_first
from pipeline.rig.meshes import without_meshes
from pipeline.rig.names import listed
from pipeline.support.findings import Notes

# Rigify's and Auto-Rig Pro's widgets, and Unreal's collision hulls.
_HELPER = re.compile(r"(WGT|UCX|UBX|UCP|USP)[-_]|cs_")
_DETAIL_LEVEL = re.compile(r"(.*)[-_. ]LOD_?(\d+)", re.IGNORECASE)
_MOST_NAMED = 5


def drop_strays(model: Model, kept: Set[int], notes: Notes) -> Model:
    shown = {index: node.mesh for index, node in enumerate(model.nodes) if node.mesh is not None}
    strays = (_helpers(model, shown) | _spare_levels(model, shown) | _loose(model, shown)) - kept
    if not strays or strays == set(shown):
        return model
    names = [model.nodes[index].name or f"node {index}" for index in sorted(strays)]
    warning = (
        "Dropped as not part of the character: "
        f"{listed(names, _MOST_NAMED)}. To keep a prop, parent it to a bone."
    )
    notes.warn("strays-dropped", warning)
    return without_meshes(model, strays)


def _helpers(model: Model, shown: dict[int, int]) -> set[int]:
    return {
        index for index in shown if model.nodes[index].skin is None and _HELPER.match(model.nodes[index].name)
    }


def _spare_levels(model: Model, shown: dict[int, int]) -> set[int]:
    levels = {index: match for index in shown if (match := _DETAIL_LEVEL.fullmatch(model.nodes[index].name))}
    finest = {match[1] for match in levels.values() if int(match[2]) == 0}
    return {index for index, match in levels.items() if match[1] in finest and int(match[2]) > 0}


def _loose(model: Model, shown: dict[int, int]) -> set[int]:
    """Meshes that nothing moves.

    They may be the body, with only its limbs or cape moving, and then they stay.
    """
    moved = {joint for skin in model.skins for joint in skin.joints}
    moved |= {track.node for clip in model.clips for track in clip.tracks}
    for index in parents_first(model):
        if model.nodes[index].parent in moved or model.nodes[index].skin is not None:
            moved.add(index)

    def triangles(nodes: set[int]) -> int:
        return sum(len(part.triangles) for index in nodes for part in model.meshes[shown[index]].primitives)

    def is_painted(index: int) -> bool:
        parts = model.meshes[shown[index]].primitives
        return any(part.material is not None or "COLOR_0" in part.attributes for part in parts)

    loose, moving = set(shown) - moved, set(shown) & moved
    skinned = any(model.nodes[index].skin is not None for index in moving)
    unpainted = {index for index in loose if not is_painted(index)}
    if skinned and triangles(loose - unpainted) < triangles(moving):
        return loose
    return unpainted if any(map(is_painted, moving)) else set()
