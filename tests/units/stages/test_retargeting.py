"""Clips of one skeleton, merged on another."""

from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import HUMANOID, figure, placed, run, slash
from pipeline.gltf.model import Clip, Node, Track
from pipeline.gltf.pose import rest_pose, sample, world_matrices
from pipeline.gltf.transforms import X, Y, about, length, multiply, rotate, unit
from pipeline.rig.clip_names import meanings
from pipeline.stages.merge_clips import merge_clips
from pipeline.support.findings import Notes

TIMES = np.linspace(0, 0.8, 9)
CAPTURE = {"Hips": "hip", "Spine": "chest", "Head": "head"} | {
    f"{side}{bone}": f"{side[0].lower()}{name}"
    for side in ("Left", "Right")
    for bone, name in zip(
        ("Arm", "ForeArm", "Hand", "UpLeg", "Leg", "Foot"),
        ("Shldr", "ForeArm", "Hand", "Thigh", "Shin", "Foot"),
        strict=True,
    )
}


def reshaped(change, bones=HUMANOID):
    return {name: (parent, change(a), change(b), radius) for name, (parent, a, b, radius) in bones.items()}


def short_with_arms_down(point):
    out = max(abs(point[0]) - 0.2, 0)
    return point[0] - np.sign(point[0]) * 0.4 * out, (point[1] - 0.6 * out) * 0.7, point[2]


def renamed(model, names):
    return replace(
        model, nodes=tuple(replace(node, name=names.get(node.name, node.name)) for node in model.nodes)
    )


def bare(model):
    return replace(
        model, nodes=tuple(replace(node, mesh=None, skin=None) for node in model.nodes), meshes=(), skins=()
    )


def lying(model):
    return replace(model, nodes=(*model.nodes[:-1], replace(model.nodes[-1], rotation=about(X, np.pi / 2))))


def joints(model, clip, names):
    order = [[node.name for node in model.nodes].index(name) for name in names]
    return world_matrices(model, sample(model, clip, TIMES) if clip else rest_pose(model))[..., :3, 3][
        :, order
    ]


def bone(model, clip, start, end):
    return np.diff(joints(model, clip, [start, end]), axis=1)[:, 0]


def merged(body, source, notes=None):
    return merge_clips(body, [body, replace(source, name="clips.glb")], None, None, notes or Notes())


@pytest.mark.parametrize(
    "exported",
    [
        lambda model: model,
        lambda model: bare(renamed(model, CAPTURE)),
        lambda model: placed(bare(renamed(model, CAPTURE)), 140, 100, (50, 0, 9)),
        lambda model: lying(placed(renamed(model, CAPTURE))),
        lambda model: renamed(model, {name: f"j{number}" for number, name in enumerate(HUMANOID)}),
    ],
    ids=["same names", "capture", "turned, in centimetres", "Z up", "nameless"],
)
def test_a_body_of_other_proportions_moves_as_the_source_and_keeps_its_bones(exported):
    source = replace(figure(), clips=(slash(), run()))
    body = merged(figure(reshaped(short_with_arms_down)), exported(source), notes := Notes())
    assert [each.code for each in notes.decisions] == ["retargeted"]
    for own, theirs in zip(body.clips, source.clips, strict=True):
        for limb in (("RightArm", "RightHand"), ("LeftUpLeg", "LeftFoot")):
            assert (unit(bone(body, own, *limb)) * unit(bone(source, theirs, *limb))).sum(axis=1).min() > 0.95
        for name, (parent, *_) in list(HUMANOID.items())[1:]:
            at_rest = length(bone(body, None, parent, name))[0]
            np.testing.assert_allclose(length(bone(body, own, parent, name)), at_rest, rtol=1e-3)
    travel = np.diff(joints(body, body.clips[1], ["Hips"])[[0, -1], 0], axis=0)[0]
    np.testing.assert_allclose(travel, (0, 0, 2.4 * 0.7), atol=0.15)


def test_a_captures_opening_t_pose_is_not_played():
    def opened(track):
        return replace(track, values=np.vstack([(0, 0, 0, 1), track.values[1:]]))

    clip = replace(slash(), tracks=tuple(map(opened, slash().tracks)))
    body = merged(figure(), bare(renamed(replace(figure(), clips=(clip,)), CAPTURE)))
    assert unit(bone(body, body.clips[0], "LeftArm", "LeftHand"))[0, 1] < -0.9


def test_a_bone_of_the_same_name_and_another_roll_is_not_twisted():
    hand, roll = list(HUMANOID).index("LeftHand"), about(X, np.pi / 2)
    nodes = [replace(node, rotation=roll) if n == hand else node for n, node in enumerate(figure().nodes)]
    wave = Track(hand, "rotation", TIMES, multiply(about(Y, TIMES), roll))
    body = merged(figure(), bare(replace(figure(), nodes=tuple(nodes), clips=(Clip("wave", (wave,)),))))
    np.testing.assert_allclose(
        rotate(sample(body, body.clips[0], TIMES).rotation[:, hand], Y)[:, 1], 1, atol=1e-3
    )


def beast(height, prefix=""):
    bones = {
        "Hips": (None, (0, 1, -0.6), (0, 1, 0), 0.25),
        "Chest": ("Hips", (0, 1, 0), (0, 1, 0.7), 0.25),
        "Head": ("Chest", (0, 1.1, 0.7), (0, 1.2, 1.3), 0.18),
        "Tail": ("Hips", (0, 1, -0.7), (0, 0.9, -1.4), 0.06),
    }
    for name, parent, x, z in (
        ("A", "Chest", 0.25, 0.55),
        ("B", "Chest", -0.25, 0.55),
        ("C", "Hips", 0.25, -0.55),
        ("D", "Hips", -0.25, -0.55),
    ):
        bones[f"{name}0"] = (parent, (x, 0.9, z), (x, 0.5, z), 0.08)
        bones[f"{name}1"] = (f"{name}0", (x, 0.5, z), (x, 0.1, z), 0.07)
        bones[f"{name}2"] = (f"{name}1", (x, 0.1, z), (x, 0.05, z + 0.2), 0.05)
    model = figure(reshaped(lambda point: (point[0], point[1] * height, point[2]), bones))
    step = Track(list(bones).index("A0"), "rotation", TIMES, about(X, -TIMES))
    held = Track(
        list(bones).index("D1"),
        "translation",
        TIMES[:1],
        model.nodes[list(bones).index("D1")].translation[None],
    )
    return renamed(
        replace(model, clips=(Clip("walk", (step, held)),)),
        {name: f"{prefix}{name}" for name in bones if name[1].isdigit()},
    )


@pytest.mark.parametrize("prefix", ["", "other"], ids=["same names", "other names"])
def test_a_quadruped_takes_anothers_clip_leg_for_leg(prefix):
    body = merged(replace(beast(0.6), clips=()), placed(beast(1, prefix), 90))
    feet = joints(body, body.clips[0], ["A2", "B2", "C2", "D2"]) - joints(
        body, None, ["A2", "B2", "C2", "D2"]
    )
    assert feet[-1, 0, 2] == pytest.approx(0.48 * np.sin(0.8), abs=0.02)
    assert np.abs(feet[:, 1:]).max() < 0.01


def test_a_clip_for_another_plan_is_kept_with_the_reason_and_never_chosen():
    body = merged(figure(), beast(1), notes := Notes())
    assert [each.code for each in notes.warnings] == ["clip-unmapped"]
    assert not body.clips[0].tracks
    assert "cannot be mapped" in meanings(body.clips)[0].never


def test_feet_that_hang_on_the_armature_stay_on_their_legs():
    short = figure(reshaped(short_with_arms_down))
    resting, root = world_matrices(short, rest_pose(short))[0, :, :3, 3], len(short.nodes)
    nodes = [
        replace(node, parent=None, translation=resting[index]) if node.name.endswith("Foot") else node
        for index, node in enumerate(short.nodes)
    ]
    nodes[0] = replace(nodes[0], parent=root)
    source = bare(renamed(replace(figure(), clips=(run(),)), CAPTURE))
    body = merged(replace(short, nodes=(*nodes, Node("Root"))), source)
    for side in ("Left", "Right"):
        np.testing.assert_allclose(
            length(bone(body, body.clips[0], f"{side}Leg", f"{side}Foot")), 0.301, atol=0.002
        )
