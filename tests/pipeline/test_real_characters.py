"""Real exports, ingested with no flags."""

import numpy as np
import pytest

from pipeline.blender import convert
from pipeline.gltf.pose import clip_span, rest_pose, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.write import write_glb
from tests.contract import (
    assert_blow_reads,
    assert_footprint_is_snug,
    assert_is_large,
    assert_plays_as_the_cast_does,
    assert_ships_well,
    three_poses,
)
from tests.pipeline.editing import worded

PIG = "tripo-pig/idle.glb tripo-pig/run.glb tripo-pig/slash-handmade.glb"
ALL = "idle run claw"
# The files, the plan, the way that they face, the clips that must be supplied, and a height to keep.
PLAYABLE = [
    (PIG, "biped", 90, "", 4.9),
    ("tripo-pig", "biped", 90, "", 4.9),
    ("tripo-giant", "biped", 90, "run", 4.9),
    ("tripo-grunt.glb", "biped", 0, "", 4.9),
    ("tripo-chess-rook.glb", "biped", 0, "idle", 3.83),
    ("tripo-fox-rigged.glb", "biped", 90, ALL, 4.9),
    ("bloody.vrm", "biped", 180, ALL, 4.9),
    ("tripo-ogre-quant.glb", "biped", 90, "idle claw", 4.73),
    ("soldier.glb", "biped", 180, "claw", 4.9),
    ("michelle.glb", "biped", 0, ALL, 4.9),
    ("robotexpressive.glb", "biped", 0, "", 4.65),
    ("kenney-platformer", "biped", 0, "claw", 4.71),
    ("cesiumman.glb", "biped", 90, "idle claw", 4.9),
    pytest.param("mixamo-samba.fbx", "biped", 0, ALL, 4.9, marks=pytest.mark.blender),
    ("kaykit-barbarian.glb", "biped", 0, "", None),
    ("quaternius-yeti-meshopt.glb", "biped", 0, "", None),
    ("m2m-kaiju.glb", "biped", 0, "claw", None),
    ("tripo-wolf-walk.glb", "quadruped", 90, "idle claw", None),
    ("fox-gltf", "quadruped", 0, "claw", None),
    ("pairs/panda", "quadruped", 0, "claw", None),
    pytest.param("pairs/zombie", "biped", 0, ALL, None, marks=pytest.mark.blender),
    ("creatures/adder.glb", "serpent", 180, ALL, None),
    ("creatures/boar.glb", "quadruped", 0, "idle claw", None),
    ("creatures/bull.glb", "quadruped", 0, "claw", None),
    ("creatures/dragon.glb", "winged", 0, "claw", None),
    ("creatures/ghost.glb", "blob", 0, "", None),
    ("creatures/knight.glb", "biped", 10.7, ALL, None),
    ("creatures/owl.glb", "winged", 0, ALL, None),
    ("creatures/parrot.gltf", "winged", 0, "claw", None),
    ("creatures/salamander.glb", "quadruped", 286.5, "idle claw", None),
    ("creatures/spider.glb", "many-legged", 90, ALL, None),
    ("creatures/stegosaurus.glb", "quadruped", 0, "claw", None),
    ("creatures/t-rex.glb", "biped", 0, ALL, None),
]


@pytest.mark.parametrize(("files", "plan", "facing", "supplied", "kept_height"), PLAYABLE)
def test_it_is_playable(add, default_project, samples, files, plan, facing, supplied, kept_height):
    monster = add(*(samples / name for name in files.split())).character
    baked, warnings = monster.baked, " ".join(map(worded, monster.baked.warnings))
    for check in (assert_ships_well, assert_footprint_is_snug, assert_is_large):
        check(monster)
    if kept_height:
        assert monster.height == kept_height
        assert "lunge" not in {each.code for each in baked.decisions}, "it would change the footprint"
    elif "claw" in supplied:
        assert_blow_reads(monster)
    assert (baked.chosen["plan"], baked.chosen["facing"]) == (plan, pytest.approx(facing, abs=1))
    assert [choice.role for choice in baked.choices if choice.source is None] == supplied.split()
    assert all(f"no {role} clip" in warnings for role in supplied.split())
    assert "height is only" not in warnings
    assert baked.after.triangles <= 15_000
    assert baked.after.texture_side <= 1024
    assert bool(baked.after.texture_side) == bool(baked.before.texture_side)
    assert_plays_as_the_cast_does(default_project, monster)


@pytest.mark.parametrize(
    ("file", "options", "said"),
    [
        ("tripo-rando-brokenrig.glb", {}, "joints have no transforms"),
        ("cesiumman-gltf1.glb", {}, "glTF 1.0"),
        ("m2m-kaiju.glb", {"height": 9}, "Use --height"),
    ],
)
def test_it_is_refused(refusal, samples, file, options, said):
    assert said in refusal(samples / file, **options)


@pytest.mark.parametrize(
    "file",
    [
        "interpolationtest/interpolationtest.gltf",
        "riggedsimple-draco/riggedsimple.gltf",
        "fox-gltf/fox.gltf",
        "kenney-platformer/character.glb",
        "tripo-pig/run.glb",
        "tripo-giant/slash.glb",
        "tripo-ogre-quant.glb",
        "tripo-wolf-walk.glb",
        "tripo-grunt.glb",
        "tripo-chess-rook.glb",
        "m2m-kaiju.glb",
        "michelle.glb",
        "soldier.glb",
        "robotexpressive.glb",
        "kaykit-barbarian.glb",
        "quaternius-yeti-meshopt.glb",
        "cesiumman.glb",
        "tripo-fox-rigged.glb",
        "tripo-pig/rigged.glb",
        "bloody.vrm",
        pytest.param("mixamo-samba.fbx", marks=pytest.mark.blender),
    ],
)
def test_the_sampler_agrees_with_three(samples, file, tmp_path):
    path = samples / file
    if path.suffix == ".fbx":
        path = tmp_path / "converted.glb"
        convert(samples / file, path)
    model = read_model(path)
    # Three.js gets the artist's own bytes, unless it would need side files or a Draco worker.
    glb = write_glb(model) if path.suffix == ".gltf" else path.read_bytes()
    moments = [
        (n, share * clip_span(clip)[1]) for n, clip in enumerate(model.clips[:9]) for share in (0.23, 0.71)
    ]
    theirs = three_poses(glb, [[], *([(clip, time, 1)] for clip, time in moments)])
    poses = [rest_pose(model), *(sample(model, model.clips[clip], time) for clip, time in moments)]
    ours = np.concatenate(list(map(surface_of(model).posed, poses)))
    assert ours.shape == theirs.shape
    assert np.linalg.norm(ours - theirs, axis=-1).max() < 1e-3 * np.ptp(theirs[0], axis=0).max()
