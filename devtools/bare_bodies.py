"""A body of each plan with no rig, made in memory for the tests and the benchmark. Each faces +Z."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pipeline.gltf.model import Floats, Mesh, Model, Node, Primitive
from pipeline.gltf.transforms import X, Y, unit

Point = tuple[float, float, float]
Part = tuple[Point, Point, float, float, Point]
"""A tapered capsule: its ends, its radius at each, and how its thickness is scaled along each axis."""
_ROUND = (1.0, 1.0, 1.0)


def limb(*stops: tuple[float, float, float, float], scale: Point = _ROUND) -> list[Part]:
    """Through points that each have a radius."""
    return [(a[:3], b[:3], a[3], b[3], scale) for a, b in pairwise(stops)]


def pair(parts: list[Part]) -> list[Part]:
    def mirrored(point: Point) -> Point:
        return -point[0], point[1], point[2]

    return parts + [(mirrored(a), mirrored(b), first, last, scale) for a, b, first, last, scale in parts]


ARMS = {
    "T": ((0.47, 1.44, 0, 0.045), (0.72, 1.44, 0, 0.035), (0.86, 1.44, 0, 0.04)),
    "A": ((0.39, 1.24, 0, 0.045), (0.56, 1.06, 0.03, 0.035), (0.66, 0.96, 0.04, 0.04)),
    "at the sides": ((0.215, 1.16, 0, 0.045), (0.215, 0.92, 0.02, 0.035), (0.21, 0.78, 0.03, 0.04)),
}


def biped(arms: str = "A") -> list[Part]:
    return [
        *limb((0, 0.98, 0, 0.12), (0, 1.15, 0, 0.105), (0, 1.38, 0, 0.125), scale=(1.35, 1, 1)),
        *limb((0, 1.45, 0, 0.055), (0, 1.6, 0.01, 0.05)),
        *limb((0, 1.66, 0.03, 0.09), (0, 1.7, 0.01, 0.1)),
        *pair(limb((0.1, 1.44, 0, 0.06), (0.19, 1.44, 0, 0.06), *ARMS[arms])),
        *pair(
            limb(
                (0.095, 0.93, 0, 0.08),
                (0.11, 0.51, 0.02, 0.06),
                (0.12, 0.08, 0, 0.045),
                (0.12, 0.04, 0.16, 0.04),
            )
        ),
    ]


BODIES = {
    "biped": biped(),
    "quadruped": [
        *limb((0, 0.75, -0.45, 0.19), (0, 0.75, 0.4, 0.22), (0, 1, 0.7, 0.11)),
        *limb((0, 1.05, 0.76, 0.15), (0, 0.98, 1.02, 0.08)),
        *limb((0, 0.8, -0.6, 0.06), (0, 0.6, -1.4, 0.025)),
        *pair(
            limb(
                (0.13, 0.68, -0.45, 0.1),
                (0.15, 0.4, -0.38, 0.06),
                (0.15, 0.06, -0.5, 0.05),
                (0.15, 0.05, -0.4, 0.05),
            )
        ),
        *pair(
            limb(
                (0.14, 0.66, 0.38, 0.09),
                (0.15, 0.38, 0.34, 0.055),
                (0.15, 0.06, 0.38, 0.05),
                (0.15, 0.05, 0.47, 0.05),
            )
        ),
    ],
    "winged": [
        *limb((0, 0.6, -1, 0.03), (0, 0.6, -0.3, 0.15), (0, 0.65, 0.2, 0.2), (0, 0.85, 0.5, 0.09)),
        *limb((0, 0.9, 0.55, 0.13), (0, 0.86, 0.78, 0.04)),
        *pair(
            limb((0.2, 0.75, 0.1, 0.25), (0.8, 0.85, 0.1, 0.27), (1.5, 0.85, 0, 0.1), scale=(0.4, 0.12, 1))
        ),
        *pair(limb((0.11, 0.5, -0.05, 0.07), (0.13, 0.04, -0.05, 0.035), (0.13, 0.03, 0.1, 0.03))),
    ],
    "many-legged": [
        *limb((0, 0.45, -0.75, 0.3), (0, 0.42, -0.55, 0.3)),
        *limb((0, 0.4, -0.25, 0.17), (0, 0.4, 0.3, 0.17), (0, 0.4, 0.48, 0.12)),
        *(
            part
            for z in (-0.2, 0.03, 0.26)
            for part in pair(
                limb((0.12, 0.4, z, 0.05), (0.55, 0.7, 2.2 * z, 0.045), (1, 0.03, 3.6 * z, 0.03))
            )
        ),
    ],
    "serpent": [
        *limb(
            *(
                (0.3 * np.sin(2.5 * z), 0.12, z, min(0.11, 0.12 + 0.05 * z))
                for z in np.linspace(-1.9, 1.8, 14)
            )
        ),
        *limb((-0.29, 0.15, 1.85, 0.15), (-0.29, 0.13, 2.1, 0.1)),
    ],
    "fish": [
        *limb(
            (0, 0.5, -0.8, 0.07),
            (0, 0.5, 0.1, 0.33),
            (0, 0.5, 0.45, 0.3),
            (0, 0.46, 0.75, 0.15),
            scale=(0.6, 1, 1),
        ),
        *limb((0, 0.8, -1.15, 0.06), (0, 0.5, -0.85, 0.13), (0, 0.22, -1.15, 0.06), scale=(0.2, 1, 1)),
        *limb((0, 0.75, 0.1, 0.18), (0, 1, -0.15, 0.04), scale=(0.15, 1, 1)),
        *pair(limb((0.17, 0.38, 0.35, 0.1), (0.42, 0.3, 0.2, 0.06), scale=(1, 0.25, 1))),
    ],
    "blob": limb((0, 0.4, 0, 0.6), (0, 0.75, 0.05, 0.4), scale=(1, 0.67, 1)),
}


def bare_body(plan: str, triangles: int = 4000) -> Model:
    return bare_model(BODIES[plan], triangles)


def bare_model(parts: Sequence[Part], triangles: int = 4000) -> Model:
    """The capsules overlap, and each has a seam, as a model's parts do."""
    side = 2 * max(4, round((triangles / len(parts) / 8) ** 0.5))
    grid = np.arange(len(parts) * (side + 1) ** 2).reshape(len(parts), side + 1, side + 1)
    a, b, c, d = grid[:, :-1, :-1], grid[:, :-1, 1:], grid[:, 1:, 1:], grid[:, 1:, :-1]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    return model_of(np.concatenate([_capsule(part, side) for part in parts]), faces)


def model_of(points: Floats, faces: Floats) -> Model:
    part = Primitive({"POSITION": points.astype(np.float32)}, faces.astype(np.uint32))
    return Model("bare.glb", (Node("Body", mesh=0),), (Mesh("Body", (part,)),))


def _capsule(part: Part, side: int) -> Floats:
    start, end, first, last, scale = (np.array(value) for value in part)
    along, around = (values.reshape(-1, 1) for values in np.mgrid[0 : side + 1, 0 : side + 1] / side)
    axis = unit(end - start)
    across = unit(np.cross(axis, X if abs(axis[0]) < 0.9 else Y))
    ring = np.cos(2 * np.pi * around) * across + np.sin(2 * np.pi * around) * np.cross(axis, across)
    # The first and last quarters of the rows are the caps.
    share = (2 * along - 0.5).clip(0, 1)
    tilt = np.pi * (2 * along - 0.5 - share)
    outward = (np.cos(tilt) * ring + np.sin(tilt) * axis) * (first + share * (last - first))
    return np.asarray(start + share * (end - start) + outward * scale)
