"""Draws a static model with numpy alone: textured and softly lit, on a transparent ground."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import PIL.Image
from numpy.typing import NDArray

from pipeline.gltf.document import extension
from pipeline.gltf.images import opened
from pipeline.gltf.model import Floats, Json, Model, Primitive
from pipeline.gltf.transforms import unit

_OVERSAMPLING = 2
_FILL = 0.9
_TOWARD_CAMERA = unit(np.array([0.5, 0.25, 1.0]))
_TOWARD_SUN = unit(np.array([-0.25, 0.75, 0.8]))
_GAMMA = 2.2
_PIXELS_AT_ONCE = 500_000


@dataclass(frozen=True)
class Window:
    pixels: tuple[int, int]
    middle: tuple[float, float]
    """The point at its centre, rightward and downward in the model's units."""
    zoom: float
    """Pixels a unit."""


class Painter:
    """Draws poses of one model, whose textures it decodes only once."""

    def __init__(self, model: Model) -> None:
        self._texels = [texels_of(model, material) for material in model.materials]

    def draw(self, model: Model, toward_camera: Floats, window: Window) -> PIL.Image.Image:
        """`model` is static, with one mesh. What lies outside the window is cut off."""
        width, height = (side * _OVERSAMPLING for side in window.pixels)
        view, zoom = view_axes(toward_camera), window.zoom * _OVERSAMPLING
        # The light keeps its place beside the camera.
        sun = (view_axes(_TOWARD_CAMERA) @ _TOWARD_SUN) @ view
        depths, canvas = np.full(width * height, -np.inf), np.zeros((width * height, 4))
        for part in model.meshes[0].primitives:
            screen = (part.attributes["POSITION"] @ view.T - (*window.middle, 0)) * zoom + (
                width / 2,
                height / 2,
                0,
            )
            material = {} if part.material is None else model.materials[part.material]
            texels = None if part.material is None else self._texels[part.material]
            for pixels, corners, shares in _fragments(screen, part.triangles, (width, height)):
                colours = colours_at(part, material, texels, corners, shares)
                depth = (screen[corners, 2] * shares).sum(axis=1)
                # Transparency is drawn as a cut-out, which needs no sorting of faces.
                solid = colours[:, 3] >= (material.get("alphaCutoff", 0.4) if "alphaMode" in material else 0)
                np.maximum.at(depths, pixels[solid], depth[solid])
                front = solid & (depth == depths[pixels])
                light = _light(part, corners[front], shares[front], view[2], sun)
                canvas[pixels[front], :3] = colours[front, :3] * light
        drawn, encoded = np.isfinite(depths), np.zeros((width * height, 4), np.uint8)
        canvas[:, 3] = drawn
        encoded[drawn] = (canvas[drawn].clip(0, 1) ** (1 / _GAMMA) * 255).round()
        return PIL.Image.fromarray(encoded.reshape(height, width, 4)).reduce(_OVERSAMPLING)


def rasterise(model: Model, side: int) -> PIL.Image.Image:
    """A portrait that fills a square."""
    points = np.concatenate([part.attributes["POSITION"] for part in model.meshes[0].primitives])
    seen = points @ view_axes(_TOWARD_CAMERA)[:2].T
    middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
    window = Window((side, side), (middle[0], middle[1]), _FILL * side / float(np.ptp(seen, axis=0).max()))
    return Painter(model).draw(model, _TOWARD_CAMERA, window)


def view_axes(toward_camera: Floats) -> Floats:
    """Rows for rightward, downward and nearer."""
    toward = unit(toward_camera)
    right = unit(np.cross((0, 1, 0), toward))
    return np.array([right, np.cross(right, toward), toward])


def _fragments(
    screen: Floats, triangles: NDArray[np.uint32], size: tuple[int, int]
) -> Iterator[tuple[NDArray[Any], NDArray[np.uint32], Floats]]:
    """Batches of covered pixels, each with its triangle's vertices and its share of each."""
    outlines = screen[triangles, :2]
    low = np.ceil(outlines.min(axis=1).clip(0, size)).astype(int)
    width, height = (np.floor(outlines.max(axis=1) + 1).clip(0, size).astype(int) - low).clip(0).T
    areas = width * height
    batches = np.split(
        np.arange(len(areas)), np.flatnonzero(np.diff(np.cumsum(areas) // _PIXELS_AT_ONCE)) + 1
    )
    for batch in batches:
        face = np.repeat(batch, areas[batch])
        place = np.arange(len(face)) - np.repeat(np.cumsum(areas[batch]) - areas[batch], areas[batch])
        pixel = low[face] + np.column_stack([place % width[face], place // width[face]])
        x, y = np.moveaxis(outlines[face] - pixel[:, None], 2, 0)
        opposite = x[:, [1, 2, 0]] * y[:, [2, 0, 1]] - x[:, [2, 0, 1]] * y[:, [1, 2, 0]]
        whole = opposite.sum(axis=1, keepdims=True)
        inside = (opposite * whole >= 0).all(axis=1) & (whole[:, 0] != 0)
        yield pixel[inside] @ (1, size[0]), triangles[face[inside]], opposite[inside] / whole[inside]


def between(values: Floats, corners: NDArray[np.uint32], shares: Floats) -> Floats:
    return np.asarray(np.einsum("pc,pcv->pv", shares, values[corners]))


def texels_of(model: Model, material: Json) -> Floats | None:
    slot = material.get("pbrMetallicRoughness", {}).get("baseColorTexture")
    if slot is None:
        return None
    with opened(model.images[model.textures[slot["index"]].image], model.name) as picture:
        return np.asarray(
            (np.asarray(picture.convert("RGBA"), np.float32) / 255) ** (_GAMMA, _GAMMA, _GAMMA, 1)
        )


def colours_at(
    part: Primitive, material: Json, texels: Floats | None, corners: NDArray[np.uint32], shares: Floats
) -> Floats:
    surface = material.get("pbrMetallicRoughness", {})
    colours = np.tile(np.array(surface.get("baseColorFactor", (1, 1, 1, 1)), float), (len(shares), 1))
    if (painted := part.attributes.get("COLOR_0")) is not None:
        colours[:, : painted.shape[1]] *= between(painted, corners, shares)
    if texels is not None:
        slot = surface["baseColorTexture"]
        moved = extension(slot, "KHR_texture_transform") or {}
        cos, sin = np.cos(moved.get("rotation", 0)), np.sin(moved.get("rotation", 0))
        place = between(part.attributes[f"TEXCOORD_{slot.get('texCoord', 0)}"], corners, shares)
        place = (place * moved.get("scale", 1)) @ np.array([[cos, -sin], [sin, cos]]) + moved.get("offset", 0)
        column, row = (np.floor(place * texels.shape[1::-1]).astype(int) % texels.shape[1::-1]).T
        colours *= texels[row, column]
    return colours


def _light(
    part: Primitive, corners: NDArray[np.uint32], shares: Floats, toward_camera: Floats, sun: Floats
) -> Floats:
    if "NORMAL" in part.attributes:
        normals = unit(between(part.attributes["NORMAL"], corners, shares))
    else:
        a, b, c = part.attributes["POSITION"][corners.T]
        normals = unit(np.cross(b - a, c - a))
    normals = normals * np.where(normals @ toward_camera < -0.2, -1, 1)[:, None]
    return np.asarray(0.42 + 0.14 * normals[:, 1] + 0.62 * (normals @ sun).clip(0))[:, None]
