"""A static model's triangles as one list, and what its materials show at points on them.

Arrays have a column a vertex or a point, which numpy works through fastest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.document import extension
from pipeline.gltf.images import opened
from pipeline.gltf.model import Floats, Json, Model, Primitive
from pipeline.gltf.rasterise import Indices, Shows, shares_at

_NEAREST, _CLAMP, _MIRROR = 9728, 33071, 33648
_STORED = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_STORED < 0.04045, _STORED / 12.92, ((_STORED + 0.055) / 1.055) ** 2.4)


@dataclass(frozen=True, eq=False)
class Points:
    faces: Indices
    shares: Floats
    """Of each face's three corners."""

    def only(self, which: Indices) -> "Points":
        return Points(self.faces.take(which), self.shares.take(which, axis=1))


class Textures:
    """A model's images, each decoded once, when it is first shown."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._texels: dict[int, NDArray[np.uint8]] = {}

    def read(self, slot: Json, places: Floats, *, is_colour: bool = True) -> Floats:
        """Red, green, blue and alpha at texture coordinates."""
        texture = self._model.textures[slot["index"]]
        if texture.image not in self._texels:
            with opened(self._model.images[texture.image], self._model.name) as picture:
                self._texels[texture.image] = np.asarray(picture.convert("RGBA"))
        texels, sampler = self._texels[texture.image], texture.sampler
        words = texels.view(np.uint32).ravel()
        is_sharp = sampler.get("magFilter") == _NEAREST
        found = np.zeros((4, places.shape[1]), np.float32)
        columns = _taps(places[0], texels.shape[1], sampler.get("wrapS"), is_sharp)
        for row, down in _taps(places[1], texels.shape[0], sampler.get("wrapT"), is_sharp):
            for column, across in columns:
                stored = words.take(row * texels.shape[1] + column).view(np.uint8).reshape(-1, 4).T
                found[:3] += (_LINEAR if is_colour else _STORED).take(stored[:3]) * (down * across)
                found[3] += _STORED.take(stored[3]) * (down * across)
        return found


class Figure:
    def __init__(self, model: Model, textures: Textures | None = None) -> None:
        """`model` is static, with one mesh."""
        self._parts, self._textures = model.meshes[0].primitives, textures or Textures(model)
        self._materials = [
            {} if each.material is None else model.materials[each.material] for each in self._parts
        ]
        starts = np.cumsum([0, *(len(part.attributes["POSITION"]) for part in self._parts)])
        self._first_faces = np.cumsum([0, *(len(part.triangles) for part in self._parts)])
        self._part_of = np.repeat(np.arange(len(self._parts)), np.diff(self._first_faces))
        self._corners = np.hstack(
            [
                part.triangles.T.astype(np.intp) + start
                for part, start in zip(self._parts, starts, strict=False)
            ]
        ).copy()
        self.triangles = self._corners.T
        self.positions = np.hstack([_columns(part, "POSITION") for part in self._parts]).copy()
        self._normals = np.hstack([_columns(part, "NORMAL") for part in self._parts]).copy()
        is_clear = [material.get("alphaMode", "OPAQUE") != "OPAQUE" for material in self._materials]
        self._is_clear = np.array(is_clear)[self._part_of]

    def corners(self, faces: Indices) -> Indices:
        return self._corners.take(faces, axis=1)

    def places(self, points: Points) -> Floats:
        return _between(self.positions, self.corners(points.faces), points.shares)

    def face_normals(self) -> Floats:
        a, b, c = self.positions.take(self._corners, axis=1).swapaxes(0, 1)
        return normalised(np.cross(b - a, c - a, axis=0))

    def normals(self, points: Points) -> Floats:
        normals = _between(self._normals, self.corners(points.faces), points.shares)
        if len(flat := np.flatnonzero(~normals.any(axis=0))):
            normals[:, flat] = self.face_normals().take(points.faces[flat], axis=1)
        return normalised(normals)

    def colours(self, points: Points) -> Floats:
        """Linear, with the opacity last."""
        colours = np.empty((4, len(points.faces)), np.float32)
        for which, part, material, own in self._by_part(points):
            surface = material.get("pbrMetallicRoughness", {})
            colour = np.outer(surface.get("baseColorFactor", (1, 1, 1, 1)), np.ones(len(which)))
            if "COLOR_0" in part.attributes:
                colour[: part.attributes["COLOR_0"].shape[1]] *= _attribute(part, "COLOR_0", own)
            if slot := surface.get("baseColorTexture"):
                colour *= self._textures.read(slot, _texture_places(part, slot, own))
            if material.get("alphaMode") != "BLEND":
                colour[3] = material.get("alphaMode") != "MASK" or colour[3] >= material.get(
                    "alphaCutoff", 0.5
                )
            colours[:, which] = colour
        return colours

    def glow(self, points: Points) -> Floats:
        glow = np.zeros((3, len(points.faces)), np.float32)
        for which, part, material, own in self._by_part(points, "emissiveFactor"):
            glow[:, which] = np.array(material["emissiveFactor"])[:, None]
            if slot := material.get("emissiveTexture"):
                glow[:, which] *= self._textures.read(slot, _texture_places(part, slot, own))[:3]
        return glow

    def relief(self, points: Points) -> Floats:
        """Normals, as the normal maps bend them."""
        normals = self.normals(points)
        for which, part, material, own in self._by_part(points, "normalTexture"):
            slot, normal = material["normalTexture"], normals.take(which, axis=1)
            bend = self._textures.read(slot, _texture_places(part, slot, own), is_colour=False)[:3] * 2 - 1
            right, up = (
                normalised(axis - normal * (axis * normal).sum(axis=0))
                for axis in _texture_axes(part, slot).take(own.faces, axis=2)
            )
            sideways = (right * bend[0] + up * bend[1]) * slot.get("scale", 1)
            normals[:, which] = normalised(sideways + normal * np.maximum(bend[2], 0.01))
        return normals

    def solid_corners(self) -> Floats:
        """Of the faces that cast a shadow, a row a face."""
        clear = np.flatnonzero(self._is_clear)
        opacity = self.colours(Points(clear, np.full((3, len(clear)), 1 / 3, np.float32)))[3]
        return np.asarray(self.positions.T[np.delete(self.triangles, clear[opacity < 0.5], axis=0)])

    def coverage(self, screen: Floats, width: int, samples: int) -> Shows | None:
        """A clear surface covers that share of each pixel's square of samples, so no face needs sorting."""
        count = samples * samples

        def shows(faces: Indices, pixels: Indices) -> NDArray[np.bool_]:
            shown = ~self._is_clear.take(faces)
            clear = np.flatnonzero(~shown)
            faces, (y, x) = faces[clear], np.divmod(pixels[clear], width)
            shares = shares_at(screen, self.corners(faces), x.astype(np.float32), y.astype(np.float32))
            # Each part starts at another sample, so that one shows through another.
            rank = (y % samples * samples + (x + y) % samples + self._part_of[faces] * (samples + 2)) % count
            shown[clear] = self.colours(Points(faces, shares))[3] * count > rank + 0.5
            return np.asarray(shown)

        return shows if self._is_clear.any() else None

    def _by_part(self, points: Points, key: str = "") -> Iterator[tuple[Indices, Primitive, Json, Points]]:
        """For each part, or each whose material has `key`: which points are on it, and those by its faces."""
        wanted = [index for index, material in enumerate(self._materials) if not key or key in material]
        owners = self._part_of.take(points.faces)
        for index in wanted:
            if len(which := np.flatnonzero(owners == index)):
                own = points.only(which)
                own = Points(own.faces - self._first_faces[index], own.shares)
                yield which, self._parts[index], self._materials[index], own


def normalised(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=0)), 1e-20))


def as_bytes(linear: Floats) -> NDArray[np.uint8]:
    """In sRGB."""
    linear = linear.clip(0, 1)
    stored = np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return np.asarray((stored * 255 + 0.5).astype(np.uint8))


def _columns(part: Primitive, name: str) -> Floats:
    values = part.attributes[name] if name in part.attributes else np.zeros_like(part.attributes["POSITION"])
    return np.ascontiguousarray(values.T, np.float32)


def _between(values: Floats, corners: Indices, shares: Floats) -> Floats:
    return np.asarray(
        sum(values.take(corner, axis=1) * share for corner, share in zip(corners, shares, strict=True))
    )


def _attribute(part: Primitive, name: str, points: Points) -> Floats:
    return _between(_columns(part, name), part.triangles.take(points.faces, axis=0).T, points.shares)


def _texture_coordinates(part: Primitive, slot: Json) -> Floats:
    moved = extension(slot, "KHR_texture_transform") or {}
    cos, sin = np.cos(moved.get("rotation", 0)), np.sin(moved.get("rotation", 0))
    scaled = part.attributes[f"TEXCOORD_{slot.get('texCoord', 0)}"] * moved.get("scale", 1)
    return np.ascontiguousarray(
        (scaled @ np.array([[cos, -sin], [sin, cos]]) + moved.get("offset", 0)).T, np.float32
    )


def _texture_places(part: Primitive, slot: Json, points: Points) -> Floats:
    corners = part.triangles.take(points.faces, axis=0).T
    return _between(_texture_coordinates(part, slot), corners, points.shares)


def _texture_axes(part: Primitive, slot: Json) -> Floats:
    """On each face, the ways in which the texture runs rightward and upward."""
    a, b, c = _columns(part, "POSITION")[:, part.triangles.T].swapaxes(0, 1)
    u, v = (values[1:] - values[0] for values in _texture_coordinates(part, slot)[:, part.triangles.T])
    sense = np.sign(u[0] * v[1] - u[1] * v[0])
    axes = (b - a) * v[1] - (c - a) * v[0], (b - a) * u[1] - (c - a) * u[0]
    return np.array([normalised(axis * sense) for axis in axes])


def _taps(places: Floats, side: int, wrap: int | None, is_sharp: bool) -> list[tuple[Indices, Any]]:
    """Along one side of a texture: the texels around each place, with their weights."""

    def wrapped(texel: Indices) -> Indices:
        if wrap == _MIRROR:
            return np.asarray(np.minimum(texel % (2 * side), (-1 - texel) % (2 * side)))
        return texel.clip(0, side - 1) if wrap == _CLAMP else texel % side

    exact = places * side - (0 if is_sharp else 0.5)
    before = np.floor(exact)
    texel, share = before.astype(np.intp), exact - before
    return [(wrapped(texel), 1)] if is_sharp else [(wrapped(texel), 1 - share), (wrapped(texel + 1), share)]
