"""Buffers, views and accessors, decoded to arrays when they are first asked for."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf import codecs
from pipeline.gltf.document import Document, extension
from pipeline.gltf.limits import MAX_UNPACKED_BYTES, require_size
from pipeline.gltf.model import Json
from pipeline.gltf.uris import SideFiles, read_uri

COMPONENTS: dict[int, np.dtype[Any]] = {
    5120: np.dtype("i1"),
    5121: np.dtype("u1"),
    5122: np.dtype("<i2"),
    5123: np.dtype("<u2"),
    5125: np.dtype("<u4"),
    5126: np.dtype("<f4"),
}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")


class Accessors:
    def __init__(self, document: Document, binary: memoryview | None, side_files: SideFiles | None) -> None:
        self._document = document
        self._binary = binary
        self._side_files = side_files
        self._buffers: dict[int, memoryview] = {}
        self._views: dict[int, memoryview] = {}
        self._floats: dict[int, NDArray[np.float32]] = {}
        self._unpacked = 0
        self._expand_meshopt()

    def floats(self, index: int, what: str) -> NDArray[np.float32]:
        """Finite numbers, a row an element."""
        if index not in self._floats:
            self._floats[index] = self.as_floats(self._stored(index), index, what)
        return self._floats[index]

    def as_floats(self, stored: NDArray[Any], index: int, what: str) -> NDArray[np.float32]:
        values = np.ascontiguousarray(stored, np.float32)
        if stored.dtype.kind != "f":
            if self._document.at("accessors", index).get("normalized"):
                return np.maximum(values / np.float32(np.iinfo(stored.dtype).max), np.float32(-1))
        elif not np.isfinite(values).all():
            raise self._document.damaged(f"there is a NaN or an infinite number in {what}")
        return values

    def integers(self, index: int, what: str) -> NDArray[Any]:
        stored = self._stored(index)
        # Some exporters write joint numbers as floats.
        return self.as_floats(stored, index, what).astype(np.int64) if stored.dtype.kind == "f" else stored

    def view(self, index: int) -> memoryview:
        if index not in self._views:
            self._views[index] = self._slice(self._document.at("bufferViews", index))
        return self._views[index]

    def uri(self, uri: str) -> bytes:
        return read_uri(uri, self._document.name, self._side_files)

    def reserve(self, size: int) -> None:
        """Counts bytes that are about to be decoded, since a few bytes of JSON can ask for any number."""
        self._unpacked += size
        if self._unpacked > MAX_UNPACKED_BYTES:
            require_size(self._document.name, "its data unpacks to over", self._unpacked, MAX_UNPACKED_BYTES)

    def _stored(self, index: int) -> NDArray[Any]:
        accessor = self._document.at("accessors", index)
        shape = (self._document.size(accessor, "count"), WIDTHS[accessor["type"]])
        dtype = COMPONENTS[accessor["componentType"]]
        self.reserve(shape[0] * shape[1] * 4)
        values = self._array(accessor, shape, dtype) if "bufferView" in accessor else np.zeros(shape, dtype)
        return self._with_sparse(values, accessor["sparse"]) if "sparse" in accessor else values

    def _array(self, place: Json, shape: tuple[int, int], dtype: np.dtype[Any]) -> NDArray[Any]:
        document = self._document
        row = shape[1] * dtype.itemsize
        stride = document.size(document.at("bufferViews", place["bufferView"]), "byteStride", 0) or row
        offset = document.size(place, "byteOffset", 0)
        view = self.view(place["bufferView"])
        if stride < row or offset + stride * (shape[0] - 1) + row > len(view):
            raise document.damaged(f"an accessor runs out of range of bufferViews[{place['bufferView']}]")
        return np.ndarray(shape, dtype, view, offset, (stride, dtype.itemsize))

    def _with_sparse(self, base: NDArray[Any], sparse: Json) -> NDArray[Any]:
        count = self._document.size(sparse, "count")
        rows = self._array(sparse["indices"], (count, 1), COMPONENTS[sparse["indices"]["componentType"]])
        if count and rows.max() >= len(base):
            raise self._document.damaged("an index of a sparse accessor is out of range")
        values = base.copy()
        values[rows[:, 0]] = self._array(sparse["values"], (count, base.shape[1]), base.dtype)
        return values

    def _slice(self, view: Json) -> memoryview:
        buffer = self._buffer(view["buffer"])
        start = self._document.size(view, "byteOffset", 0)
        end = start + self._document.size(view, "byteLength")
        if end > len(buffer):
            source = self._document.at("buffers", view["buffer"]).get("uri", "data:")
            what = "its buffer" if source.startswith("data:") else f"its side file {source}"
            raise self._document.damaged(
                f"{what} is cut off, or a view is out of range: "
                f"it has {len(buffer):,} bytes and needs {end:,}"
            )
        return buffer[start:end]

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            uri = self._document.at("buffers", index).get("uri")
            if uri is not None:
                self._buffers[index] = memoryview(self.uri(uri))
            elif self._binary is not None:
                self._buffers[index] = self._binary
            else:
                raise self._document.damaged("its binary data is missing")
        return self._buffers[index]

    def _expand_meshopt(self) -> None:
        packed = {
            index: spec
            for index, view in enumerate(self._document.all("bufferViews"))
            if (spec := extension(view, *_MESHOPT))
        }
        for spec in packed.values():
            self.reserve(self._document.size(spec, "count") * self._document.size(spec, "byteStride"))
        if packed:
            streams = [(spec, self._slice(spec)) for spec in packed.values()]
            self._views.update(zip(packed, codecs.decode_meshopt(streams, self._document.name), strict=True))
