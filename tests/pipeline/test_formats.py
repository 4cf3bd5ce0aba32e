"""Every way of delivering one character gives that character."""

import base64
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import shapely

from devtools.figures import animated, idle, placed, run, slash
from pipeline.gltf.codecs import gltfpack
from pipeline.gltf.container import open_container, wrap_glb
from pipeline.gltf.model import Clip, Track
from pipeline.gltf.pose import sample
from pipeline.gltf.read import read_glb
from pipeline.gltf.surface import surface_of
from pipeline.gltf.write import write_glb
from tests.contract import three_poses
from tests.pipeline.documents import GLB, as_gltf, edited, opened, primitive, view_of, zipped


def append_view(document, binary, data, **fields):
    document["bufferViews"].append(
        {"buffer": 0, "byteOffset": len(binary), "byteLength": len(data), **fields}
    )
    binary += data + bytes(-len(data) % 4)
    return len(document["bufferViews"]) - 1


def take(document, binary, accessor):
    view = view_of(document, accessor)
    return np.frombuffer(binary[view["byteOffset"] :][: view["byteLength"]], "f4").reshape(-1, 3)


def interleave(document, binary):
    accessors = [primitive(document)["attributes"][name] for name in ("POSITION", "NORMAL")]
    rows = np.hstack([take(document, binary, accessor) for accessor in accessors])
    view = append_view(document, binary, rows.tobytes(), byteStride=24)
    for column, accessor in enumerate(accessors):
        document["accessors"][accessor] |= {"bufferView": view, "byteOffset": 12 * column}


def make_sparse(document, binary):
    accessor = document["accessors"][primitive(document)["attributes"]["POSITION"]]
    indices = append_view(document, binary, np.arange(accessor["count"], dtype="<u2").tobytes())
    accessor["sparse"] = {
        "count": accessor["count"],
        "indices": {"bufferView": indices, "componentType": 5123},
        "values": {"bufferView": accessor.pop("bufferView")},
    }


def side_texture(export):
    export(animated().images[0].data, "Textures/my skin.PNG")
    return export(edited(lambda document, _: document.update(images=[{"uri": "textures/my%20skin.png"}])))


def side_buffer(export):
    export(bytes(opened()[1]), "data/figure.bin")
    return export(as_gltf("data/figure.bin"), "figure.gltf")


def vrm(export):
    document, binary = open_container(write_glb(placed(animated(), 180)), "avatar")
    document["extensions"] = {"VRM": {"humanoid": {"humanBones": [{"bone": "head", "node": 2}]}}}
    return export(wrap_glb(document, bytes(binary)), "avatar.VRM")


def one_clip_a_file(export):
    files = [export(animated(clip("Take 001")), f"Blob/{clip.__name__}.glb") for clip in (idle, run, slash)]
    return files[0].parent


DELIVERIES = {
    "interleaved": lambda export: export(edited(interleave)),
    "sparse": lambda export: export(edited(make_sparse)),
    "quantised": lambda export: export(gltfpack(GLB, ["-kn"], "")),
    "EXT meshopt": lambda export: export(gltfpack(GLB, ["-kn", "-cc"], "")),
    "KHR meshopt": lambda export: export(gltfpack(GLB, ["-kn", "-cc", "-ce", "khr"], "")),
    "data URI": lambda export: export(
        as_gltf(f"data:;base64,{base64.b64encode(opened()[1]).decode()}"), "a.gltf"
    ),
    "side buffer": side_buffer,
    "side texture": side_texture,
    "VRM 0.x": vrm,
    "folder": one_clip_a_file,
    "zip": lambda export: export(
        zipped({"怪 兽/M.GLB": GLB, "__MACOSX/._M.GLB": b"x", "a.txt": b""}), "pack.ZIP"
    ),
    "zip in a zip": lambda export: export(zipped({"source/m.zip": zipped({"m.glb": GLB})}), "pack.zip"),
}


def assert_same_character(result, plain):
    assert all(choice.source for choice in result.character.baked.choices)
    assert result.character.baked.after.texture_side == 64
    outlines = [shapely.Polygon(each.character.details.footprint) for each in (result, plain)]
    assert shapely.hausdorff_distance(*outlines) < 0.15


@pytest.mark.parametrize("kind", DELIVERIES)
def test_a_delivery_gives_the_same_character(add, export, kind):
    assert_same_character(add(DELIVERIES[kind](export)), add(GLB, id="plain"))


SAVE_FROM_BLENDER = """
import bpy, sys
source, folder = sys.argv[1:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = 30
bpy.ops.import_scene.gltf(filepath=source)
bpy.ops.export_scene.gltf(filepath=f"{folder}/draco.glb", export_draco_mesh_compression_enable=True)
bpy.ops.object.camera_add()
bpy.ops.object.light_add()
script = bpy.data.texts.new("on_load.py")
script.write(f"open({folder + '/ran'!r}, 'w')")
script.use_module = True
bpy.ops.wm.save_as_mainfile(filepath=f"{folder}/scene.blend")
for shape in {bone.custom_shape for bone in bpy.data.objects["Armature"].pose.bones} - {None}:
    bpy.data.objects.remove(shape)
bpy.ops.export_scene.fbx(filepath=f"{folder}/take.FBX", path_mode="COPY", embed_textures=True)
"""


@pytest.mark.blender
def test_draco_fbx_and_blend_give_the_same_character_and_run_no_script(add, export, tmp_path):
    source = export(placed(animated()))
    subprocess.run(
        [sys.executable, "-c", SAVE_FROM_BLENDER, source, tmp_path], check=True, capture_output=True
    )
    plain = add(source)
    for name in ("draco.glb", "scene.blend", "take.FBX"):
        assert_same_character(add(tmp_path / name), plain)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("interpolation", ["STEP", "LINEAR", "CUBICSPLINE"])
def test_each_interpolation_is_sampled_as_three_does(interpolation):
    dice, times = np.random.default_rng(3), np.array([0.1, 0.5, 0.6, 1.3])
    shape = (4, 3) if interpolation == "CUBICSPLINE" else (4,)
    turns = dice.normal(size=(*shape, 4))
    tracks = (
        Track(1, "rotation", times, turns / np.linalg.norm(turns, axis=-1, keepdims=True), interpolation),
        Track(0, "translation", times, dice.normal(size=(*shape, 3)), interpolation),
        Track(2, "scale", times, dice.uniform(0.5, 2, (*shape, 3)), interpolation),
    )
    glb = write_glb(replace(animated(), clips=(Clip("a", tracks),)))
    model, moments = read_glb(glb, "a"), [0.0, 0.3, 0.55, 1.1]
    ours = surface_of(model).posed(sample(model, model.clips[0], moments))
    theirs = three_poses(glb, [[(0, time, 1)] for time in moments])
    assert np.linalg.norm(ours - theirs, axis=-1).max() < 1e-4


@pytest.mark.parametrize(
    ("file", "character_id", "name"),
    [("My Big_Monster (2).GLB", "my-big-monster-2", "My Big Monster (2)"), ("Café.glb", "cafe", "Café")],
)
def test_the_id_and_name_come_from_the_file(add, export, file, character_id, name):
    character = add(export(GLB, file)).character
    assert (character.id, character.names["en"]) == (character_id, name)


def test_chinese_file_names_keep_their_name_and_get_distinct_safe_ids(add, export):
    characters = [add(export(GLB, f"{name}.glb")).character for name in ("小龙", "大熊")]
    assert [character.names["en"] for character in characters] == ["小龙", "大熊"]
    assert all(character.id.isascii() for character in characters)
