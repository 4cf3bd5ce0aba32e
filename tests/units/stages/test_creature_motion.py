"""Postures, made clips and the checks on a clip, for each body plan."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from devtools.creatures import bone_of, creature
from devtools.figures import HUMANOID, animated, figure, idle, run, slash
from pipeline.gltf.model import Clip, Track
from pipeline.gltf.pose import world_matrices
from pipeline.gltf.transforms import X, Y, Z, about, length, multiply
from pipeline.rig.clip_faults import frames_of
from pipeline.rig.poser import Poser
from pipeline.rig.roles import CONTACT
from pipeline.rig.room import Room
from pipeline.rig.sizing import scales_of
from pipeline.stages.add_grip import add_grip
from pipeline.stages.cut_clips import cut_clips
from pipeline.stages.draw_in_limbs import draw_in_limbs
from pipeline.stages.identify_body import identify_body
from pipeline.stages.lengthen_blows import lengthen_blows
from pipeline.stages.pose_compactly import pose_compactly
from pipeline.stages.supply_clips import supply_clips
from pipeline.support.findings import Notes
from tests.units.models import BLOW, BONE, IDLE, RUN, codes, oriented, picked, swing, with_track

ROOM = Room(circle=5.4, longest=7.7, widest=5.4, lowest=3.5, highest=4.9, reach=0.8)
RUNS = {
    "quadruped": "gallop",
    "dinosaur": "stride",
    "winged": "flap",
    "many-legged": "scuttle",
    "serpent": "slither",
    "fish": "swim",
    "blob": "squash",
}


def finished(model, posture=None, notes=None, **stated):
    notes = notes or Notes()
    rigged = pose_compactly(cut_clips(oriented(model, **stated), ROOM, notes), posture, ROOM, notes)
    return supply_clips(rigged, ROOM, notes)


@cache
def made(body, posture=None):
    return finished(creature(body), posture)


def points(rigged, role, frames=21):
    return rigged.skeleton.body.outline.posed(frames_of(rigged.ready[role].sampled, frames))


def joints(rigged, role):
    return world_matrices(rigged.skeleton.body.model, rigged.ready[role].sampled.pose)[..., :3, 3]


@pytest.mark.parametrize("body", RUNS)
def test_each_plan_has_its_own_run_and_every_clip_loops(body):
    rigged = made(body)
    assert RUNS[body] in rigged.ready[RUN].choice.reason
    for role in (IDLE, RUN, BLOW):
        frames = points(rigged, role)
        assert np.abs(frames[-1] - frames[0]).max() < 0.005
        assert np.ptp(frames, axis=0).max() > 0.02


@pytest.mark.parametrize("body", RUNS)
def test_a_blow_winds_up_and_is_furthest_at_the_contact(body):
    frames = points(made(body), BLOW)
    assert np.argmax(frames[..., 2].max(axis=1)) == round(CONTACT * 20)
    assert length(frames[3] - frames[0]).max() > 0.1


@pytest.mark.parametrize("body", ["quadruped", "dinosaur", "many-legged"])
def test_a_planted_foot_keeps_to_the_ground_and_moves_back_at_the_stated_speed(body):
    ready = (rigged := made(body, 0)).ready[RUN]
    poser = Poser(rigged.skeleton.body, ready.sampled.pose)
    for leg in rigged.skeleton.anatomy.legs:
        foot = poser.foot(leg)
        is_down = foot[:, 1] < foot[:, 1].min() + 0.004
        speeds = -np.diff(foot[:, 2]) / np.diff(ready.sampled.times)
        assert is_down.mean() > 0.25
        assert np.median(speeds[is_down[1:] & is_down[:-1]]) == pytest.approx(ready.speed, rel=0.05)
        assert np.ptp(foot[:, 1]) > 0.05


def test_a_slither_sends_a_wave_from_the_head_to_the_tail():
    path = joints(made("serpent", 0), RUN)[:-1, [bone_of("serpent", f"spine{n}") for n in range(7, -1, -1)]]
    bends = np.diff(np.arctan2(*-np.diff(path[..., ::2], axis=1).transpose(2, 0, 1)), axis=1)
    phases = np.unwrap(np.angle(np.fft.rfft(bends, axis=0)[1]))
    assert (np.diff(phases) < -0.2).all()


def test_arms_that_are_modelled_straight_out_are_lowered():
    for role in (IDLE, RUN):
        shoulder, elbow = joints(made("dinosaur"), role)[
            :, [bone_of("dinosaur", f"left arm{n}") for n in (0, 1)]
        ].swapaxes(0, 1)
        assert ((elbow - shoulder)[:, 1] < -0.4 * length(elbow - shoulder)).all()


@pytest.mark.parametrize("body", ["quadruped", "dinosaur", "serpent"])
def test_a_long_body_is_posed_shorter_for_its_height_unless_told_not_to(body):
    plain, posed = (np.ptp(points(rigged, IDLE)[0], axis=0) for rigged in (made(body, 0), made(body)))
    assert posed[2] / posed[1] < 0.7 * plain[2] / plain[1]


def test_a_body_that_is_large_enough_is_not_posed():
    assert made("blob").posture == 0


def wagging(name):
    times = np.linspace(0, 1, 11)
    return Clip(
        name,
        (Track(bone_of("quadruped", "tail0"), "rotation", times, about(Y, 0.2 * np.sin(2 * np.pi * times))),),
    )


def test_the_posture_lies_over_its_own_clip_too():
    rigged = finished(replace(creature("quadruped"), clips=(wagging("idle"),)))
    root, tip = joints(rigged, IDLE)[:, [bone_of("quadruped", name) for name in ("tail0", "tail3")]].swapaxes(
        0, 1
    )
    assert rigged.ready[IDLE].choice.source == "idle"
    assert (tip[:, 1] > root[:, 1] + 0.3).all()
    assert np.ptp(tip[:, 0]) > 0.05


@pytest.mark.parametrize(("name", "said"), [("run", "leaves still"), ("attack", "goes nowhere")])
def test_a_clip_in_which_only_the_tail_moves_is_passed_over_unless_it_was_asked_for(name, said):
    model, role = replace(creature("quadruped"), clips=(wagging(name),)), RUN if name == "run" else BLOW
    rigged = finished(model, notes=(notes := Notes()))
    assert (rigged.ready[role].choice.source, codes(notes)[0]) == (None, "clip-passed-over")
    assert said in rigged.source_clips[0].remark
    rigged = finished(model, notes=(notes := Notes()), **{role.name: name})
    assert (rigged.ready[role].choice.source, codes(notes)[0]) == (name, "clip-faulty")


def test_a_flier_uses_its_flight_as_both_idle_and_run():
    times = np.linspace(0, 1, 11)
    beat = Track(
        bone_of("winged", "left wing0"), "rotation", times, about(Z, 0.5 * np.sin(2 * np.pi * times))
    )
    picks = picked(replace(creature("winged"), clips=(Clip("Fast_Flying", (beat,)),))).picks
    assert {role: pick.index for role, pick in picks.items()} == {IDLE: 0, RUN: 0}


HIPS = np.array(HUMANOID["Hips"][1])


@pytest.mark.parametrize(
    ("faulty", "said"),
    [
        (with_track(run(), BONE["LeftForeArm"], "scale", [[1, 1, 1], [9, 1, 1], [1, 1, 1]]), "tears"),
        (with_track(run(), BONE["Head"], "translation", [[0, 3, 0]] * 2), "height wildly"),
        (with_track(run(), 0, "translation", HIPS - np.outer(np.arange(25) == 12, Y) * 0.4), "floats"),
        (replace(run(), tracks=run().tracks[2:]), "arms held out"),
    ],
)
def test_a_humanoids_faulty_clip_gives_way_to_the_next(faulty, said):
    rigged = cut_clips(oriented(animated(idle(), faulty, run("walk"))), ROOM, notes := Notes())
    assert rigged.ready[RUN].choice.source == "walk"
    assert said in notes.warnings[0].text


def test_a_bow_is_not_taken_for_a_blow():
    bow = swing("Spine", X, [0, 0.9, 1.1, 1.6, 2], [0, 0, 1.4, 0, 0], "NlaTrack")
    assert BLOW not in picked(animated(idle(), run(), bow)).picks


def test_a_blow_that_is_still_drawn_back_at_the_contact_is_retimed():
    times = np.linspace(0, 1, 31)
    # The fastest move raises the arm; the slower chop that follows is what lands.
    chop = about(X, -np.interp(times, [0, 0.2, 0.28, 0.55, 0.8, 1], [0, 0, 3, 3, 1.5, 0]))
    late = replace(
        slash(),
        tracks=(slash().tracks[0], Track(BONE["RightArm"], "rotation", times, multiply(chop, about(Z, 1.3)))),
    )
    rigged = cut_clips(oriented(animated(idle(), late)), ROOM, Notes())
    fronts = points(rigged, BLOW)[..., 2].max(axis=1)
    assert fronts[round(CONTACT * 20)] > 0.9 * fronts.max()


def test_long_arms_that_would_make_it_small_are_drawn_in():
    def longer(point):
        return (point[0] * 2.2, *point[1:]) if abs(point[0]) > 0.2 else point

    bones = {
        name: (parent, longer(a), longer(b), radius) for name, (parent, a, b, radius) in HUMANOID.items()
    }
    rigged = finished(replace(figure(bones), clips=(swing("LeftArm", Z, [0, 1, 2], [0, -0.3, 0], "idle"),)))
    drawn = draw_in_limbs(rigged, None, ROOM, Notes())
    widths = [np.ptp(points(each, IDLE)[..., 0]) for each in (rigged, drawn)]
    assert widths[1] < 0.85 * widths[0]
    assert draw_in_limbs(rigged, 0, ROOM, Notes()) is rigged
    assert draw_in_limbs(usual := finished(animated()), None, ROOM, Notes()) is usual


def test_a_short_arm_is_helped_by_a_lunge_and_a_long_one_is_left_alone():
    snout = HUMANOID | {"Head": ("Spine", (0, 1.5, 0), (0, 1.6, 0.6), 0.13)}
    rigged = finished(figure(snout))
    reaches = [
        points(each, BLOW)[6, :, 2].max() - rigged.bounds[1][2]
        for each in (rigged, lengthen_blows(rigged, ROOM, Notes()))
    ]
    assert 2 * reaches[0] < reaches[1] == pytest.approx(rigged.wanted_reach(ROOM), rel=0.01)
    usual = finished(figure())
    assert lengthen_blows(usual, ROOM, Notes()).ready == usual.ready


def test_a_jump_is_not_taken_for_a_blow():
    lift = np.interp(np.linspace(0, 1, 25), [0, 0.35, 0.5, 0.65, 1], [0, 0, 0.3, 0, 0])
    assert BLOW in picked(animated(slash("NlaTrack"))).picks
    assert (
        BLOW
        not in picked(
            animated(with_track(slash("NlaTrack"), 0, "translation", HIPS + np.outer(lift, Y)))
        ).picks
    )


def test_scales_leave_room_for_a_blow_and_stop_at_the_greatest_height():
    plank = np.array([[-0.5, 0, -2], [0.5, 1, 2]])
    scales = scales_of(ROOM, plank, 1, reach=0.8)
    assert scales.in_circle * 4 + 0.8 == pytest.approx(5.4, rel=0.08)
    assert scales.at_most * 4 + 0.8 == pytest.approx(7.7, rel=0.08)
    assert scales_of(ROOM, plank / 10, 1).at_most == 4.9


@pytest.mark.parametrize("body", ["quadruped", "dinosaur", "serpent"])
def test_a_creature_carries_a_car_in_its_mouth(body):
    skeleton = made(body).skeleton
    assert add_grip(skeleton.body.model, skeleton, None, Notes()).nodes[-1].parent == bone_of(body, "head")


def test_a_plan_that_its_rig_cannot_serve_is_warned_of():
    rigged = identify_body(picked(creature("blob")), "quadruped", None, notes := Notes())
    assert (rigged.skeleton.plan, notes.chosen("plan"), codes(notes)) == (
        "quadruped",
        "quadruped",
        ["plan-unfit"],
    )
