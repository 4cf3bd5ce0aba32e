"""What a game relies on in a shipped model, checked by a reader that is not our own."""

import struct
from collections.abc import Sequence

from pipeline.rig.roles import GRIP


def contract_faults(glb: bytes, clip_names: Sequence[str]) -> list[str]:
    from pygltflib import GLTF2

    if not glb.startswith(b"glTF") or glb[8:12] != struct.pack("<I", len(glb)):
        return ["it is not a whole GLB"]
    try:
        document = GLTF2.load_from_bytes(glb)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, struct.error):
        return ["it is not a readable GLB"]
    clips = [clip.name for clip in document.animations]
    surfaces = [material.pbrMetallicRoughness for material in document.materials]
    sources = [*document.images, *document.buffers]
    kept = {
        f"its clips are {clips}, not {list(clip_names)}": clips == list(clip_names),
        "a clip moves nothing": all(clip.channels for clip in document.animations),
        f"it has not exactly one node {GRIP}": [node.name for node in document.nodes].count(GRIP) == 1,
        "it shows no mesh": any(node.mesh is not None for node in document.nodes),
        "it is not compressed with meshopt": "EXT_meshopt_compression" in document.extensionsUsed,
        "a material is metallic": all(surface and surface.metallicFactor == 0 for surface in surfaces),
        "a texture is not WebP": all(image.mimeType == "image/webp" for image in document.images),
        "it refers to another file": not any(source.uri for source in sources),
    }
    return [fault for fault, is_kept in kept.items() if not is_kept]
