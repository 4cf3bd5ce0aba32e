"""Rigged figures made in memory, for the tests and the benchmark. They face +Z and are 1.8 high."""

import io
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import PIL.Image

from pipeline.gltf.model import Clip, Floats, Image, Mesh, Model, Node, Primitive, Skin, Texture, Track
from pipeline.gltf.transforms import X, Y, Z, about, compose, decompose, length, multiply, rigid, unit

Bones = dict[str, tuple[str | None, tuple[float, float, float], tuple[float, float, float], float]]
"""By name: the parent, the joint, the far end and the thickness."""


def _paired(bones: Bones) -> Bones:
    def right(name: str | None) -> str | None:
        return name and name.replace("Left", "Right")

    return bones | {
        str(right(name)): (right(parent), (-a[0], a[1], a[2]), (-b[0], b[1], b[2]), radius)
        for name, (parent, a, b, radius) in bones.items()
        if "Left" in name
    }


HUMANOID = _paired(
    {
        "Hips": (None, (0, 0.95, 0), (0, 1.15, 0), 0.15),
        "Spine": ("Hips", (0, 1.15, 0), (0, 1.5, 0), 0.17),
        "Head": ("Spine", (0, 1.5, 0), (0, 1.8, 0), 0.13),
        "LeftArm": ("Spine", (0.2, 1.42, 0), (0.48, 1.42, 0), 0.05),
        "LeftForeArm": ("LeftArm", (0.48, 1.42, 0), (0.74, 1.42, 0), 0.045),
        "LeftHand": ("LeftForeArm", (0.74, 1.42, 0), (0.86, 1.42, 0), 0.05),
        "LeftUpLeg": ("Hips", (0.1, 0.92, 0), (0.1, 0.5, 0.01), 0.07),
        "LeftLeg": ("LeftUpLeg", (0.1, 0.5, 0.01), (0.1, 0.07, 0), 0.06),
        "LeftFoot": ("LeftLeg", (0.1, 0.07, 0), (0.1, 0.05, 0.22), 0.05),
    }
)
SERPENT: Bones = {
    "bone_0": (None, (0, 0.4, 0), (0, 1.4, 0.3), 0.4),
    "Head": ("bone_0", (0, 1.4, 0.3), (0, 1.5, 1.4), 0.3),
    "Tail": ("bone_0", (0, 0.3, -0.2), (0, 0.3, -2.6), 0.3),
}


def figure(bones: Bones = HUMANOID, triangles: int = 1500, name: str = "figure.glb") -> Model:
    """A skinned, textured spindle for each bone, and no clips."""
    names = list(bones)
    joints = np.array([bones[bone][1] for bone in names], float)
    nodes = [
        Node(
            bone,
            None if parent is None else names.index(parent),
            np.subtract(at, bones[parent][1] if parent else 0.0),
        )
        for bone, (parent, at, _, _) in bones.items()
    ]
    side = max(4, round((triangles / len(bones) / 2) ** 0.5))
    parts = [_spindle(np.array(a), np.array(b), radius, side) for _, a, b, radius in bones.values()]
    attributes: dict[str, Any] = {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
    owners = np.repeat(np.arange(len(bones)), (side + 1) ** 2)
    attributes["JOINTS_0"] = np.outer(owners, [1, 0, 0, 0]).astype(np.uint16)
    attributes["WEIGHTS_0"] = np.tile(np.array([1, 0, 0, 0], np.float32), (len(owners), 1))
    grid = np.arange(len(owners)).reshape(len(bones), side + 1, side + 1)
    a, b, c, d = grid[:, :-1, :-1], grid[:, :-1, 1:], grid[:, 1:, 1:], grid[:, 1:, :-1]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3).astype(np.uint32)
    return Model(
        name,
        (*nodes, Node("Body", mesh=0, skin=0)),
        (Mesh("Body", (Primitive(attributes, faces, 0),)),),
        (Skin(tuple(range(len(names))), rigid(translation=-joints)),),
        materials=({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}},),
        textures=(Texture(0),),
        images=(picture(64),),
    )


def picture(side: int, kind: str = "PNG", mode: str = "RGB") -> Image:
    ramp = PIL.Image.linear_gradient("L").resize((side, side))
    encoded = io.BytesIO()
    PIL.Image.merge(mode, [ramp.rotate(90 * band) for band in range(len(mode))]).save(encoded, kind)
    return Image(encoded.getvalue(), f"image/{kind.lower()}")


def idle(name: str = "idle", seconds: float = 2.0) -> Clip:
    return _clip(name, seconds, lambda t: {"Spine": about(X, 0.05 * np.sin(np.pi * t))})


def run(name: str = "run", speed: float = 3.0) -> Clip:
    """It starts ahead of the origin and travels, as Tripo's does."""

    def turns(t: Floats) -> dict[str, Floats]:
        swing = 0.6 * np.sin(2 * np.pi * t / 0.8)
        return {"LeftUpLeg": about(X, swing), "RightUpLeg": about(X, -swing)}

    return _clip(
        name,
        0.8,
        turns,
        lambda t: np.outer(0.8 + speed * t, Z) + np.outer(np.sin(2.5 * np.pi * t) ** 2, Y) * 0.05,
    )


def slash(name: str = "slash", seconds: float = 0.8, strike: float = 0.3) -> Clip:
    def turns(t: Floats) -> dict[str, Floats]:
        raised = np.interp(t, [strike - 0.12, strike, strike + 0.45], [0, 1.5, 0])
        return {"RightArm": multiply(about(X, -raised), about(Z, 1.3))}

    return _clip(name, seconds, turns)


def death(name: str = "death") -> Clip:
    return _clip(name, 1.0, lambda t: {"Hips": about(X, -1.5 * t)}, lambda t: np.outer(t, Y) * -0.8)


def animated(*clips: Clip, triangles: int = 1500) -> Model:
    return replace(figure(triangles=triangles), clips=clips or (idle(), run(), slash()))


def heavy(triangles: int) -> Model:
    """With a texture of noise in proportion, which makes 80 MB of 1.5 million triangles."""
    side, encoded = round(2.1 * triangles**0.5), io.BytesIO()
    noise = np.random.default_rng(0).integers(256, size=(side, side, 3), dtype=np.uint8)
    PIL.Image.fromarray(noise).save(encoded, "PNG", compress_level=0)
    return replace(animated(triangles=triangles), images=(Image(encoded.getvalue(), "image/png"),))


def placed(
    model: Model, degrees: float = 0, scale: float = 1, shift: tuple[float, float, float] = (0, 0, 0)
) -> Model:
    """The same character under an armature that is turned, scaled and moved."""
    at, turn, size = decompose(
        compose(np.array(shift, float), about(Y, np.radians(degrees)), np.full(3, scale))
    )
    nodes = [
        replace(node, parent=len(model.nodes)) if node.parent is None and node.skin is None else node
        for node in model.nodes
    ]
    return replace(model, nodes=(*nodes, Node("Armature", None, at, turn, size)))


def _clip(
    name: str,
    seconds: float,
    turns: Callable[[Floats], dict[str, Floats]],
    path: Callable[[Floats], Floats] | None = None,
) -> Clip:
    times = np.linspace(0, seconds, round(seconds * 30) + 1)
    arms_down = {"LeftArm": about(Z, 0 * times - 1.3), "RightArm": about(Z, 0 * times + 1.3)}
    tracks = [
        Track(list(HUMANOID).index(bone), "rotation", times, keys)
        for bone, keys in (arms_down | turns(times)).items()
    ]
    if path:
        tracks.append(Track(0, "translation", times, path(times) + HUMANOID["Hips"][1]))
    return Clip(name, tuple(tracks))


def _spindle(start: Floats, end: Floats, radius: float, side: int) -> dict[str, Floats]:
    along, around = (values.reshape(-1, 1) for values in np.mgrid[0 : side + 1, 0 : side + 1] / side)
    axis = unit(end - start)
    first = unit(np.cross(axis, X if abs(axis[0]) < 0.9 else Y))
    outward = np.cos(2 * np.pi * around) * first + np.sin(2 * np.pi * around) * np.cross(axis, first)
    points = (
        start + along * axis * length(end - start) + outward * radius * (0.6 + 0.4 * np.sin(np.pi * along))
    )
    return {"POSITION": points, "NORMAL": outward, "TEXCOORD_0": np.hstack([around, along])}
