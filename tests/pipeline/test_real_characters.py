"""Real exports, ingested with no flags."""

import numpy as np
import pytest

from pipeline.blender import convert
from pipeline.games.monster_block.playtest import playtest
from pipeline.gltf.pose import clip_span, rest_pose, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.write import write_glb
from tests.contract import assert_footprint_is_snug, assert_ships_well, three_poses
from tests.pipeline.editing import worded

PIG = "tripo-pig/idle.glb tripo-pig/run.glb tripo-pig/slash-handmade.glb"
# The files, the way that they face, the clips that must be supplied, and whether it comes out short.
PLAYABLE = [
    (PIG, 90, "", False),
    ("tripo-pig", 90, "", False),
    ("tripo-giant", 90, "run", False),
    ("tripo-grunt.glb", 0, "", False),
    ("tripo-chess-rook.glb", 0, "idle", False),
    ("tripo-fox-rigged.glb", 90, "idle run claw", False),
    ("bloody.vrm", 180, "idle run claw", False),
    ("tripo-ogre-quant.glb", 90, "idle claw", False),
    ("tripo-wolf-walk.glb", 90, "idle claw", True),
    ("fox-gltf", 0, "claw", True),
    ("m2m-kaiju.glb", 0, "", True),
    ("soldier.glb", 180, "claw", False),
    ("michelle.glb", 0, "idle run claw", False),
    ("robotexpressive.glb", 0, "", False),
    ("kaykit-barbarian.glb", 0, "", False),
    ("quaternius-yeti-meshopt.glb", 0, "", True),
    ("kenney-platformer", 0, "claw", False),
    ("cesiumman.glb", 90, "idle claw", False),
    pytest.param("mixamo-samba.fbx", 0, "idle run claw", False, marks=pytest.mark.blender),
]


@pytest.mark.parametrize(("files", "facing", "supplied", "is_short"), PLAYABLE)
def test_it_is_playable(add, project, samples, files, facing, supplied, is_short):
    result = add(*(samples / name for name in files.split()))
    findings, warnings = result.character.baked, " ".join(map(worded, result.character.baked.warnings))
    assert_ships_well(result.character)
    assert_footprint_is_snug(result.character)
    assert findings.chosen["facing"] == pytest.approx(facing, abs=1)
    assert [choice.role for choice in findings.choices if choice.source is None] == supplied.split()
    assert all(f"no {role} clip" in warnings for role in supplied.split())
    assert ("height is only" in warnings) == is_short
    assert findings.after.triangles <= 15_000
    assert findings.after.texture_side <= 1024
    assert bool(findings.after.texture_side) == bool(findings.before.texture_side)
    assert playtest(project, result.character, []).faults == []


@pytest.mark.parametrize(
    ("file", "options", "said"),
    [
        ("tripo-pig/unrigged.glb", {}, "no rig and no animation"),
        ("tripo-rando-brokenrig.glb", {}, "joints have no transforms"),
        ("cesiumman-gltf1.glb", {}, "glTF 1.0"),
        ("m2m-kaiju.glb", {"height": 5.6}, "Use --height"),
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
