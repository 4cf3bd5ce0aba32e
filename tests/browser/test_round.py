"""A round, played with real key events."""

import math
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from pipeline.cast.options import IngestOptions
from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.ingest import ingest
from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.sim import sim_script
from pipeline.project import Project
from pipeline.site.build import build_site
from tests.contract import assert_ships_well
from tests.replays import recorded_rounds
from tests.scripts import bundled


def test_keys_steer_as_the_camera_sees(game):
    game.play()
    for keys, right, up in [
        ("KeyD ArrowRight", 1, 0),
        ("KeyA ArrowLeft", -1, 0),
        ("KeyW ArrowUp", 0, 1),
        ("KeyS ArrowDown", 0, -1),
    ]:
        for key in keys.split():
            before, after = game.step()["monster"], game.hold(key, ticks=12)["monster"]
            x, z = after["x"] - before["x"], after["z"] - before["z"]
            assert (41 * x - 35 * z) * right - (35 * x + 41 * z) * up > 0, key


def test_each_action_scores_and_shows_on_the_hud(game):
    game.play()
    assert game.tap("KeyE")["cars"][0]["state"] == "held"
    assert game.tap("KeyE", 61)["cars"][0]["state"] == "wrecked"
    thrown = game.snapshot()["score"]
    assert thrown >= 75
    assert game.tap("KeyR")["score"] >= thrown + 40
    game.tap("KeyR")
    expect(game.visible(".hint")).to_have_text("Stomp recharges in 7 s")
    state = game.hold("KeyW", "Space", ticks=250)
    assert state["demolished"] > 0
    expect(game.value("score")).to_have_text(f"{state['score']:,}")
    expect(game.value("demolished")).to_have_text(f"{state['demolished']}/16")
    expect(game.value("time")).to_have_text(str(math.ceil(state["timeLeft"])))
    assert game.step(400)["combo"] == 0


def test_retry_keeps_the_block_and_starts_afresh(game):
    fresh = game.play().snapshot()
    game.smash()
    assert game.finish()["score"] > 0
    game.click("retry")
    again = game.snapshot()
    assert [again[key] for key in ("block", "buildings", "score", "timeLeft")] == [
        fresh["block"],
        fresh["buildings"],
        0,
        45,
    ]


def test_a_whole_round_on_the_real_clock(open_game, new_page):
    game = open_game(new_page(viewport={"width": 480, "height": 320}), debug="").play()
    game.page.keyboard.press("KeyR")
    for key in ("KeyW", "Space"):
        game.page.keyboard.down(key)
    game.until("monsterBlock.snapshot().screen === 'result'", seconds=240)
    state = game.snapshot()
    assert (state["timeLeft"], state["tick"]) == (0, 4500)
    assert state["demolished"] > 0
    expect(game.value("score")).to_have_text(f"{state['score']:,}")


def test_with_no_block_the_city_is_that_of_the_utc_date(open_game, new_page):
    page = new_page(timezone_id="Pacific/Kiritimati")
    page.clock.set_fixed_time(datetime(2031, 3, 4, 23, 30, tzinfo=UTC))
    game = open_game(page, block=None)
    assert game.snapshot()["block"] == "2031-03-04"
    expect(game.value("next")).to_have_text("Next in 00:30:00")


def test_a_real_tripo_export_plays_a_scored_round(samples, warm_project, serve, open_game):
    files = tuple(samples / "tripo-pig" / f"{name}.glb" for name in ("idle", "run", "slash-handmade"))
    ingest(warm_project, IngestOptions(files, quick=True))
    build_site(Project(warm_project.root), GAME)
    game = open_game(url=serve(warm_project.dist_dir))
    game.choose("tripo-pig")
    game.play().smash()
    state = game.finish()
    assert (state["monster"]["id"], state["model"], state["score"] > 0) == ("tripo-pig", "animated", True)


@pytest.mark.parametrize("name", ["munch", "bongo", "bolt"])
def test_the_browser_finds_every_posed_vertex_inside_the_footprint(new_page, default_project, name):
    page = new_page()
    page.add_script_tag(content=bundled("poser.ts"))
    character = load_monster(default_project, name)
    assert_ships_well(character, lambda *request: page.evaluate("request => poseModel(...request)", request))


def test_replays_reach_the_states_that_node_does(new_page, default_project):
    requests, hashes = recorded_rounds(default_project)
    page = new_page()
    page.add_script_tag(path=sim_script())
    assert page.evaluate("requests => requests.map(simJobs.replayHash)", requests) == hashes
