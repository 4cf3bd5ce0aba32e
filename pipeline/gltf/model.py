"""A glTF scene with its buffers decoded. Stages return a changed copy and never write into an array."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.container import Json as Json
from pipeline.support.errors import InputError

Floats = NDArray[np.floating[Any]]
TrackPath = Literal["translation", "rotation", "scale", "weights"]
Interpolation = Literal["STEP", "LINEAR", "CUBICSPLINE"]


@dataclass(frozen=True, eq=False)
class Node:
    name: str = ""
    parent: int | None = None
    """Any index: a parent may come after its child."""
    translation: Floats = field(default_factory=lambda: np.zeros(3))
    rotation: Floats = field(default_factory=lambda: np.array([0.0, 0.0, 0.0, 1.0]))
    scale: Floats = field(default_factory=lambda: np.ones(3))
    mesh: int | None = None
    skin: int | None = None
    weights: Floats | None = None
    """Morph weights at rest, taken from the mesh where the node states none."""


@dataclass(frozen=True, eq=False)
class Primitive:
    attributes: dict[str, NDArray[Any]]
    """By glTF name, a row a vertex: integers for JOINTS_n, float32 for all others."""
    triangles: NDArray[np.uint32]
    material: int | None = None
    targets: tuple[dict[str, Floats], ...] = ()


@dataclass(frozen=True, eq=False)
class Mesh:
    name: str
    primitives: tuple[Primitive, ...]


@dataclass(frozen=True, eq=False)
class Skin:
    joints: tuple[int, ...]
    inverse_binds: Floats
    """Shape (joints, 4, 4), to multiply column vectors."""


@dataclass(frozen=True, eq=False)
class Track:
    node: int
    path: TrackPath
    times: Floats
    values: Floats
    """Shape (keys, width); for CUBICSPLINE (keys, 3, width): in-tangent, value, out-tangent."""
    interpolation: Interpolation = "LINEAR"


@dataclass(frozen=True, eq=False)
class Clip:
    name: str
    tracks: tuple[Track, ...]
    file: str = ""
    """The name of the file that it came from."""
    fault: str = ""
    """Why it cannot be played on this model, as a sentence. It then has no tracks."""


@dataclass(frozen=True, eq=False)
class Image:
    data: bytes
    mime_type: str
    fault: InputError | None = None
    """Why its file could not be read. That matters only if the image is shown."""


@dataclass(frozen=True, eq=False)
class Texture:
    image: int
    sampler: Json = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    """The file's name, for messages."""
    nodes: tuple[Node, ...]
    meshes: tuple[Mesh, ...] = ()
    skins: tuple[Skin, ...] = ()
    clips: tuple[Clip, ...] = ()
    materials: tuple[Json, ...] = ()
    """As glTF writes them."""
    textures: tuple[Texture, ...] = ()
    images: tuple[Image, ...] = ()
    humanoid: dict[str, int] = field(default_factory=dict)
    """Nodes by VRM bone name, where the file states them."""
    stated_facing: float | None = None
    """Degrees about Y from +Z toward +X, where the format fixes it, as VRM does."""
    stated_plan: str | None = None
    """Its body plan, where whatever rigged it knows that."""
