"""A rigged body of each plan, made in memory for the tests. They face +Z, and no bone has a telling name."""

import numpy as np

from devtools.figures import Bones, figure
from pipeline.gltf.model import Model

Point = tuple[float, float, float]


def creature(plan: str, triangles: int = 2400) -> Model:
    """`plan` may also be "dinosaur", a long biped."""
    bones = _BODIES[plan]
    numbers = {name: f"bone_{number}" for number, name in enumerate(bones)}
    unnamed: Bones = {
        numbers[name]: (parent and numbers[parent], a, b, radius)
        for name, (parent, a, b, radius) in bones.items()
    }
    return figure(unnamed, triangles, f"{plan}.glb")


def bone_of(plan: str, part: str) -> int:
    """The node of a part, such as "head" or "tail0"."""
    return list(_BODIES[plan]).index(part)


def _chain(name: str, parent: str | None, points: list[Point], thick: float, thin: float) -> Bones:
    names = [f"{name}{number}" for number in range(len(points) - 1)]
    radii = np.linspace(thick, thin, len(names)).tolist()
    return {
        bone: ([parent, *names][number], points[number], points[number + 1], radii[number])
        for number, bone in enumerate(names)
    }


def _pair(name: str, parent: str, points: list[Point], thick: float, thin: float) -> Bones:
    mirrored = [(-x, y, z) for x, y, z in points]
    return _chain(f"left {name}", parent, points, thick, thin) | _chain(
        f"right {name}", parent, mirrored, thick, thin
    )


def _line(start: Point, end: Point, pieces: int) -> list[Point]:
    return [(x, y, z) for x, y, z in np.linspace(start, end, pieces + 1).tolist()]


def _leg(name: str, parent: str, x: float, top: float, z: float, radius: float) -> Bones:
    points = [(x, top, z), (x, top / 2, z + 0.06), (x, 0.08, z), (x, 0.06, z + 0.2)]
    return _pair(name, parent, points, radius, 0.07)


def _wings() -> Bones:
    """Each is a fan of thin ribs."""
    bones = _pair("wing", "spine0", [(0.2, 1.05, 0.2), (0.9, 1.15, 0.3), (1.8, 1.1, 0.2)], 0.07, 0.05)
    for side, name in ((1, "left"), (-1, "right")):
        for number, x in enumerate(np.linspace(0.35, 1.7, 7).tolist()):
            parent = f"{name} wing{int(x > 0.9)}"
            bones[f"{name} feather{number}"] = (parent, (side * x, 1.1, 0.25), (side * x, 1.08, -0.6), 0.07)
    return bones


_BODIES: dict[str, Bones] = {
    "quadruped": _chain("spine", None, _line((0, 0.9, -0.7), (0, 0.95, 0.7), 2), 0.3, 0.33)
    | {
        "neck": ("spine1", (0, 1.0, 0.65), (0, 1.15, 0.95), 0.2),
        "head": ("neck", (0, 1.15, 0.9), (0, 1.15, 1.5), 0.26),
    }
    | _chain("tail", "spine0", _line((0, 0.95, -0.7), (0, 0.8, -2.0), 4), 0.12, 0.04)
    | _leg("hind", "spine0", 0.22, 0.85, -0.55, 0.13)
    | _leg("fore", "spine1", 0.22, 0.85, 0.5, 0.12),
    "dinosaur": _chain("spine", None, _line((0, 1.1, -0.2), (0, 1.5, 0.9), 2), 0.36, 0.3)
    | {"head": ("spine1", (0, 1.55, 0.85), (0, 1.6, 1.6), 0.3)}
    | _chain("tail", "spine0", _line((0, 1.1, -0.2), (0, 0.7, -2.2), 5), 0.26, 0.04)
    | _leg("hind", "spine0", 0.3, 1.05, -0.05, 0.17)
    | _pair("arm", "spine1", _line((0.25, 1.3, 0.6), (0.8, 1.3, 0.6), 2), 0.07, 0.05),
    "winged": _chain("spine", None, _line((0, 0.85, -0.4), (0, 1.15, 0.5), 2), 0.28, 0.28)
    | {"head": ("spine1", (0, 1.25, 0.45), (0, 1.4, 1.0), 0.22)}
    | _chain("tail", "spine0", _line((0, 0.85, -0.4), (0, 0.75, -1.3), 2), 0.12, 0.04)
    | _leg("hind", "spine0", 0.15, 0.75, -0.1, 0.08)
    | _wings(),
    "many-legged": {"spine0": (None, (0, 0.6, -0.45), (0, 0.6, 0.45), 0.3)}
    | {
        "head": ("spine0", (0, 0.65, 0.4), (0, 0.75, 0.9), 0.24),
        "tail0": ("spine0", (0, 0.6, -0.4), (0, 0.5, -1.3), 0.2),
    }
    | {
        name: bone
        for row, z in enumerate((0.33, 0.11, -0.11, -0.33))
        for name, bone in _pair(
            f"leg{row}-",
            "spine0",
            [(0.22, 0.6, z), (0.7, 1.0, z * 2), (1.05, 0.5, z * 3), (1.15, 0, z * 3.3)],
            0.07,
            0.04,
        ).items()
    },
    # One chain from the tip of the tail, as snakes are often rigged.
    "serpent": _chain("spine", None, _line((0, 0.16, -2.6), (0, 0.16, 2.0), 13), 0.05, 0.17)
    | {"head": ("spine12", (0, 0.2, 2.0), (0, 0.22, 2.55), 0.22)},
    "fish": {
        "spine0": (None, (0, 0.6, -0.3), (0, 0.6, 0.5), 0.42),
        "head": ("spine0", (0, 0.62, 0.4), (0, 0.66, 1.1), 0.38),
    }
    | _chain("tail", "spine0", _line((0, 0.6, -0.2), (0, 0.6, -1.4), 3), 0.34, 0.1)
    | {f"fin{y}": ("tail2", (0, 0.6, -1.3), (0, y, -1.8), 0.06) for y in (0.15, 1.05)},
    "blob": {
        "spine0": (None, (0, 0, 0), (0, 0.7, 0), 0.7),
        "spine1": ("spine0", (0, 0.5, 0), (0, 1.1, 0), 0.55),
        "head": ("spine1", (0, 0.9, -0.1), (0, 1.15, 0.7), 0.35),
    },
}
