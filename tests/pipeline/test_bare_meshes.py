"""A mesh with no rig, through ingest and through `rig`."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
import trimesh

from bench.humanoids import load_humanoid
from bench.rigging import joint_error
from devtools.bare_bodies import bare_body, bare_model, biped, limb, model_of
from devtools.creatures import creature
from devtools.figures import animated, picture
from pipeline import blender
from pipeline.cast.contents import contents_of_character
from pipeline.cast.options import IngestOptions
from pipeline.cast.rig_file import rig_file
from pipeline.games.monster_block.profile import load_monster
from pipeline.gltf.codecs import khronos_errors
from pipeline.gltf.pose import clip_span, rest_pose, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.transforms import X, Y, about, rotate
from pipeline.project import Project
from pipeline.rig.auto.make_rig import make_rig
from pipeline.rig.auto.rig import geometry_of
from pipeline.rig.plans import PLANS
from pipeline.sources.load import load_given
from pipeline.stages.bake_static_mesh import bake_each_mesh
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes
from pipeline.support.resources import DEFAULTS
from tests.contract import assert_blow_reads, assert_is_large, assert_ships_well, three_poses

POINTS, FACES = geometry_of(bare_body("biped", 2000))


def codes(result):
    return {warning.code for warning in result.character.baked.warnings} - {"clip-supplied"}


def assert_plays_well(result, plan):
    baked = result.character.baked
    assert baked.chosen["plan"] == plan
    assert "motion" not in {decision.code for decision in baked.decisions}, "its skin would tear"
    assert_ships_well(result.character)
    assert_is_large(result.character)
    assert_blow_reads(result.character)


def as_obj(library="skin.mtl"):
    lines = [f"mtllib {library}", "o Body", "usemtl skin", *(f"v {x} {y} {z}" for x, y, z in POINTS)]
    lines += [f"vt {x + 0.5} {y / 2}" for x, y, _ in POINTS]
    return "\n".join([*lines, *("f " + " ".join(f"{n}/{n}" for n in face) for face in FACES + 1)]).encode()


@pytest.mark.parametrize("plan", PLANS)
def test_a_body_of_each_plan_becomes_a_monster(add, plan):
    result = add(bare_body(plan))
    assert_plays_well(result, plan)
    assert codes(result) == ({"rigged-as-blob"} if plan == "blob" else set())


@pytest.mark.parametrize("name", ["munch", "bongo", "bolt"])
def test_our_own_monsters_without_their_skeletons(add, name):
    humanoid = load_humanoid(DEFAULTS / "source_assets" / "characters" / name / "source" / f"{name}.glb")
    assert joint_error(humanoid, make_rig(humanoid.bare)) < 0.07
    result = add(humanoid.bare)
    assert_plays_well(result, "biped")
    assert result.character.baked.chosen["facing"] == pytest.approx(90, abs=3)


@pytest.mark.parametrize(
    ("file", "plan", "facing"),
    [
        ("unrigged/king.glb", "biped", 345),
        ("unrigged/brute.glb", "biped", 90),
        ("unrigged/boar.glb", "quadruped", 0),
        ("unrigged/bird.glb", "winged", 0),
        ("unrigged/spider.glb", "many-legged", 0),
        ("unrigged/snake.glb", "serpent", 0),
        ("unrigged/ooze.glb", "blob", 0),
        ("tripo-pig/unrigged.glb", "biped", 90),
    ],
)
def test_real_meshes(add, samples, file, plan, facing):
    result = add(samples / file)
    assert_plays_well(result, plan)
    assert result.character.baked.chosen["facing"] == pytest.approx(facing, abs=8)


@pytest.mark.parametrize(("side", "free"), [(1, "RightHand"), (-1, "LeftHand")])
def test_an_arm_that_holds_a_boulder_to_the_head_stays_and_the_other_strikes(add, side, free):
    arm = ((0.1, 1.44, 0, 0.06), (0.19, 1.44, 0, 0.06), (0.5, 1.42, 0, 0.05), (0.6, 1.72, 0, 0.05))
    held = [*limb(*arm), *limb((0.33, 1.75, 0, 0.26), (0.33, 1.77, 0, 0.26))]
    others = [part for number, part in enumerate(biped()) if number not in range(4, 8)]
    points, faces = geometry_of(bare_model([*others, *held], 6000))
    result = add(model_of(points * [side, 1, 1], faces[:, ::side]))
    assert_plays_well(result, "biped")
    assert codes(result) == {"arms-guessed"}
    assert result.character.baked.chosen["hand"] == free


def test_a_finer_mesh_keeps_the_use_of_its_arms(samples):
    points, faces = geometry_of(bake_each_mesh(read_model(samples / "unrigged/king.glb")))
    assert all(bone.carries for bone in make_rig(model_of(*trimesh.remesh.subdivide(points, faces))).bones)


def test_the_list_says_which_bare_meshes_ship(add, project):
    body = model_of(POINTS, FACES)
    far = replace(body.nodes[0], name="Twin", translation=np.array([3.0, 0, 0]))
    add(replace(body, nodes=(*body.nodes, far)), hide=("Twin",))
    (listed,) = contents_of_character(Project(project.root), "figure")
    assert {mesh.name: mesh.ships for mesh in listed.meshes} == {"Body": True, "Twin": False}


def test_an_obj_keeps_its_library_and_texture(add, export, project):
    export(b"newmtl skin\nKd 0.1 0.1 0.1\nmap_Kd -s 1 1 1 C:\\art\\my skin.png\n", "skin.mtl")
    export(picture(32).data, "my skin.png")
    result = add(export(as_obj(), "troll.obj"))
    kept = sorted(path.name for path in (project.characters_dir / "troll" / "source").iterdir())
    assert kept == ["my skin.png", "skin.mtl", "troll.obj"]
    assert (result.character.baked.after.texture_side, codes(result)) == (32, set())


def test_an_obj_reads_nothing_outside_its_folder(export, tmp_path):
    (tmp_path / "outside.mtl").write_text("newmtl skin\nKd 1 0 0\n")
    (model,) = load_given(export(as_obj("../outside.mtl"), "troll.obj"), notes := Notes())
    assert model.materials[0]["pbrMetallicRoughness"]["baseColorFactor"] != [1, 0, 0, 1]
    assert [warning.code for warning in notes.warnings] == ["texture-missing"]


@pytest.mark.parametrize("kind", ["stl", "ply"])
def test_a_scan_that_is_z_up_in_millimetres(add, export, kind):
    scan = trimesh.Trimesh(
        rotate(about(X, np.pi / 2), POINTS) * 1000, FACES, vertex_colors=[200, 30, 30, 255]
    )
    result = add(export(scan.export(file_type=kind), f"scan.{kind}"))
    assert_plays_well(result, "biped")
    assert (result.character.baked.chosen["facing"], codes(result)) == (0, {"stood-up"})
    painted = "COLOR_0" in read_model(result.character.model).meshes[0].primitives[0].attributes
    assert painted == (kind == "ply")


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.obj", b"", "empty"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\n", "no faces"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "flat"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "damaged"),
        ("a.obj", b"v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "not numbers"),
        ("a.stl", trimesh.creation.box().export(file_type="stl")[:-30], "damaged"),
        ("a.ply", b"not a mesh", "damaged"),
        ("a.ply", trimesh.PointCloud(POINTS[:9]).export(file_type="ply"), "points but no faces"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_body_is_refused(refusal, export, name, content, said):
    message = refusal(export(content, name))
    assert message.startswith(name)
    assert said in message


def test_the_rig_is_kept_and_its_joints_can_be_moved(add, project, monkeypatch, refusal):
    first = add(model_of(POINTS, FACES))
    shipped, recipe = first.character.model.read_bytes(), first.recipe.read_text()
    kept = first.recipe.with_name("rig.zip")
    made = kept.read_bytes()

    def built(line=None):
        first.recipe.write_text(recipe if line is None else re.sub(r"(?m)^LeftLeg = .*$", line, recipe))
        return load_monster(Project(project.root), "figure").model

    assert add(id="figure").recipe.read_text() == recipe
    with monkeypatch.context() as patch:
        patch.delattr("pipeline.rig.auto.make_rig.make_rig")
        assert built("LeftLeg = [0.115, 0.3, 0.01]").read_bytes() != shipped
        assert add(id="figure").character.baked.joints["LeftLeg"] == [0.115, 0.3, 0.01]
        assert kept.read_bytes() != made
        patch.delattr("pipeline.rig.auto.make_rig.reweighted")
        shutil.rmtree(project.cache_dir)
        assert load_monster(Project(project.root), "figure").baked.joints["LeftLeg"] == [0.115, 0.3, 0.01]
    for line, said in (
        ("LeftKnee = [0, 0, 0]", "no joint called LeftKnee"),
        ("LeftLeg = [0, 50, 0]", "far outside"),
    ):
        with pytest.raises(InputError, match=said):
            built(line)

    kept.unlink()
    assert built().read_bytes() == shipped
    add(id="figure")
    assert kept.read_bytes() == made
    assert set(add(id="figure", plan="blob").character.baked.joints) == {"Hips", "Spine", "Head"}
    assert "LeftLeg" not in first.recipe.read_text()

    with zipfile.ZipFile(newer := io.BytesIO(), "w") as archive:
        archive.writestr("rig.json", '{"format": 2}')
    for content, said in ((newer.getvalue(), "format 2"), (made[:99], "damaged")):
        kept.write_bytes(content)
        assert said in refusal(id="figure")
        assert kept.read_bytes() == content


def test_a_rig_is_replaced_when_asked_and_stays_so(add):
    assert add(animated()).character.baked.joints is None
    result = add(id="figure", rig=True)
    assert "Spine2" in result.character.baked.joints
    assert "clips-dropped" in codes(result)
    assert add(id="figure").character.baked.joints == result.character.baked.joints


def test_a_rigged_file_imports_nothing_of_the_rigger(project, export):
    command = [
        "-X",
        "importtime",
        "-m",
        "pipeline",
        "ingest",
        export(animated()),
        "--quick",
        "--project",
        project.root,
    ]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True)
    assert "numpy" in done.stderr
    assert not re.search(r"\b(scipy|trimesh)\b", done.stderr)


@pytest.mark.parametrize("plan", ["biped", "blob"])
def test_rig_writes_a_model_for_any_engine(cli, export, tmp_path, plan):
    points, faces = geometry_of(bare_body(plan))
    points = rotate(about(Y, np.pi / 2), points) * 100 + [500, 20, 0]
    done = cli(
        "rig", export(model_of(points, faces)), "-o", "out.glb", "--facing", "+x", "--json", cwd=tmp_path
    )
    said, glb, model = (
        json.loads(done.stdout),
        (tmp_path / "out.glb").read_bytes(),
        read_model(tmp_path / "out.glb"),
    )
    assert (said["plan"], said["facing"], said["clips"]) == (plan, 90, [clip.name for clip in model.clips])
    assert khronos_errors(glb) == []
    assert surface_of(model).posed(rest_pose(model))[0] == pytest.approx(points, abs=0.01)
    for number, clip in enumerate(model.clips):
        frames = three_poses(
            glb, [[(number, time, 1)] for time in np.linspace(0, clip_span(clip)[1], 11)[:-1]]
        )
        assert frames[..., 1].min() == pytest.approx(points[:, 1].min(), abs=4)
        assert np.ptp(frames, axis=0).max() > (0.3, 10, 10)[number]
    assert frames[3, :, 0].max() > frames[0, :, 0].max() + 10, "the blow goes the way that it faces"


def test_rig_never_writes_over_its_input(export):
    source = export(model_of(POINTS, FACES))
    with pytest.raises(InputError, match="the mesh itself"):
        rig_file(source, source, IngestOptions())


def test_rig_replaces_its_own_output_and_another_file_only_if_asked(export, tmp_path):
    source, target = export(model_of(POINTS, FACES)), tmp_path / "out.glb"
    target.write_bytes(b"an artist's work")
    with pytest.raises(InputError, match="--replace"):
        rig_file(source, target, IngestOptions())
    assert target.read_bytes() == b"an artist's work"
    rig_file(source, target, IngestOptions(replace=True))
    first = target.read_bytes()
    rig_file(source, target, IngestOptions(plan="blob"))
    assert target.read_bytes() != first


_PLAY = """import bpy, sys, numpy
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[1], disable_bone_shape=True)
armature, body = (next(o for o in bpy.data.objects if o.type == kind) for kind in ("ARMATURE", "MESH"))
armature.animation_data.action = bpy.data.actions["run"]
bpy.context.scene.frame_set(6)
posed = body.evaluated_get(bpy.context.evaluated_depsgraph_get())
numpy.save(sys.argv[2], [posed.matrix_world @ vertex.co for vertex in posed.data.vertices])"""


@pytest.mark.blender
@pytest.mark.skipif(not blender.available(), reason="Blender is not installed")
def test_blender_plays_what_rig_writes(export, tmp_path):
    rig_file(export(model_of(POINTS, FACES)), out := tmp_path / "out.glb", IngestOptions())
    subprocess.run(
        [sys.executable, "-c", _PLAY, out, tmp_path / "posed.npy"], check=True, capture_output=True
    )
    model, theirs = read_model(out), np.load(tmp_path / "posed.npy")[:, [0, 2, 1]] * [1, 1, -1]
    ours = surface_of(model).posed(sample(model, model.clips[1], 0.25))[0]
    assert np.abs(ours - POINTS).max() > 0.2
    assert theirs == pytest.approx(ours, abs=0.01)


def test_a_rerun_keeps_an_artists_own_rig_zip(add):
    own = add(creature("blob")).recipe.with_name("rig.zip")
    own.write_bytes(b"an artist's work")
    add(id="figure")
    assert own.read_bytes() == b"an artist's work"
