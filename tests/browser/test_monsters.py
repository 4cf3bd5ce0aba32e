"""Choosing and loading monsters."""

from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from pipeline.games.monster_block.profile import load_monster

CAST = {"munch": 5.6, "bongo": 4.5, "bolt": 4.9}
WALL_HUGGING = ["KeyA", "KeyD", "KeyW KeyA", "KeyS", "KeyW", "KeyS KeyD", "KeyA", "KeyW KeyD", "KeyS", "KeyD"]


@pytest.mark.parametrize("name", CAST)
def test_it_runs_and_turns_along_walls_with_no_vertex_inside_one(open_game, device, default_project, name):
    game = open_game(device(320, 320))
    game.choose(name)
    game.step(150)
    shown = game.play().probe()["monster"]
    assert (shown["id"], shown["kind"], shown["clip"]) == (name, "animated", "idle")
    assert shown["top"] == pytest.approx(CAST[name] + 0.2, abs=0.1)
    footprint = load_monster(default_project, name).details.footprint
    assert game.frame.evaluate("monsterBlock.round().footprint") == [list(corner) for corner in footprint]
    clips, places, faded = set(), set(), False
    for leg, keys in enumerate(WALL_HUGGING):
        for ticks in (7, 13, 45, 70):
            state, scene = (
                game.hold(*keys.split(), *["Space"] * (ticks == 13 and leg % 2), ticks=ticks),
                game.probe(),
            )
            assert scene["monster"]["verticesInBuildings"] == 0
            clips.add(scene["monster"]["clip"])
            places.add((round(state["monster"]["x"] / 3), round(state["monster"]["z"] / 3)))
            faded |= any(view["opacity"] < 0.5 for view in scene["buildings"])
    assert {"run", "claw"} <= clips
    assert len(places) > 5
    assert faded, "no building ever made way for the view"


def test_a_slow_earlier_load_never_replaces_a_later_choice(game):
    held = []
    game.page.route("**/bongo-animated.glb*", lambda route: held.append(route))
    with game.page.expect_request("**/bongo-animated.glb*"):
        game.visible('[data-monster="bongo"]').click()
    game.choose("bolt")
    with game.page.expect_request_finished():
        held[0].continue_()
    game.page.wait_for_timeout(1000)
    assert (game.step()["monster"]["id"], game.probe()["monster"]["id"]) == ("bolt", "bolt")
    expect(game.visible('[data-monster="bolt"]')).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("blocked", "kind", "notice"),
    [("monster-animated.glb*", "static", "still model"), ("*.glb*", "procedural", "stand-in")],
)
def test_a_failed_load_falls_back_says_so_and_can_be_tried_again(open_game, new_page, blocked, kind, notice):
    page = new_page()
    page.route(f"**/{blocked}", lambda route: route.fulfill(body="<html>Not here</html>"))
    game = open_game(page)
    expect(page.locator("#notices")).to_contain_text(notice)
    assert game.play().smash()["score"] > 0
    shown = game.probe()["monster"]
    assert (shown["kind"], shown["verticesInBuildings"]) == (kind, 0)
    assert shown["top"] > 4
    page.unroute_all()
    game.click("pause")
    game.click("home")
    game.choose("munch")
    assert game.snapshot()["model"] == "animated"


def test_retries_and_changes_of_monster_hold_no_more_resources(open_game, device):
    game = open_game(device(320, 568), quality="high")

    def held():
        return {key: game.step()[key] for key in ("geometries", "textures")}

    def press(*selectors):
        game.frame.evaluate("all => all.forEach(one => document.querySelector(one).click())", selectors)

    for name in CAST:
        game.choose(name)
        game.play().smash()
        game.finish()
        game.click("home")
    baseline = held()
    game.play()
    for _ in range(20):
        game.tap("KeyR", 30)
        press('[data-action="pause"]', '#paused [data-action="retry"]')
    press('[data-action="pause"]', '#paused [data-action="home"]')
    for name in islice(cycle(CAST), 30):
        press(f'[data-monster="{name}"]', '[data-action="random"]')
        game.until("monsterBlock.snapshot().model === 'animated'")
        game.step()
    assert held() == baseline
