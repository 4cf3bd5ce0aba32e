"""The diorama, the feel of each blow, and what a frame costs."""

import base64
import io
import math

import numpy as np
import pytest
from PIL import Image

from bench.busiest import play_busy_round, race_the_bot

# Where the shadow of a point one unit high falls.
SLANT = np.array([0.42, 0, -0.6]) / 0.85


def colours_at(game, *points):
    drawn = game.frame.evaluate("(monsterBlock.step(0), stage.toDataURL())").partition(",")[2]
    picture, camera = Image.open(io.BytesIO(base64.b64decode(drawn))).convert("RGB"), game.probe()["camera"]
    eye, ahead = (np.array(list(camera[key].values())) for key in ("position", "direction"))
    right = np.cross(ahead, [0, 1, 0]) / math.hypot(ahead[0], ahead[2])
    focal = picture.height / 2 / math.tan(math.radians(camera["fov"] / 2))
    sights = (np.array(points) - eye) @ np.array([right, np.cross(ahead, right), ahead]).T
    places = sights[:, :2] / sights[:, 2:] * focal + np.array(picture.size) / 2
    return np.array([picture.getpixel(tuple(map(round, place))) for place in places])


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_shadow_goes_with_its_building_and_a_lit_monster_casts_one_unless_quality_is_low(
    open_game, quality
):
    game = open_game(quality=quality).play()
    state = game.step(100)
    tower = next(one for one in state["buildings"] if (one["x"], one["z"]) == pytest.approx((5.2, -5.2)))
    shaded = np.array([tower["x"] + 1.5, 0.2, tower["z"]]) + SLANT * (tower["height"] - 1)
    feet = np.array([state["monster"]["x"], 0.2, state["monster"]["z"]])
    places = [shaded, feet + SLANT * 3.6, feet + np.array([0, 2.5, 0])]
    before = colours_at(game, *places)
    assert before[2].max() > 100, "the monster is unlit"
    game.frame.evaluate(
        """() => {
            for (const one of monsterBlock.round().buildings.slice(1)) one.health = 0;
        }"""
    )
    game.step(100)
    game.step(100)
    bare = colours_at(game, *places)
    assert bare[0].sum() > 1.15 * before[0].sum()
    game.frame.evaluate("() => { monsterBlock.round().monster.x -= 6 }")
    game.step(100)
    assert (colours_at(game, *places)[1].sum() > 1.15 * bare[1].sum()) == (quality == "high")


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
    assert 75_000 < max(frame["triangles"] for frame in frames) <= 150_000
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
