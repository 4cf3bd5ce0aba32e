"""Each refusal names the file, the cause and a remedy, and changes nothing."""

import json
import struct
import zlib
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import animated, figure
from pipeline.gltf.container import wrap_glb
from pipeline.gltf.model import Image, Node
from pipeline.gltf.write import write_glb
from pipeline.support.errors import MonsterBlockError, ToolError
from tests.pipeline.documents import GLB, as_gltf, edited, opened, primitive, view_of, zipped


def overwrite(accessor, data):
    def change(document, binary):
        start = view_of(document, accessor(document))["byteOffset"]
        binary[start : start + len(data)] = data

    return edited(change)


def attribute(name):
    return lambda document: primitive(document)["attributes"][name]


def with_huge_texture():

    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 8, 2, 0, 0, 0)
    png = animated().images[0].data
    return replace(
        animated(),
        images=(Image(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:], "image/png"),),
    )


TRIES = 200
NAN = struct.pack("<f", np.nan)
DAMAGED = {
    "no mesh and no animation": write_glb(replace(figure(), nodes=(Node(),), meshes=(), skins=())),
    "glTF 1.0": GLB[:4] + struct.pack("<I", 1) + GLB[8:],
    "empty": b"",
    "cut off": GLB[:-500],
    "web page": b"<!DOCTYPE html><title>403 Forbidden</title>",
    "Git LFS": b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
    "not glTF": b'{"code": 2001, "message": "expired"}',
    "gone.bin is missing": as_gltf("gone.bin"),
    "outside its folder": as_gltf("../elsewhere.bin"),
    "on the network": as_gltf("http://127.0.0.1:9/figure.bin"),
    "POSITION": overwrite(attribute("POSITION"), NAN),
    "NaN": overwrite(lambda document: document["animations"][0]["samplers"][0]["output"], NAN),
    "uses vertex": overwrite(lambda document: primitive(document)["indices"], struct.pack("<I", 99_999)),
    "weighted to joint 77": overwrite(attribute("JOINTS_0"), struct.pack("<H", 77)),
    "out of range": edited(lambda document, _: document["skins"][0]["joints"].append(999)),
    "cycle": edited(lambda document, _: document["nodes"][2].update(children=[0])),
    "EXT_made_up": edited(lambda document, _: document.update(extensionsRequired=["EXT_made_up"])),
    "limit is 3,000,000": edited(
        lambda d, _: d["accessors"][primitive(d)["indices"]].update(count=30_000_000)
    ),
    "limit is 16,384": write_glb(with_huge_texture()),
    "textures": write_glb(replace(animated(), images=(Image(b"not a picture", "image/png"),))),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file(refusal, cause):
    message = refusal(DAMAGED[cause])
    assert "figure.glb" in message.split(": ")[0]
    assert cause in message


def test_a_file_past_the_limit_is_not_read(refusal, export):
    path = export(GLB)
    with path.open("ab") as file:
        file.truncate(501_000_000)
    assert "limit is 500 MB" in refusal(path)


def with_stated_size(archive, size):
    at = archive.index(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (zipped({"../figure.glb": GLB}), "outside its folder"),
        (zipped({"/figure.glb": GLB}), "outside its folder"),
        (zipped({"readme.txt": b""}), "no model"),
        (zipped({"figure.glb": GLB})[:-40], "damaged or cut off"),
        (with_stated_size(zipped({"figure.glb": GLB}), 2_000_000_000), "limit is 1,000 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive(refusal, export, archive, cause):
    assert cause in refusal(export(archive, "pack.zip"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"id": "bolt"}, "--replace"),
        ({"id": "monster"}, "already ships as"),
        ({"id": "../up"}, "not a safe name"),
        ({"id": ""}, "not a safe name"),
        ({"name": "Rex 🦖"}, "U+1F996"),
        ({"height": float("nan")}, "--height"),
        ({"facing": "north"}, "+x, -x"),
    ],
)
def test_a_bad_option(refusal, options, cause):
    assert cause in refusal(GLB, **options)


@pytest.mark.blender
def test_a_file_that_blender_cannot_read(refusal, export):
    assert "Blender cannot read it" in refusal(export(b"Kaydara FBX Binary  \0" + bytes(99), "broken.fbx"))


def test_a_crash_in_blender_is_a_message(add, export, tmp_path, monkeypatch):
    (tmp_path / "bpy.py").write_text("import os; os.abort()")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ToolError, match="Blender crashed"):
        add(export(b"BLENDER-v405", "scene.blend"))


def leaves(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(child, dict | list):
            yield from leaves(child)


def test_random_damage_is_refused_or_harmless_and_never_a_crash(add):
    dice, odd_values = (
        np.random.default_rng(8),
        [None, -1, 0, 1, 3, 2**40, 0.5, 1e30, "", "x", [], {}, True, [0]],
    )
    accepted = 0
    for attempt in range(TRIES):
        document, binary = opened()
        if attempt % 4:
            owner, key = (places := list(leaves(document)))[dice.integers(len(places))]
            owner[key] = json.loads(json.dumps(odd_values[dice.integers(len(odd_values))]))
        damaged = bytearray(wrap_glb(document, bytes(binary)))
        for place in (
            () if attempt % 4 else dice.integers(dice.choice([24, len(damaged)]), size=dice.integers(1, 30))
        ):
            damaged[place] = dice.integers(256)
        with suppress(MonsterBlockError):
            add(bytes(damaged), replace=True)
            accepted += 1
    assert 0 < accepted < TRIES
