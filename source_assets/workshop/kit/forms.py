"""Clay: solids given by their signed distance, which blend and carve without seams."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from .space import Array, Field, Point, rotation, spline, unit


@dataclass(frozen=True)
class Form:
    distance: Field
    """Negative inside."""

    def blend(self, other: "Form", fillet: float = 0.01) -> "Form":
        def distance(points: Array) -> Array:
            mine, theirs = self.distance(points), other.distance(points)
            overlap = np.maximum(fillet - np.abs(mine - theirs), 0) / fillet
            blended: Array = np.minimum(mine, theirs) - overlap**3 * fillet / 6
            return blended

        return Form(distance)

    def carve(self, tool: "Form", fillet: float = 0.01) -> "Form":
        return self.inverted().blend(tool, fillet).inverted()

    def within(self, other: "Form", fillet: float = 0.01) -> "Form":
        return self.carve(other.inverted(), fillet)

    def inverted(self) -> "Form":
        return Form(lambda points: -self.distance(points))

    def grown(self, thickness: float) -> "Form":
        return Form(lambda points: self.distance(points) - thickness)

    def paired(self) -> "Form":
        """With its mirror image on the left."""
        return self.blend(Form(lambda points: self.distance(points * (-1, 1, 1))), 0.1)

    def lifted(self, rise: Field) -> "Form":
        """Raised by a different amount at each point, as a mouth is bent into a smile."""
        return Form(lambda points: self.distance(points - np.outer(rise(points), (0, 0, 1))))

    def slope(self, points: Array, step: float = 0.01) -> Array:
        rises = [self.distance(points + nudge) - self.distance(points - nudge) for nudge in np.eye(3) * step]
        return np.asarray(np.stack(rises, axis=1) / (2 * step))

    def snap(self, points: Array) -> Array:
        """The nearest points of the surface."""
        for _ in range(3):
            slope = self.slope(points)
            steepness = np.maximum((slope**2).sum(axis=1), 0.2)
            points = points - slope * (self.distance(points) / steepness)[:, None]
        return points

    def surface(self, inside: Point, toward: Point) -> tuple[Array, Array]:
        """Where a ray from inside comes out, and the normal there."""
        ray = np.asarray(inside) + np.outer(np.arange(0, 3, 0.01), unit(toward))
        exit_point = self.snap(ray[[np.argmax(self.distance(ray) > 0)]])
        return exit_point[0], unit(self.slope(exit_point))[0]


def ball(centre: Point, radii: float | Point, turn: Point = (0, 0, 0)) -> Form:
    frame, size = np.array(rotation(*turn)), np.ones(3) * radii

    def distance(points: Array) -> Array:
        local = (points - centre) @ frame / size + 1e-9
        reach = np.linalg.norm(local, axis=1)
        estimate: Array = reach * (reach - 1) / np.linalg.norm(local / size, axis=1)
        return estimate

    return Form(distance)


def box(centre: Point, size: Point, rounding: float) -> Form:
    def distance(points: Array) -> Array:
        beyond = np.abs(points - centre) - np.asarray(size) / 2 + rounding
        outside: Array = np.linalg.norm(np.maximum(beyond, 0), axis=1)
        return np.asarray(outside + np.minimum(beyond.max(axis=1), 0) - rounding)

    return Form(distance)


def limb(*knots: Point) -> Form:
    """A sausage along a curve. Each knot is x, y, z and a radius."""
    stations = spline(knots, np.linspace(0, 1, 2 if len(knots) == 2 else 3 * len(knots)))

    def distance(points: Array) -> Array:
        nearest: Array = np.full(len(points), np.inf)
        for start, end in pairwise(stations):
            length, offsets = np.linalg.norm((end - start)[:3]), points - start[:3]
            taper = np.clip((end[3] - start[3]) / length, -0.95, 0.95)
            along = offsets @ (end - start)[:3] / length
            across = np.sqrt(np.maximum(np.einsum("ij,ij->i", offsets, offsets) - along**2, 0))
            # On a cone, the nearest sphere lies toward the thick end.
            at = np.clip(along + across * taper / np.sqrt(1 - taper**2), 0, length)
            nearest = np.minimum(nearest, np.hypot(across, along - at) - start[3] - taper * at)
        return nearest

    return Form(distance)


def cutout(corners: Sequence[Point], thickness: float) -> Form:
    """An upright polygon that faces ahead. Its corners are x and z."""
    outline = shapely.Polygon(corners)

    def distance(points: Array) -> Array:
        flat, at = np.unique(points[:, 0] + 1j * points[:, 2], return_inverse=True)
        gap = shapely.distance(outline.exterior, shapely.points(np.column_stack([flat.real, flat.imag])))
        signed: Array = np.where(shapely.contains_xy(outline, flat.real, flat.imag), -gap, gap)[at]
        return signed

    return Form(distance).within(slab((0, 0, 0), (0, 1, 0), thickness), thickness / 2)


def beyond(origin: Point, normal: Point) -> Form:
    """All that lies on the side of a plane to which its normal points."""
    return Form(lambda points: (np.asarray(origin) - points) @ unit(normal))


def slab(centre: Point, normal: Point, thickness: float) -> Form:
    plane = beyond(centre, normal)
    return Form(lambda points: np.abs(plane.distance(points)) - thickness / 2)


ABOVE_GROUND = beyond((0, 0, 0), (0, 0, 1))
