"""Small changes to the figures, and the first stages run on them."""

from dataclasses import replace

import numpy as np

from devtools.figures import HUMANOID, animated, figure
from pipeline.gltf.model import Clip, Track
from pipeline.gltf.pose import clip_span, rest_pose, world_matrices
from pipeline.gltf.surface import surface_of
from pipeline.gltf.transforms import X, about, rigid
from pipeline.rig.body import body_of, wrap
from pipeline.rig.identify import identify_skeleton
from pipeline.rig.motion_stats import measure_motion
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import ClipRole
from pipeline.rig.sampled_clip import sample_clip
from pipeline.stages.orient import orient
from pipeline.stages.pick_clips import pick_clips
from pipeline.support.findings import Notes

BONE = {name: index for index, name in enumerate(HUMANOID)}
ROLES = IDLE, RUN, BLOW = ClipRole("idle", "idle"), ClipRole("run", "run"), ClipRole("claw", "blow", 0.5)
UNNAMED = {
    f"bone_{BONE[name]}": (parent and f"bone_{BONE[parent]}", *shape)
    for name, (parent, *shape) in HUMANOID.items()
}


def codes(notes):
    return [finding.code for finding in notes.warnings]


def part_of(model):
    return model.meshes[0].primitives[0]


def with_part(model, **fields):
    return replace(model, meshes=(replace(model.meshes[0], primitives=(replace(part_of(model), **fields),)),))


def with_attributes(model, **attributes):
    return with_part(model, attributes=part_of(model).attributes | attributes)


def with_node(model, index, **fields):
    nodes = (replace(node, **fields) if at == index else node for at, node in enumerate(model.nodes))
    return replace(model, nodes=tuple(nodes))


def with_track(clip, node, path, values):
    """The values are spread evenly over the clip."""
    track = Track(node, path, np.linspace(*clip_span(clip), len(values)), np.array(values, float))
    return replace(clip, tracks=(*(t for t in clip.tracks if (t.node, t.path) != (node, path)), track))


def swing(bone, axis, times, radians, name="swing"):
    return Clip(name, (Track(BONE[bone], "rotation", np.array(times, float), about(axis, radians)),))


def repeated(clip, count):
    """Its turns over and over, on the spot."""
    seconds = clip_span(clip)[1]
    tracks = (
        replace(
            track,
            times=np.append(np.add.outer(np.arange(count) * seconds, track.times[:-1]), count * seconds),
            values=np.vstack([*[track.values[:-1]] * count, track.values[-1:]]),
        )
        for track in clip.tracks
        if track.path == "rotation"
    )
    return replace(clip, tracks=tuple(tracks))


def tilted(model):
    """On its back, as a Z-up export is."""
    return wrap(model, rigid(about(X, -np.pi / 2)))


def points_of(model, pose=None):
    """As (frames, vertices, 3)."""
    return surface_of(model).posed(rest_pose(model) if pose is None else pose)


def joints_in(model, pose=None):
    """As (frames, nodes, 3)."""
    return world_matrices(model, rest_pose(model) if pose is None else pose)[..., :3, 3]


def skeleton_of(model):
    return identify_skeleton(body_of(model))


def stats_of(clip):
    return measure_motion(skeleton_of(animated(clip)), clip)


def sampled(clip):
    return sample_clip(figure(), clip, *clip_span(clip))


def picked(model, **stated):
    selectors = {role: stated.get(role.name) for role in ROLES}
    return pick_clips(RiggedModel(skeleton_of(model)), selectors)


def oriented(model, **stated):
    return orient(picked(model, **stated), None, Notes())
