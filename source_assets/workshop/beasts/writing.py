"""A beast as a glTF model that faces +Z.

Blender's exporter would take longer than all the modelling, and key each bone at every frame.
"""

from collections.abc import Iterator

import numpy as np
from mathutils import Matrix

from pipeline.gltf import model as gltf

from ..kit.export import ROUGHNESS
from ..kit.figure import Figure
from ..kit.motion import Clip
from ..kit.posing import Pose
from ..kit.shells import joined
from ..kit.skeleton import Skeleton
from .beast import Beast
from .clips import clips_of

_TO_GLTF = np.array([(-1.0, 0, 0), (0, 0, 1), (0, 1, 0)])
_KEYS_PER_SECOND = 30
_WEIGHT_STEPS = 15
"""Few enough to compress well, and each is a whole number of 255ths."""


def as_model(beast: Beast, name: str) -> gltf.Model:
    names = list(beast.bones)
    heads = {bone: _TO_GLTF @ beast.bones[bone].head for bone in names}
    nodes = [
        gltf.Node(bone, names.index(parent), heads[bone] - heads[parent])
        if (parent := beast.bones[bone].parent)
        else gltf.Node(bone)
        for bone in names
    ]
    binds = np.array([Matrix.Translation(-heads[bone]) for bone in names])
    vinyl = {"name": "vinyl", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": ROUGHNESS}}
    return gltf.Model(
        name,
        nodes=(*nodes, gltf.Node(name, mesh=0, skin=0)),
        meshes=(gltf.Mesh(name, (_primitive(beast.figure),)),),
        skins=(gltf.Skin(tuple(range(len(names))), binds),),
        clips=tuple(
            gltf.Clip(clip.name, tuple(_tracks(beast.bones, nodes, clip))) for clip in clips_of(beast)
        ),
        materials=(vinyl,),
    )


def _primitive(figure: Figure) -> gltf.Primitive:
    shell = joined(shell for shell, _ in figure.parts)
    shares = np.concatenate(
        [
            np.column_stack([weights.get(bone, np.zeros(len(part.points))) for bone in figure.skeleton])
            for part, weights in figure.parts
        ]
    )
    joints = np.argsort(-shares, axis=1, kind="stable")[:, :4]
    weights = (np.take_along_axis(shares, joints, 1) * _WEIGHT_STEPS).round() / _WEIGHT_STEPS
    weights[:, 0] += 1 - weights.sum(axis=1)
    floats = {
        "POSITION": shell.points @ _TO_GLTF.T,
        "NORMAL": shell.normals @ _TO_GLTF.T,
        "COLOR_0": shell.colours,
        "WEIGHTS_0": weights,
    }
    attributes = {name: values.astype(np.float32) for name, values in floats.items()}
    return gltf.Primitive(
        {**attributes, "JOINTS_0": joints * (weights > 0)}, shell.triangles.astype(np.uint32), 0
    )


def _tracks(skeleton: Skeleton, nodes: list[gltf.Node], clip: Clip) -> Iterator[gltf.Track]:
    times = np.linspace(0, clip.seconds, round(clip.seconds * _KEYS_PER_SECOND) + 1)
    poses = [Pose(skeleton) for _ in times]
    for time, pose in zip(times, poses, strict=True):
        clip.move(pose, time / clip.seconds % 1)
        pose.shift("Root", (0, clip.speed * time, 0))
    for index, node in enumerate(nodes):
        keys = [pose.changes[node.name].decompose() for pose in poses]
        shifts, turns, scales = (np.array([key[column] for key in keys]) for column in range(3))
        turns = np.column_stack([turns[:, 1:] @ _TO_GLTF.T, turns[:, 0]])
        channels: dict[gltf.TrackPath, gltf.Floats] = {
            "translation": node.translation + shifts @ _TO_GLTF.T,
            "rotation": turns,
            "scale": scales @ np.abs(_TO_GLTF).T,
        }
        for path, values in channels.items():
            if not np.allclose(values, getattr(node, path), atol=1e-4):
                yield gltf.Track(index, path, times, values)
