"""What a camera sees of a figure, with smooth edges."""

from dataclasses import dataclass

import numpy as np
import PIL.Image

from pipeline.gltf.model import Floats
from pipeline.gltf.paint import Figure, Points, as_bytes
from pipeline.gltf.rasterise import Indices, nearest_faces, shares_at
from pipeline.gltf.transforms import unit


@dataclass(frozen=True)
class Window:
    pixels: tuple[int, int]
    middle: tuple[float, float]
    """The point at its centre, rightward and downward in the model's units."""
    zoom: float
    """Pixels a unit."""


@dataclass(frozen=True, eq=False)
class View:
    """A point for each face in each pixel, however many of the pixel's samples fall on it."""

    size: tuple[int, int]
    pixels: Indices
    """Those that show anything."""
    points: Points
    owners: Indices
    """Each point's place among `pixels`."""
    areas: Floats
    """Each point's share of its pixel."""

    def mean(self, values: Floats) -> Floats:
        """From a column a point to a column a pixel."""
        sums = np.array([np.bincount(self.owners, row * self.areas) for row in values])
        return np.asarray(sums / np.bincount(self.owners, self.areas), np.float32)

    def picture(self, colours: Floats) -> PIL.Image.Image:
        """From linear colours, a column a pixel."""
        canvas = np.zeros((self.size[0] * self.size[1], 4), np.uint8)
        canvas[self.pixels, :3] = as_bytes(colours).T
        canvas[self.pixels, 3] = np.bincount(self.owners, self.areas) * 255 + 0.5
        return PIL.Image.fromarray(canvas.reshape(*self.size[::-1], 4))


def view_axes(toward_camera: Floats) -> Floats:
    """Rows for rightward, downward and nearer."""
    toward = unit(toward_camera)
    right = unit(np.cross((0, 1, 0), toward)) if toward[::2].any() else np.array([1.0, 0, 0])
    return np.array([right, np.cross(right, toward), toward])


def look(figure: Figure, seen: Floats, window: Window, samples: int, convergence: float = 0) -> View:
    """`seen` has a row a vertex: rightward, downward and nearer, all three linear across a face's image.

    A pixel has `samples` a side, and `convergence` is one over the camera's distance.
    """
    size = width, height = window.pixels
    count, depth = samples * samples, seen[:, 2]
    flat = ((seen[:, :2] - window.middle) * window.zoom + np.divide(size, 2)) * samples - 0.5
    screen = np.vstack([flat.T, 1 + (depth - depth.min()) / (np.ptp(depth) or 1)]).astype(
        np.float32, order="C"
    )
    shows = figure.coverage(screen, width * samples, samples)
    faces = nearest_faces(screen, figure.triangles, (width * samples, height * samples), shows)
    downs, acrosses = np.divmod(np.arange(count, dtype=np.int32), samples)
    layers = np.array([faces[y::samples, x::samples] for y, x in zip(downs, acrosses, strict=True)])
    pixels = np.flatnonzero(layers.max(axis=0) >= 0)
    layers = layers.reshape(count, -1).take(pixels, axis=1)
    found = []
    owners = np.arange(len(pixels))
    while len(owners):
        face = layers.max(axis=0)
        hits = layers == face
        sums = np.array([np.ones(count), acrosses, downs], np.float32) @ hits.astype(np.float32)
        found.append((owners, face, *sums))
        layers[hits] = -1
        left = np.flatnonzero(layers.max(axis=0) >= 0)
        owners, layers = owners.take(left), layers.take(left, axis=1)
    owners, face, hits, across, down = (
        map(np.concatenate, zip(*found, strict=True)) if found else [pixels] * 5
    )
    y, x = (each.astype(np.float32) * samples for each in np.divmod(pixels.take(owners), width))
    corners = figure.corners(face)
    shares = shares_at(screen, corners, x + across / hits, y + down / hits)
    if convergence:
        shares *= 1 + depth.take(corners) * convergence
        shares /= shares.sum(axis=0)
    return View(size, pixels, Points(face, shares), owners, hits / count)


def facing_normals(normals: Floats, toward_camera: Floats) -> Floats:
    """Turns over those of faces that are seen from behind."""
    return np.asarray(normals * np.where(toward_camera @ normals < -0.3, -1, 1).astype(np.float32))
