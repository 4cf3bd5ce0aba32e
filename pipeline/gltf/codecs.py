"""Draco, meshopt, gltfpack and the Khronos validator, each through its makers' own library."""

from collections.abc import Sequence

from pipeline.gltf.container import EXPORT_AGAIN
from pipeline.gltf.model import Json
from pipeline.gltf.worker import JobError, worker
from pipeline.support.errors import InputError, ToolError


def decode_meshopt(streams: Sequence[tuple[Json, memoryview]], name: str) -> list[memoryview]:
    """Takes each compressed view's extension object and bytes."""
    specs, blobs = zip(*streams, strict=True)
    return [memoryview(blob) for blob in _decode("meshopt", specs, blobs, name)]


def decode_draco(
    data: memoryview, layout: Sequence[tuple[int, int]], most_faces: int, name: str
) -> list[bytes]:
    """The 32-bit indices, then an array for each pair of Draco attribute and glTF component type."""
    return _decode("draco", {"layout": layout, "mostFaces": most_faces}, [data], name)


def gltfpack(glb: bytes, arguments: Sequence[str], name: str) -> bytes:
    try:
        return worker.run("pack", arguments, [glb]).blobs[0]
    except JobError as error:
        raise ToolError(name, f"gltfpack could not compress it: {error}", EXPORT_AGAIN) from error


def khronos_errors(glb: bytes) -> list[str]:
    """What the Khronos validator holds against a GLB. It cannot look inside compressed buffers."""
    try:
        return list(worker.run("validate", None, [glb]).result)
    except JobError as error:
        return [str(error)]


def _decode(codec: str, options: object, blobs: Sequence[memoryview], name: str) -> list[bytes]:
    try:
        return worker.run(codec, options, blobs).blobs
    except JobError as error:
        raise InputError(name, f"its {codec} data is damaged ({error}).", EXPORT_AGAIN) from error
