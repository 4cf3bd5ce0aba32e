"""Choosing, cutting, merging and supplying clips."""

from dataclasses import replace

import numpy as np
import pytest

from devtools.figures import HUMANOID, SERPENT, animated, death, figure, idle, run, slash
from pipeline.gltf.model import Clip
from pipeline.gltf.pose import clip_span, sample, world_matrices
from pipeline.gltf.read import read_model
from tests.contract import assert_ships_well
from tests.pipeline.editing import worded


def sources(result):
    return [choice.source for choice in result.character.baked.choices]


def said(result):
    return " ".join(map(worded, result.character.baked.warnings))


def path_of(result, clip_name, bone):
    """Where a bone goes through a shipped clip, in heights."""
    model = read_model(result.character.model)
    clip = next(clip for clip in model.clips if clip.name == clip_name)
    world = world_matrices(model, sample(model, clip, np.linspace(*clip_span(clip), 43)))
    return world[:, [node.name for node in model.nodes].index(bone), :3, 3] / result.character.height


def frozen(clip, name):
    return Clip(name, tuple(replace(t, times=t.times[:1], values=t.values[:1]) for t in clip.tracks))


@pytest.mark.parametrize(
    "names",
    [
        ("preset:idle", "preset:run", "preset:slash"),
        ("Armature|preset:biped:IDLE", "Armature|preset:biped:Walk", "Armature|preset:biped:box_01"),
        ("Death_Knight_Idle", "Death_Knight_Running_A", "Death_Knight_1H_Attack"),
        ("待机", "跑步", "攻击"),
    ],
)
def test_clips_are_found_by_name(add, names):
    result = add(animated(slash(names[2]), idle(names[0]), run(names[1])))
    assert sources(result) == list(names)
    assert result.character.baked.warnings == ()


def test_clips_are_found_by_motion_where_names_mean_nothing(add):
    clips = (
        death("NlaTrack"),
        slash("NlaTrack.001"),
        frozen(idle(), "NlaTrack.002"),
        run("NlaTrack.003"),
        idle("NlaTrack.004"),
    )
    assert sources(add(animated(*clips))) == ["NlaTrack.004", "NlaTrack.003", "NlaTrack.001"]


def test_a_pose_an_empty_clip_and_a_death_are_never_chosen(add):
    assert sources(add(animated(idle("TPose"), frozen(run(), "run"), death("attack_death")))) == [None] * 3


def test_a_long_idle_is_cut_to_a_loop_and_a_long_slash_to_its_strike(add):
    result = add(animated(idle(seconds=15.4), run(), slash(seconds=6.6, strike=2.1)))
    loop, _, blow = result.character.baked.choices
    assert loop.seconds <= 4.5
    assert 1.5 < blow.cut[0] < 2.1 < blow.cut[1] < 2.8
    assert np.argmax(path_of(result, "claw", "RightHand")[:, 2]) < 21
    assert_ships_well(result.character)


def test_a_run_loses_its_travel_and_offset_and_keeps_its_bob_and_speed(add):
    result = add(animated())
    hips = path_of(result, "run", "Hips")
    assert np.abs(hips[:, ::2]).max() < 0.06
    assert np.ptp(hips[:, 1]) == pytest.approx(0.05 / 1.8, rel=0.15)
    assert result.character.baked.run_speed == pytest.approx(3 / 1.8 * 4.9, rel=0.02)


def test_each_clip_is_grounded_by_itself(add):
    *turns, hips = run(speed=0).tracks
    sunk = Clip("run", (*turns, replace(hips, values=hips.values - HUMANOID["Hips"][1])))
    assert_ships_well(add(animated(idle(), sunk, slash())).character)


@pytest.mark.parametrize("selector", ["wave", "WAVE", "3", "wave@0.1-0.7", "figure.glb:wave"])
def test_a_flag_names_a_clip(add, selector):
    result = add(animated(idle(), run(), slash(), slash("wave")), claw=selector)
    assert sources(result)[2] == "wave"
    assert result.character.baked.choices[2].cut == ((0.1, 0.7) if "@" in selector else None)


@pytest.mark.parametrize(
    ("selector", "cause"), [("kick", '2 "slash"'), ("slash@5-6", "lasts from 0.00 to 0.80")]
)
def test_a_flag_that_names_nothing_says_what_there_is(refusal, selector, cause):
    assert cause in refusal(animated(), claw=selector)


def test_clips_of_other_files_are_matched_by_bone_and_lost_tracks_are_named(add, export):
    renamed = {"LeftArm": "Wing"}
    nodes = [
        replace(node, name=renamed.get(node.name, f"mixamorig:{node.name}")) for node in figure().nodes[:-1]
    ]
    bare = replace(figure(), nodes=tuple(nodes), meshes=(), skins=(), clips=(slash("mixamo.com"),))
    result = add(
        export(animated(idle()), "idle.glb"),
        export(animated(run()), "run.glb"),
        claw=str(export(bare, "hit.glb")),
    )
    assert sources(result) == ["idle", "run", "mixamo.com"]
    assert "lacks: Wing" in said(result)
    assert np.ptp(path_of(result, "claw", "RightHand")[:, 2]) > 0.2


def a_pose(bones):
    def lowered(point):
        out = abs(point[0]) - 0.2
        return (np.sign(point[0]) * (0.2 + 0.5 * out), 1.42 - 0.5 * out, 0) if out > 0 else point

    return {name: (parent, lowered(a), lowered(b), radius) for name, (parent, a, b, radius) in bones.items()}


@pytest.mark.parametrize("bones", [HUMANOID, a_pose(HUMANOID)], ids=["T-pose", "A-pose with short arms"])
def test_a_humanoid_without_clips_really_moves_its_limbs(add, bones):
    result = add(figure(bones))
    assert said(result).count("retargeted") == 3
    assert np.abs(path_of(result, "idle", "LeftHand")[:, 0]).max() < 0.22, "the arms do not hang"
    left, right, hand = (path_of(result, "run", bone)[:, 2] for bone in ("LeftFoot", "RightFoot", "LeftHand"))
    assert min(np.ptp(left), np.ptp(right)) > 0.25
    assert max(np.corrcoef(left, right)[0, 1], np.corrcoef(left, hand)[0, 1]) < -0.5
    assert path_of(result, "claw", "RightHand")[:, 2].max() > 0.2
    assert_ships_well(result.character)


def test_another_rig_without_clips_breathes_slithers_and_bites(add):
    result = add(figure(SERPENT))
    assert all(kind in said(result) for kind in ("breathing", "a slither", "a bite"))
    assert_ships_well(result.character)


def test_a_clip_that_only_travels_still_has_a_length(add):
    glide = Clip(
        "run",
        (
            replace(
                run().tracks[-1], values=np.outer(run().tracks[-1].times, (0, 0, 3)) + HUMANOID["Hips"][1]
            ),
        ),
    )
    assert_ships_well(add(animated(idle(), glide, slash())).character)
