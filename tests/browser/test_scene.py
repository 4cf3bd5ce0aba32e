"""The diorama, the feel of each blow, and what a frame costs."""

import math

import pytest

from bench.busiest import play_busy_round, race_the_bot


def test_the_scene_has_its_parts_and_its_camera(open_game, new_page):
    game = open_game(new_page(device_scale_factor=3), quality="high")
    assert game.step()["monster"]["z"] == pytest.approx(20.8)
    scene = game.probe()
    assert {"city_building", "city_car", "city_decor", "tripo_scenery"} <= set(scene["parts"])
    assert list(scene["camera"]["direction"].values()) == pytest.approx(
        [-part / math.hypot(35, 36.6, 41) for part in (35, 36.6, 41)]
    )
    assert scene["pixelRatio"] == 1.65
    for width, fov in [(600, 38), (400, 44), (240, 51)]:
        game.page.set_viewport_size({"width": width, "height": 400})
        game.step()
        assert game.probe()["camera"]["fov"] == fov


def test_each_input_answers_on_the_next_frame(game):
    game.play()
    assert game.probe()["markers"]["grab"] == 0
    game.tap("Space")
    assert game.probe()["flashes"] == ["miss"]

    game.tap("KeyE", 10)
    rising = game.probe()
    game.step(13)
    held = game.probe()
    gaps = [
        math.dist(scene["cars"][0].values(), scene["monster"]["grip"].values()) for scene in (rising, held)
    ]
    assert gaps[1] < 0.5 < gaps[0]

    game.hold("KeyD", ticks=45)
    assert game.probe()["markers"]["claw"] is not None
    game.tap("Space")
    hit = game.probe()
    assert (hit["flashes"], hit["popups"], hit["monster"]["clip"]) == (["streak", "impact"], ["+20"], "claw")
    assert hit["debris"] > 0
    assert hit["camera"]["shake"] > 0

    game.tap("KeyR", 15)
    stomped = game.probe()
    assert "ring" in stomped["flashes"]
    assert "falling" in [view["look"] for view in stomped["buildings"]]
    assert stomped["decorLean"] > 0.2
    down = [building["health"] == 0 for building in game.step(300)["buildings"]]
    settled = game.probe()
    assert [view["look"] == "rubble" for view in settled["buildings"]] == down
    assert (settled["debris"], settled["flashes"], settled["popups"]) == (0, [], [])


def test_reduced_motion_drops_shake_debris_and_scaling_and_keeps_the_rest(open_game, new_page):
    game = open_game(new_page(reduced_motion="reduce")).play()
    game.hold("KeyD", ticks=30)
    assert game.probe()["markers"]["claw"] is not None
    game.tap("KeyR", 5)
    scene = game.probe()
    assert (scene["camera"]["shake"], scene["debris"]) == (0, 0)
    assert scene["popups"]
    game.step(20)
    assert game.probe()["monster"]["position"]["y"] == pytest.approx(0.2)
    assert game.frame.evaluate("document.getAnimations().length") == 0
    game.step(60)
    scene = game.probe()
    assert scene["debris"] == 0
    assert "rubble" in [view["look"] for view in scene["buildings"]]


def test_nothing_is_drawn_over_the_monster(device, site_url, default_project):
    page = device(568, 320)
    game = race_the_bot(page, site_url, default_project, "low")

    def share_seen():
        return page.evaluate("monsterBlock.probe().shareSeen()")

    # The ghost starts in the monster's own place.
    game.step(20)
    shares = [share_seen()]
    # Then behind a building of five floors, and in the dust of a stomp.
    page.evaluate(
        """() => {
            const { buildings, monster } = monsterBlock.round();
            const { x, z } = buildings.find(({ floors }) => floors === 5);
            Object.assign(monster, { x: x - 5.2, z: z - 5.2 });
        }"""
    )
    game.step(150)
    assert any(view["opacity"] == 0 for view in page.evaluate("monsterBlock.probe().buildings"))
    shares.append(share_seen())
    game.hold("KeyR", ticks=1)
    for _ in range(3):
        game.step(12)
        shares.append(share_seen())
    scene = page.evaluate("monsterBlock.probe()")
    assert scene["debris"]
    assert scene["popups"]
    assert len(scene["covered"]) >= 5
    assert min(shares) > 0.97, shares


def test_the_busiest_frame_is_within_budget_and_no_shader_compiles_in_a_round(
    new_page, site_url, default_project
):
    frames = play_busy_round(new_page(viewport={"width": 320, "height": 320}), site_url, default_project)
    assert max(frame["drawCalls"] for frame in frames) <= 70
    assert 100_000 < max(frame["triangles"] for frame in frames) <= 150_000
    assert len({frame["programs"] for frame in frames}) == 1
    assert frames[-1]["demolished"] >= 3


def test_a_slow_device_steps_down_without_compiling(open_game, device):
    game = open_game(device(320, 320), quality=None).play()
    programs = game.step()["programs"]
    assert game.probe()["shadows"] == 2048
    # Each step is one frame that took a fifth of a second.
    states = [game.step(20) for _ in range(36)]
    assert (game.probe()["shadows"], game.probe()["pixelRatio"]) == (0, 0.75)
    assert {state["programs"] for state in states} == {programs}
