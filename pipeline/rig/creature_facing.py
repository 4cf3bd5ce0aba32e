"""Which way a creature faces: along its mesh's plane of symmetry, toward its head end."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import clip_span, sample, world_matrices
from pipeline.gltf.transforms import Y, length, unit
from pipeline.rig.body import Body
from pipeline.rig.heading import LEVEL, Clue, Facing, direction, facing_along
from pipeline.rig.names import side_of, words
from pipeline.rig.skin import Skin

_SYMMETRY = 8.0
"""What a perfect mirror counts for, against the clues' own weights."""


def creature_facing(skin: Skin) -> Facing:
    body, cloud = skin.body, (skin.scattered(900) - skin.centre) / skin.body.size
    clues = [*_stated_clues(body), *_bone_clues(skin), *_travel_clues(body)]
    pull = sum((clue.weight * clue.direction for clue in clues), np.zeros(3))
    # An animal is usually longer than it is wide.
    spreads, axes = np.linalg.eigh(np.cov(cloud[:, ::2].T))
    long_axis = np.insert(axes[:, 1], 1, 0) * (1 - spreads[0] / max(spreads[1], 1e-12))
    longways = float(np.degrees(np.arctan2(*axes[:, 1])))
    # Spread wings or arms are longer still, and mirror each other.
    is_a_span = _asymmetry(cloud, longways + 90) < 0.6 * _asymmetry(cloud, longways)
    long_axis *= 0.5 if is_a_span else 2.5
    coarse = np.arange(0, 180, 7.5)
    usual = max(float(np.median([_asymmetry(cloud, angle) for angle in coarse])), 1e-9)

    def merit(angle: float) -> float:
        line = direction(angle)
        return float(abs(pull @ line) + abs(long_axis @ line) - _SYMMETRY * _asymmetry(cloud, angle) / usual)

    best = max(coarse, key=merit)
    line = direction(max(best + np.arange(-4.5, 5, 1.5), key=merit))
    return facing_along(body, line, [*clues, *_shape_clues(skin, cloud, line)])


def _asymmetry(cloud: Floats, degrees: float) -> float:
    """How far the surface lies from its own image, in a mirror along that heading."""
    normal, some = direction(degrees + 90).astype(np.float32), cloud[::4].astype(np.float32)
    images, points = some - 2 * np.outer(some @ normal, normal), cloud.astype(np.float32)
    squares = (np.square(points).sum(axis=1) - 2 * images @ points.T).min(axis=1) + np.square(images).sum(
        axis=1
    )
    return float(np.sqrt(squares.clip(0)).mean())


def _stated_clues(body: Body) -> list[Clue]:
    stated = body.model.stated_facing
    return [] if stated is None else [Clue(direction(stated), 20, "its file format")]


def _bone_clues(skin: Skin) -> list[Clue]:
    body = skin.body

    def middle(nodes: list[int]) -> Floats:
        points = body.vertices_of(nodes)
        return (points.mean(axis=0) - skin.centre) * LEVEL / body.size if len(points) else np.zeros(3)

    def called(*names: str) -> list[int]:
        found = [node for node in body.moving_nodes if set(words(body.model.nodes[node].name)) & {*names}]
        return [member for node in found for member in body.subtree(node)]

    left, right = (
        middle([bone for bone in body.bones if side_of(body.model.nodes[bone].name) == side])
        for side in ("left", "right")
    )
    # A mirrored export keeps its labels, on the other sides.
    handedness = np.sign(np.linalg.det(body.world[body.bones[0]]))
    across = np.cross(left - right, Y) * handedness if left.any() and right.any() else np.zeros(3)
    spine = [
        node for node in body.order if node in body.bones and "spine" in words(body.model.nodes[node].name)
    ]
    along = (body.joints[spine[-1]] - body.joints[spine[0]]) * LEVEL / body.size if spine else np.zeros(3)
    offsets = (
        (along, 0.2, 1.0, "its spine"),
        (middle(called("head", "skull", "jaw", "beak", "頭")), 0.35, 2.5, "its head"),
        (-middle(called("tail")), 0.3, 2.0, "its tail"),
        # A rig that only numbers its limbs has guessed their sides too.
        (across, 0.1, 2.2 if called("arm", "leg", "wing") else 1.5, "its left and right limbs"),
    )
    # Each counts in full once it sticks out by its own share of the body's size.
    return [
        Clue(unit(offset), weight * min(1.0, float(length(offset)) / full), name)
        for offset, full, weight, name in offsets
        if length(offset) > full / 4
    ]


def _travel_clues(body: Body) -> list[Clue]:
    for clip in body.model.clips[:20]:
        if set(words(clip.name)) & {"back", "backward", "backwards", "strafe", "left", "right"}:
            continue
        if set(words(clip.name)) & {"run", "walk", "gallop", "trot", "march", "swim", "fly"}:
            world = world_matrices(body.model, sample(body.model, clip, clip_span(clip)))
            start, end = body.masses[body.bones] @ body.follow_bones(
                world, body.bones, body.middles[body.bones]
            )
            if length(travel := (end - start) * LEVEL) > 0.3 * body.size:
                return [Clue(unit(travel), 3, "the way that it runs")]
    return []


def _shape_clues(skin: Skin, cloud: Floats, line: Floats) -> list[Clue]:
    """A head is modelled in more detail than a rump, is blunter than a tail, and is carried higher."""
    along, across = cloud @ line, np.abs(cloud @ np.cross(Y, line))
    ends = (along > along.max() - 0.25 * np.ptp(along), along < along.min() + 0.25 * np.ptp(along))
    places = (skin.middles - skin.centre) @ line / skin.body.size
    faces = [(places >= along[ends[0]].min()).sum(), (places <= along[ends[1]].max()).sum()]
    detail = np.log((faces[0] + 1) / (faces[1] + 1))
    middle = across <= np.median(across)
    heights = [float(cloud[end & middle if (end & middle).any() else end, 1].mean()) for end in ends]
    widths = [float(across[end].mean()) + 1e-6 for end in ends]
    up = (cloud[:, 1] - cloud[:, 1].min()) / np.ptp(cloud[:, 1])
    soles, shins = along[up < 0.06], along[(up > 0.1) & (up < 0.22)]
    has_feet = len(soles) and len(shins) and np.mean(up < 0.22) < 0.15
    leanings = (
        (np.clip((soles.mean() - shins.mean()) * 15, -0.9, 0.9) if has_feet else 0, "its toes"),
        (np.clip(np.log(widths[0] / widths[1]), -0.9, 0.9), "its broader end"),
        (np.clip(detail, -1.2, 1.2), "the detail at its head end"),
        (np.clip((along.max() + along.min()) / np.ptp(along) * -5, -1, 1), "its tapering end"),
        (np.clip((heights[0] - heights[1]) * 4, -0.8, 0.8), "its higher end"),
    )
    # An upright body has no head end.
    trust = float(np.clip(np.ptp(along) / np.ptp(cloud[:, 1]) - 0.4, 0.2, 1))
    return [
        Clue(line * np.sign(lean), trust * abs(float(lean)), name)
        for lean, name in leanings
        if abs(lean) > 0.15
    ]
