"""What every shipped GLB must be, judged on the vertices as Three.js poses them."""

import base64
import json
import subprocess
from itertools import permutations

import numpy as np
import pytest
import shapely
from pygltflib import GLTF2

from pipeline.games.monster_block.playtest import playtest
from pipeline.games.monster_block.profile import load_monster
from pipeline.gltf.codecs import khronos_errors
from pipeline.gltf.pose import blend, clip_span, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.support.node import program
from tests.scripts import bundled

RANDOM_TIMES, RANDOM_FADES = 16, 5


def in_node(encoded, mixes):
    call = f"poseModel({json.dumps(encoded)}, {json.dumps(mixes)}).then(text => process.stdout.write(text))"
    script = f"globalThis.self = globalThis;\n{bundled('poser.ts')};\n{call}"
    return subprocess.run(
        [program("node"), "-"], input=script.encode(), stdout=subprocess.PIPE, check=True
    ).stdout


def three_poses(glb, mixes, engine=in_node):
    """Each mix is a list of (clip index, seconds, weight). The result is (mixes, vertices, 3).

    Vertices come as `surface_of` lists them: by node, then primitive, then index.
    """
    encoded = engine(base64.b64encode(glb).decode(), mixes)
    return np.frombuffer(base64.b64decode(encoded), "f4").reshape(len(mixes), -1, 3)


def _lowest_moment(model, clip):
    """A sprinting foot touches down too briefly for random times to find."""
    times = np.linspace(0, clip_span(model.clips[clip])[1], 60, endpoint=False)
    lows = surface_of(model).posed(sample(model, model.clips[clip], times))[..., 1].min(axis=1)
    return clip, times[np.argmin(lows)], 1


def assert_ships_well(character, engine=in_node):
    glb, model, height = character.model.read_bytes(), read_model(character.model), character.height
    assert khronos_errors(glb) == []
    document = GLTF2.load_from_bytes(glb)
    assert [clip.name for clip in document.animations] == ["idle", "run", "claw"]
    assert all(material.pbrMetallicRoughness.metallicFactor == 0 for material in document.materials)
    assert all(image.mimeType == "image/webp" for image in document.images)
    seconds = [clip_span(clip)[1] for clip in model.clips]
    assert seconds[2] == pytest.approx(0.42, abs=0.002)

    # Random times, which the baker cannot have sampled, between each clip's first and last frames.
    dice = np.random.default_rng(45)
    phases = [0, *(np.arange(RANDOM_TIMES) + dice.random(RANDOM_TIMES)) / RANDOM_TIMES, 0.9999]
    alone = [[(clip, phase * seconds[clip], 1)] for clip in range(3) for phase in phases]
    fades = [
        [(a, p * seconds[a], share), (b, q * seconds[b], 1 - share)]
        for a, b in permutations(range(3), 2)
        for p, q, share in dice.random((RANDOM_FADES, 3))
    ]
    points = three_poses(glb, alone + fades + [[_lowest_moment(model, clip)] for clip in range(3)], engine)

    low, high = points[0].min(axis=0), points[0].max(axis=0)
    stance = [high[1] - low[1], low[1], (low[0] + high[0]) / 2, (low[2] + high[2]) / 2]
    assert stance == pytest.approx([height, 0, 0, 0], abs=0.01 * height)
    for frames, lowest in zip(points[: len(alone)].reshape(3, len(phases), -1, 3), points[-3:], strict=True):
        assert min(frames[..., 1].min(), lowest[:, 1].min()) == pytest.approx(0, abs=0.02 * height)
        assert np.abs(frames[-1] - frames[0]).max() < 0.02 * height, "the clip does not loop"
        assert np.ptp(frames, axis=0).max() > 0.002 * height, "the clip is still"

    footprint = shapely.Polygon(character.details.footprint)
    assert len(character.details.footprint) <= 16
    assert footprint.area == pytest.approx(footprint.convex_hull.area)
    assert shapely.contains_xy(footprint, points[..., 0], points[..., 2]).all()


def assert_is_large(character):
    width, long = np.ptp(character.details.footprint, axis=0)
    assert character.height >= 3.5 or long >= 6.5 or width >= 5


def assert_plays_as_the_cast_does(project, character):
    played = playtest(project, character, [load_monster(project, name) for name in project.roster()])
    assert played.faults == []
    assert played.score == pytest.approx(np.mean(list(played.cast.values())), rel=0.15)


def assert_blow_reads(character):
    model = read_model(character.model)
    surface, blow = surface_of(model), model.clips[2]
    fronts = surface.posed(sample(model, blow, np.linspace(*clip_span(blow), 41)))[..., 2].max(axis=1)
    assert fronts[12] - surface.posed(sample(model, model.clips[0], 0))[..., 2].max() >= 0.8
    assert np.argmax(fronts) == pytest.approx(12, abs=1)


def assert_footprint_is_snug(character):
    model, dice = read_model(character.model), np.random.default_rng(1)
    surface = surface_of(model)
    outline = surface.subset(surface.outermost())

    def poses(clip):
        return sample(model, clip, dice.random(400) * clip_span(clip)[1])

    mixes = [
        blend(poses(a), poses(b), dice.random(400) * (a is not b)) for a in model.clips for b in model.clips
    ]
    hull = shapely.LineString(
        np.concatenate([outline.posed(mix)[..., ::2].reshape(-1, 2) for mix in mixes])
    ).convex_hull
    footprint = shapely.Polygon(character.details.footprint)
    assert footprint.contains(hull)
    assert footprint.area <= 1.12 * hull.area
