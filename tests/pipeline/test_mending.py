"""Faults that a file can hold and still be valid: each comes out right, or is named."""

import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest
import pyvips

from devtools.figures import HUMANOID, SERPENT, animated, figure, idle, run, slash
from pipeline.games.monster_block.fit import fit
from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.gltf.model import Image, Mesh, Texture, Track
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.gltf.transforms import about, compose, matrix_inverse
from pipeline.project import Project
from pipeline.support.findings import Notes
from tests.pipeline.documents import edited, primitive
from tests.pipeline.editing import worded

BONES = list(HUMANOID)


def said(result):
    return " ".join(map(worded, result.character.baked.warnings))


def shipped(result):
    return read_model(result.character.model)


def part_of(model):
    return model.meshes[0].primitives[0]


def with_attributes(model, **attributes):
    part = part_of(model)
    return replace(model, meshes=(Mesh("Body", (replace(part, attributes=part.attributes | attributes),)),))


def heights(result, role):
    model = shipped(result)
    clip = next(clip for clip in model.clips if clip.name == role)
    points = surface_of(model).posed(sample(model, clip, np.linspace(*clip_span(clip), 49)))
    return np.ptp(points[..., 1], axis=1) / result.character.height


def run_scaling(bone, keys):
    clip = run()
    times = clip.tracks[0].times
    scales = np.ones((len(times), 3))
    scales[keys] = 0
    return replace(clip, tracks=(*clip.tracks, Track(BONES.index(bone), "scale", times, scales)))


def with_keyed_thigh():
    """Its one clip gives the thigh its true scale, which the supplied clips then start from."""
    clip = idle()
    times = clip.tracks[0].times
    scale = Track(BONES.index("LeftUpLeg"), "scale", times, np.ones((len(times), 3)))
    return animated(replace(clip, tracks=(*clip.tracks, scale)))


@pytest.mark.parametrize("make", [figure, animated, with_keyed_thigh])
def test_a_flattened_thigh_gets_its_length_back(add, make):
    turns = about(np.random.default_rng(1).normal(size=(len(BONES) + 1, 3)), np.full(len(BONES) + 1, 0.2))
    sound = replace(
        make(), nodes=tuple(replace(n, rotation=q) for n, q in zip(make().nodes, turns, strict=True))
    )
    nodes = [replace(n, scale=np.array([1.0, 0, 1])) if n.name == "LeftUpLeg" else n for n in sound.nodes]
    result = add(replace(sound, nodes=tuple(nodes)), id="flat")
    assert "flattened LeftUpLeg" in said(result)
    assert result.character.model.read_bytes() == add(sound, id="sound").character.model.read_bytes()


def test_a_flat_matrix_has_no_vast_inverse():
    turns = about(np.random.default_rng(0).normal(size=(20, 2, 3)), np.ones((20, 2)))
    for outer, inner in turns:
        flat = compose(np.ones(3), outer, np.array([1.0, 0, 1])) @ compose(np.ones(3), inner, np.ones(3))
        assert np.abs(matrix_inverse(flat)).max() < 100


def test_a_body_too_long_for_any_height_is_refused(refusal):
    message = refusal(figure(SERPENT | {"Tail": ("bone_0", (0, 0.3, -0.2), (0, 0.3, -200), 0.3)}))
    assert "fits a street at no height" in message


def test_advice_on_a_small_figure_offers_only_a_greater_height(project):
    offers = 0
    for width in np.linspace(1.7, 9, 40):
        for depth in (0.2, 3):
            outline = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [width / 2, depth / 2]
            stated = round(5.39 / np.hypot(width, depth) - 0.005, 2)
            fit(outline, stated, read_tuning(project), "wide.glb", notes := Notes())
            for offer in re.findall(r"--height ([\d.]+)", worded(notes.warnings[0])):
                offers += 1
                assert float(offer) > stated
    assert offers


@pytest.mark.parametrize("keys", [0, 5, slice(None)])
def test_a_scale_key_of_zero_does_not_shrink_the_body(add, keys):
    result = add(animated(idle(), run_scaling("Hips", keys), slash()))
    assert heights(result, "run").min() > 0.9
    assert '"run" scales Hips to nothing' in said(result)


def test_a_part_may_be_hidden_and_an_unused_clip_may_vanish(add):
    result = add(
        animated(idle(), run_scaling("LeftHand", 5), slash(), replace(run_scaling("Hips", 5), name="die"))
    )
    assert said(result) == ""
    assert any(
        t.path == "scale" and t.values.min() < 0.01 for clip in shipped(result).clips for t in clip.tracks
    )


@pytest.mark.parametrize("strides", [75, 750])
def test_a_long_run_is_cut_to_strides(add, strides):
    def repeated(track):
        times = np.concatenate([track.times[:-1] + 0.8 * stride for stride in range(strides)])
        return replace(track, times=times, values=np.tile(track.values[:-1], (strides, 1)))

    clip = run(speed=0)
    choice = add(
        animated(idle(), replace(clip, tracks=tuple(map(repeated, clip.tracks))), slash())
    ).character.baked.choices[1]
    assert min(abs(choice.seconds - 0.8 * count) for count in (1, 2, 3)) < 0.04


def test_one_stride_that_lasts_a_minute_is_named(add):
    slow = replace(run(), tracks=tuple(replace(track, times=track.times * 75) for track in run().tracks))
    assert "lasts 60 s and no stride repeats" in said(add(animated(idle(), slow, slash())))


@pytest.mark.parametrize("far", [1e3, 1e6, -1e30])
def test_a_far_off_uv_leaves_the_others_as_they_are(add, far):
    uvs = part_of(figure()).attributes["TEXCOORD_0"].copy()
    uvs[5] = far
    kept = part_of(shipped(add(with_attributes(animated(), TEXCOORD_0=uvs)))).attributes["TEXCOORD_0"]
    near = np.delete(uvs, 5, axis=0)
    assert np.abs(near[:, None] - kept).max(axis=2).min(axis=1).max() < 1 / 4096


def test_a_texture_that_names_a_missing_uv_map_takes_the_first(add):
    material = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 5}}}
    result = add(replace(animated(), materials=(material,)), id="five")
    assert "TEXCOORD_5" in said(result)
    assert result.character.model.read_bytes() == add(animated()).character.model.read_bytes()


def test_a_texture_without_any_uv_map_is_named(add):
    result = add(edited(lambda document, _: primitive(document)["attributes"].pop("TEXCOORD_0")))
    assert "the texture is left out" in said(result)


@pytest.mark.parametrize("mode", ["BLEND", "MASK"])
@pytest.mark.parametrize("source", ["factor", "texture", "vertices"])
def test_an_invisible_body_is_made_opaque(add, mode, source):
    encoded = io.BytesIO()
    PIL.Image.new("RGBA", (2048, 8), (200, 0, 0, 0 if source == "texture" else 255)).save(encoded, "PNG")
    surface = {"baseColorTexture": {"index": 0}, "baseColorFactor": [1, 1, 1, int(source != "factor")]}
    colours = np.tile(
        [1, 1, 1, float(source != "vertices")], (len(part_of(figure()).attributes["POSITION"]), 1)
    )
    result = add(
        replace(
            with_attributes(animated(), COLOR_0=colours),
            materials=({"alphaMode": mode, "pbrMetallicRoughness": surface},),
            images=(Image(encoded.getvalue(), "image/png"),),
        )
    )
    assert "made opaque" in said(result)
    assert "alphaMode" not in shipped(result).materials[0]
    assert PIL.Image.open(io.BytesIO(shipped(result).images[0].data)).getpixel((9, 1))[0] > 190


@pytest.mark.parametrize("version", [0, 1, None])
def test_only_mtoon_ignores_vertex_colours(add, version):
    def change(document, _):
        count = document["accessors"][0]["count"]
        primitive(document)["attributes"]["COLOR_0"] = len(document["accessors"])
        document["accessors"].append({"componentType": 5126, "type": "VEC3", "count": count})
        if version == 1:
            document["materials"][0]["extensions"] = {"VRMC_materials_mtoon": {}}
        elif version == 0:
            document["extensions"] = {"VRM": {"materialProperties": [{"shader": "VRM/MToon"}]}}

    assert ("COLOR_0" in part_of(shipped(add(edited(change)))).attributes) == (version is None)


def test_clips_may_point_at_their_nodes(add):
    def change(document, _):
        document["extensionsRequired"] = ["KHR_animation_pointer"]
        for channel in (channel for clip in document["animations"] for channel in clip["channels"]):
            pointer = {"pointer": "/nodes/{node}/{path}".format(**channel["target"])}
            channel["target"] = {"path": "pointer", "extensions": {"KHR_animation_pointer": pointer}}

    pointed = add(edited(change), id="pointed")
    assert pointed.character.model.read_bytes() == add(animated()).character.model.read_bytes()


@pytest.mark.parametrize("uri", ["gone.png", "../gone.png", "C:\\gone.png", "data:image/png;base64,AAAA"])
def test_a_lost_image_matters_only_if_it_ships(add, refusal, uri):
    def using(slot):
        def change(document, _):
            document["images"].append({"uri": uri})
            document["textures"].append({"source": 1})
            document["materials"][0][slot] = {"index": 1}

        return edited(change)

    assert re.search("gone.png|damaged", refusal(using("normalTexture")))
    assert len(shipped(add(using("occlusionTexture"))).images) == 1


@pytest.mark.parametrize("odd", ["\ud800", "\x1b[31m", "\x9b", "\n"])
def test_names_are_cleaned(add, odd):
    def change(document, _):
        for kind in ("animations", "nodes", "meshes", "materials"):
            for item in document[kind]:
                item["name"] = item.get("name", "") + odd

    result = add(edited(change))
    assert [choice.source[:3] for choice in result.character.baked.choices] == ["idl", "run", "sla"]
    names = [each.name for each in (*result.character.baked.clips, *shipped(result).nodes)]
    assert "".join(names).isprintable()


def test_a_recipe_may_spell_a_name_as_the_file_does(add, project):
    model = animated(idle(), run(), slash("hit\x85", 0.6), slash("hit\x86"))
    nodes = tuple(replace(node, name="Head\x9b") if node.name == "Head" else node for node in model.nodes)
    recipe = add(replace(model, nodes=nodes)).recipe
    text = recipe.read_text()
    for key, name in (("claw", "hit\x86@0.1-0.7"), ("hand", "Head\x9b")):
        text = re.sub(rf"(?m)^{key} = .*", f"{key} = {json.dumps(name)}".replace("\\", "\\\\"), text)
    recipe.write_text(text)
    load_monster(Project(project.root), "figure")
    findings = add(id="figure").character.baked
    assert findings.choices[2].source == "hit[134]"
    assert any("stated bone, Head[155]" in decision.text for decision in findings.decisions)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_two_textures_of_the_greatest_size_fit_in_four_gigabytes(project, export):
    def flat(*colour):
        picture = pyvips.Image.black(16_384, 16_384).new_from_image(colour).copy(interpretation="srgb")
        return Image(picture.pngsave_buffer(compression=1), "image/png")

    surface = {"baseColorTexture": {"index": 0}}
    material = {"alphaMode": "BLEND", "pbrMetallicRoughness": surface, "normalTexture": {"index": 1}}
    images = flat(200, 40, 40, 128), flat(128, 128, 255, 0)
    file = export(
        replace(animated(), materials=(material,), textures=(Texture(0), Texture(1)), images=images)
    )
    command = [sys.executable, "-m", "pipeline", "ingest", file, "--quick", "--project", project.root]
    done = subprocess.run(["sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh", *command], capture_output=True)
    assert done.returncode == 0, done.stderr
    model = read_model(load_monster(project, "figure").model)
    texels = [PIL.Image.open(io.BytesIO(image.data)).getpixel((9, 9)) for image in model.images]
    assert np.concatenate(texels) == pytest.approx([200, 40, 40, 128, 128, 128, 255], abs=4)
