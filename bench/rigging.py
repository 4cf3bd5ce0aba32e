"""The rigger against artists' rigs and Blender's automatic weights: joints, weights, time and memory."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np

from bench.humanoids import HUMAN, STYLISED, Humanoid, load_humanoid
from bench.timing import MONSTER_BLOCK, Cost, against, in_turn, run, show_table
from devtools.bare_bodies import bare_body
from pipeline.gltf.model import Floats
from pipeline.gltf.pose import world_matrices
from pipeline.gltf.read import read_model
from pipeline.gltf.transforms import length, matrix_inverse, transform
from pipeline.gltf.write import write_glb
from pipeline.rig.auto.bones import mapped
from pipeline.rig.auto.make_rig import make_rig
from pipeline.rig.auto.rig import Rig, geometry_of
from pipeline.rig.auto.skin import skin
from pipeline.rig.auto.solid import solid_of
from pipeline.rig.auto.welded import weld

FILES = (*HUMAN, *STYLISED)
_BONE_HEAT = [sys.executable, Path(__file__).with_name("bone_heat.py")]
_FAILED = 0.01
"""The share of the vertices that may be left with no weight."""


def compare_rigs(samples: Path, scratch: Path, rounds: int) -> None:
    """Nothing here is timed, so one round does."""
    rows, joints, weights = [], {}, {}
    for name in FILES:
        humanoid = load_humanoid(samples / name)
        rig = make_rig(humanoid.bare)
        joints[name], theirs = joint_error(humanoid, rig), _blenders_weights(humanoid, scratch)
        unweighted = float(np.mean(theirs.sum(axis=1) == 0))
        ours, blenders = (vertex_error(humanoid, each) for each in (our_weights(humanoid, rig.frame), theirs))
        weights[name] = ours, blenders, unweighted > _FAILED
        rows.append(
            [name, rig.plan, f"{joints[name]:.1%}", f"{ours:.2%}", f"{blenders:.2%}", f"{unweighted:.0%}"]
        )
    heads = ["File", "Plan", "Joints", "Vertices: ours", "Blender's", "Left unweighted by Blender"]
    show_table("Mean distance from the artist's, in heights", heads, rows)
    solved = [each for each in weights.values() if not each[2]]
    totals = [
        ["Joints, over the set", _share(mean(joints.values()), 0.04)],
        ["Joints, the worst of human proportions", _share(max(joints[name] for name in HUMAN), 0.06)],
        *(
            [
                f"Vertices against Blender's, {title}",
                against(sum(e[0] for e in some) / sum(e[1] for e in some), 1),
            ]
            for title, some in (("over the set", weights.values()), ("where it did not fail", solved))
        ),
        ["Blender's failures", f"{len(weights) - len(solved)} of {len(weights)}"],
    ]
    show_table("Rigs", ["Measure", "Result"], totals)


def time_rigging(scratch: Path, rounds: int) -> None:
    light, heavy = (bare_body("biped", count) for count in (50_000, 500_000))
    for name, model in (("light", light), ("heavy", heavy)):
        (scratch / f"{name}.glb").write_bytes(write_glb(model))
    # Blender stands Z up, and is given the skeleton, which it cannot place.
    bones = mapped(make_rig(light).bones, lambda point: point[[0, 2, 1]] * [1, -1, 1])
    np.savez(scratch / "bones.npz", heads=[bone.joint for bone in bones], tails=[bone.end for bone in bones])
    run(*_BONE_HEAT, "closed", scratch / "light.glb", 50_000, scratch / "closed.glb")
    jobs: dict[str, Callable[[], Cost]] = {}
    for name in ("closed", "light", "heavy"):
        source = scratch / f"{name}.glb"
        jobs[name] = partial(run, *MONSTER_BLOCK, "rig", source, "-o", scratch / "ours.glb")
        if name != "heavy":
            theirs = [source, scratch / "bones.npz", scratch / "theirs.glb"]
            jobs[f"Blender {name}"] = partial(run, *_BONE_HEAT, "file", *theirs)
    costs, rows = in_turn(jobs, rounds), []
    for name, title in (("closed", "One closed surface"), ("light", "Overlapping parts")):
        ours, blender = costs[name], costs[f"Blender {name}"]
        rows.append(
            [
                f"{title}, {len(geometry_of(read_model(scratch / f'{name}.glb'))[1]):,} triangles",
                f"{ours.seconds:.2f}",
                f"{blender.seconds:.2f}, weighting {float(blender.output.split()[-1]):.0%} of it",
                against(ours.seconds / blender.seconds, 1),
                f"{ours.megabytes:.0f} (at most 1,500)",
            ]
        )
    tenfold = costs["heavy"]
    growth = f"{against(tenfold.seconds / costs['light'].seconds, 5)} of the last"
    rows.append(["Ten times the last", f"{tenfold.seconds:.2f}", "", growth, f"{tenfold.megabytes:.0f}"])
    show_table("Rigging time", ["Mesh", "Seconds", "Blender's", "Ratio", "Peak MB"], rows)


def joint_error(humanoid: Humanoid, rig: Rig) -> float:
    """A joint that our rig lacks counts as a whole height out."""
    ours = {bone.name: bone.joint for bone in rig.bones}
    return mean(
        float(length(ours[name] - joint)) / humanoid.height if name in ours else 1.0
        for name, joint in humanoid.main_joints.items()
    )


def our_weights(humanoid: Humanoid, frame: Floats) -> Floats:
    """For the artist's skeleton, as (vertices, bones)."""
    points, triangles = geometry_of(humanoid.bare)
    solid = solid_of(points[triangles], frame)
    bones = mapped(humanoid.bones.values(), partial(transform, solid.from_mesh))
    joints, shares = skin(solid, bones, points, triangles)
    weights = np.zeros((len(points), len(bones)))
    np.add.at(weights, (np.arange(len(points))[:, None], joints), shares)
    return weights


def vertex_error(humanoid: Humanoid, weights: Floats) -> float:
    """Through its clips. A vertex with no weight follows the first bone, which is kinder than Blender is."""
    points, triangles = geometry_of(humanoid.bare)
    drawn, body, poses = np.unique(triangles), humanoid.body, humanoid.poses
    weights = weights[drawn].astype(np.float32)
    weights[weights.sum(axis=1) == 0, 0] = 1
    weights /= weights.sum(axis=1, keepdims=True)
    nodes, misses = list(humanoid.bones), []
    for frame in range(len(poses)):
        pose = replace(poses.frames([frame]), weights=body.neutral.weights)
        moves = world_matrices(body.model, pose)[0, nodes] @ matrix_inverse(body.world[nodes])
        posed = transform((weights @ moves.reshape(-1, 16)).reshape(-1, 4, 4), points[drawn])
        misses.append(float(length(posed - body.surface.posed(pose)[0]).mean()))
    return mean(misses) / humanoid.height


def _blenders_weights(humanoid: Humanoid, scratch: Path) -> Floats:
    """Its solver is given its best chance: seams are welded, and the mesh is 10 units high."""
    mesh, scale = weld(*geometry_of(humanoid.bare)), 10 / humanoid.height
    heads, tails = (
        np.array([(bone.joint, bone.end) for bone in humanoid.bones.values()]).swapaxes(0, 1) * scale
    )
    whole = mesh.triangles[(mesh.triangles != np.roll(mesh.triangles, 1, axis=1)).all(axis=1)]
    np.savez(scratch / "mesh.npz", points=mesh.points * scale, triangles=whole, heads=heads, tails=tails)
    run(*_BONE_HEAT, "weights", scratch / "mesh.npz", scratch / "weights.npy")
    return np.asarray(np.load(scratch / "weights.npy")[mesh.of_vertex])


def _share(value: float, most: float) -> str:
    return f"{value:.1%} (at most {most:.0%}{'' if value <= most else ': MISSED'})"
