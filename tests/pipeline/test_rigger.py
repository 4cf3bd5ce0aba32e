"""Joints and weights for generated bodies, clean and dirty."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from devtools.bare_bodies import BODIES, bare_body, bare_model, biped, limb, model_of, pair
from pipeline.gltf.transforms import X, Y, about, length, rotate
from pipeline.rig.auto.make_rig import make_rig, reweighted
from pipeline.rig.auto.rig import geometry_of
from pipeline.rig.plans import PLANS
from pipeline.support.errors import InputError
from tests.pipeline.bare import MIXAMO, inside, joints_of, points_of, share

TRUE_JOINTS = {
    "LeftArm": (0.19, 1.44, 0),
    "LeftUpLeg": (0.095, 0.93, 0),
    "LeftLeg": (0.11, 0.51, 0.02),
    "LeftFoot": (0.12, 0.08, 0),
    "Head": (0, 1.58, 0.01),
}
LEFT_ARM = ("LeftArm", "LeftForeArm", "LeftHand")


@cache
def rig_of(plan):
    return make_rig(bare_body(plan))


def assert_is_the_biped(rig, back=lambda point: point):
    assert rig.plan == "biped"
    for name, true in TRUE_JOINTS.items():
        assert length(back(joints_of(rig)[name]) - true) < 0.04 * 1.8, name


@pytest.mark.parametrize(
    ("plan", "names"),
    [
        ("biped", "LeftToeBase RightHand"),
        ("quadruped", "Jaw Tail4 LeftFoot RightFrontFoot"),
        ("winged", "Jaw Tail LeftWing2 RightWing2 LeftFoot"),
        ("many-legged", "LeftFoot RightFoot2 LeftFrontFoot"),
        ("serpent", "Jaw Spine3 Tail7"),
        ("fish", "Jaw Tail3"),
        ("blob", "Hips Spine Head"),
    ],
)
def test_each_plan_is_known_and_has_its_bones_inside_it(plan, names):
    rig = rig_of(plan)
    joints = joints_of(rig)
    assert rig.plan == plan
    assert np.cos(np.radians(rig.facing)) > 0.99
    assert set(names.split()) <= set(joints)
    assert [name for name, joint in joints.items() if not inside(BODIES[plan], joint)] == []
    assert [doubt.code for doubt in rig.doubts] == ["rigged-as-blob"] * (plan == "blob")
    assert (rig.weights.sum(axis=1) == 255).all()
    for name in (name for name in joints if name.startswith("Left")):
        assert joints[name][0] > 0
        assert joints[name] * [-1, 1, 1] == pytest.approx(joints[name.replace("Left", "Right")], abs=0.004)


def test_a_biped_has_mixamos_bones():
    assert {bone.name: bone.parent for bone in rig_of("biped").bones} == MIXAMO


@pytest.mark.parametrize(
    ("plan", "chain", "way"),
    [
        ("biped", "LeftUpLeg LeftLeg LeftFoot", 1),
        ("biped", "RightArm RightForeArm RightHand", -1),
        ("quadruped", "LeftUpLeg LeftLeg LeftFoot", 1),
        ("quadruped", "LeftFrontUpLeg LeftFrontLeg LeftFrontFoot", -1),
    ],
)
def test_knees_point_forward_and_elbows_back(plan, chain, way):
    top, middle, end = (joints_of(rig_of(plan))[name] for name in chain.split())
    on_line = top + (end - top) * ((middle - top) @ (end - top)) / length(end - top) ** 2
    assert way * (middle - on_line)[2] > 0.005


@pytest.mark.parametrize("arms", ["T", "A", "at the sides"])
def test_an_arm_drags_no_hip_and_a_leg_not_its_neighbour(arms):
    model = bare_model(parts := biped(arms), 8000)
    rig, part = make_rig(model), np.arange(len(points_of(model))) * len(parts) // len(points_of(model))
    assert_is_the_biped(rig)
    hips, left_hand, left_leg = part == 0, part == 7, np.isin(part, (12, 13, 14))
    assert share(rig, *LEFT_ARM)[hips | left_leg].max() < 0.05
    assert share(rig, *LEFT_ARM)[left_hand].min() > 0.95
    assert share(rig, "RightUpLeg", "RightLeg", "RightFoot")[left_leg].max() < 0.05


@pytest.mark.parametrize(
    ("turn", "scale", "up", "facing"),
    [(about(Y, np.radians(215)), 1000, (0, 1, 0), 215), (about(X, np.pi / 2), 0.01, (0, 0, 1), 0)],
)
def test_any_unit_place_facing_and_z_up(turn, scale, up, facing):
    points, triangles = geometry_of(bare_body("biped"))
    rig = make_rig(model_of((rotate(turn, points) + 3) * scale, triangles))
    assert rig.frame[1, :3] == pytest.approx(up)
    assert rig.facing == pytest.approx(facing, abs=3)
    assert_is_the_biped(rig, lambda point: rotate(turn * [-1, -1, -1, 1], point / scale - 3))


@pytest.mark.parametrize("flipped", [0, 0.5])
def test_a_soup_with_holes_an_inner_shell_and_specks(flipped):
    dirt = [*limb((0, 1.1, 0, 0.06), (0, 1.35, 0, 0.06)), *limb((30, -9, 0, 0.004), (30, -9.01, 0, 0.004))]
    points, triangles = geometry_of(bare_model([*biped(), *dirt], 8000))
    dice = np.random.default_rng(1)
    triangles = triangles[dice.random(len(triangles)) > 0.1]
    triangles = np.where(dice.random((len(triangles), 1)) < flipped, triangles[:, ::-1], triangles)
    rig = make_rig(model_of(points[triangles].reshape(-1, 3), np.arange(triangles.size).reshape(-1, 3)))
    assert_is_the_biped(rig)
    _, first, twins = np.unique(triangles, return_index=True, return_inverse=True)
    assert (rig.weights == rig.weights[first][twins.ravel()]).all(), "a seam would open"


def test_eyes_and_a_sword_are_rigid_and_a_cape_hangs_from_the_back():
    eyes = pair(limb((0.04, 1.7, 0.1, 0.02), (0.04, 1.7, 0.11, 0.02)))
    sword = limb((-0.66, 0.96, -0.05, 0.014), (-0.66, 0.9, 0.9, 0.014))
    cape = limb((0, 1.25, -0.12, 0.22), (0, 0.6, -0.24, 0.35), scale=(1, 1, 0.04))
    model = bare_model(parts := [*eyes, *sword, *cape, *biped()], 12_000)
    rig, part = make_rig(model), np.arange(len(points_of(model))) * len(parts) // len(points_of(model))
    assert_is_the_biped(rig)
    assert (share(rig, "Head")[part < 2] == 1).all()
    assert (share(rig, "RightHand")[part == 2] == 1).all()
    assert share(rig, "Hips", "Spine", "Spine1", "Spine2")[part == 3].mean() > 0.85


@pytest.mark.parametrize(
    "held",
    [
        limb((0.6, 0.9, 0.1, 0.4), (0.6, 1.1, 0.1, 0.4), scale=(1, 1, 0.1)),
        [
            *limb((-0.66, 0.75, 0.75, 0.22), (-0.66, 1.2, 0.75, 0.22)),
            *limb((-0.66, 0.96, -0.2, 0.025), (-0.66, 0.96, 0.7, 0.025)),
        ],
    ],
    ids=["shield", "hammer"],
)
def test_a_prop_that_outweighs_its_bearer_is_rigid_and_hides_no_plan(held):
    model = bare_model(parts := [*held, *biped()], 6000)
    rig, part = make_rig(model), np.arange(len(points_of(model))) * len(parts) // len(points_of(model))
    assert_is_the_biped(rig)
    assert (rig.weights[part == 0, 0] == 255).all()
    (bone,) = set(rig.joints[part == 0, 0])
    assert rig.bones[bone].name.endswith(("ForeArm", "Hand"))


def test_a_plinth_is_no_part_of_the_body():
    import trimesh

    points, triangles = geometry_of(bare_body("biped"))
    slab = trimesh.creation.box((1, 0.2, 0.9)).apply_translation((0, -0.095, 0))
    rig = make_rig(
        model_of(np.vstack([points, slab.vertices]), np.vstack([triangles, slab.faces + len(points)]))
    )
    assert_is_the_biped(rig)
    assert rig.plinth[len(triangles) :].all()
    assert rig.plinth[: len(triangles)].mean() < 0.02


def test_a_bird_on_a_plinth_keeps_its_wings():
    import trimesh

    points, triangles = geometry_of(bare_body("winged"))
    slab = trimesh.creation.box((3.4, 0.2, 3)).apply_translation((0, -0.095, 0))
    rig = make_rig(
        model_of(np.vstack([points, slab.vertices]), np.vstack([triangles, slab.faces + len(points)]))
    )
    assert rig.plan == "winged"
    assert rig.plinth[len(triangles) :].all()


@pytest.mark.parametrize("plan", ["quadruped", "serpent", "fish", "blob"])
@pytest.mark.parametrize("name", ["scan.stl", "model.glb"])
def test_z_up_is_found_or_doubted(plan, name):
    points, triangles = geometry_of(bare_body(plan))
    rig = make_rig(replace(model_of(rotate(about(X, np.pi / 2), points) + 3, triangles), name=name))
    doubts = {doubt.code: doubt.value for doubt in rig.doubts}
    if plan in ("fish", "blob") and name == "model.glb":
        assert doubts["up-unsure"] == "+z"
    else:
        assert (rig.plan, *rig.frame[1, :3]) == (plan, 0, 0, 1)
        assert "up-unsure" not in doubts


def test_figures_side_by_side_are_named():
    points, triangles = geometry_of(bare_body("biped"))
    rig = make_rig(
        model_of(np.vstack([points, points + 1.6 * X]), np.vstack([triangles, triangles + len(points)]))
    )
    assert "2 figures" in {doubt.code: doubt.text for doubt in rig.doubts}["several-figures"]


def test_weights_follow_a_moved_joint():
    model, rig = bare_body("biped"), rig_of("biped")
    moved = reweighted(model, rig, {"LeftLeg": [0.115, 0.3, 0.01]})
    between = (np.abs(points_of(model)[:, 1] - 0.4) < 0.04) & (points_of(model)[:, 0] > 0)
    assert share(rig, "LeftLeg")[between].min() > 0.8
    assert share(moved, "LeftUpLeg")[between].min() > 0.8


@pytest.mark.parametrize("plan", [plan for plan in PLANS if plan != "blob"])
def test_a_stated_plan_that_the_shape_lacks_still_gives_a_sound_rig(plan):
    rig = make_rig(bare_model(limb((0, 0.5, 0, 0.1), (0, 0.6, 0, 0.1), scale=(3, 3, 3)), 300), plan, 0.0, Y)
    assert rig.plan == plan
    assert np.isfinite([bone.joint for bone in rig.bones]).all()
    assert bool(rig.doubts) == (plan not in ("serpent", "fish"))


@pytest.mark.parametrize(
    ("points", "said"),
    [([[0, 0, 0], [1, 1, 0], [0, 1, 1], [1, 2, 1]], "it is flat"), ([[1, 1, 1]] * 4, "no area")],
)
def test_a_mesh_with_no_body_is_refused(points, said):
    with pytest.raises(InputError, match=said):
        make_rig(model_of(np.array(points), np.array([[0, 1, 2], [1, 3, 2]])))
