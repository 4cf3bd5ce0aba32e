"""The way from screen to screen, and what each one tells the player."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.game import BLOCK, ROUND_TICKS, address

TAP_SECONDS = 0.42
REST_MILLISECONDS = 800
SMALL = {"width": 480, "height": 320}


def figure(locator):
    return int(locator.inner_text().replace(",", ""))


def tap_across_the_whistle(game, *taps):
    """Each tap is a list of DevTools events. They carry their times, so a slow machine keeps the rhythm."""
    devtools = game.page.context.new_cdp_session(game.page)
    game.step(ROUND_TICKS - 1)
    start = time.time()
    for beat in range(8):
        game.page.wait_for_timeout(TAP_SECONDS * 1000)
        for method, event in taps[beat % len(taps)]:
            devtools.send(f"Input.{method}", event | {"timestamp": start + beat * TAP_SECONDS})
        if beat == 1:
            game.step(1)
    game.page.wait_for_timeout(REST_MILLISECONDS)


def test_taps_that_run_on_past_the_whistle_press_nothing_on_the_result(open_game, device):
    game = open_game(device(320, 568)).play()

    def finger(action):
        box = game.visible(f'[data-touch="{action}"]').bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        events = [{"type": "touchStart", "touchPoints": [spot]}, {"type": "touchEnd", "touchPoints": []}]
        return [("dispatchTouchEvent", event) for event in events]

    game.page.locator("#result").evaluate("result => { result.onclick = () => { window.clicked = true } }")
    tap_across_the_whistle(game, finger("claw"), finger("claw"), finger("grab"), finger("stomp"))
    assert (game.screen, game.page.evaluate("window.clicked")) == ("result", None)

    game.control("retry").tap()
    game.wait_for("round")
    space = {"key": " ", "code": "Space", "windowsVirtualKeyCode": 32}
    tap_across_the_whistle(
        game, [("dispatchKeyEvent", space | {"type": way}) for way in ("keyDown", "keyUp")]
    )
    assert game.screen == "result"
    game.page.keyboard.press("Space")
    game.wait_for("round")


def test_the_result_explains_the_score_offers_races_and_outlasts_home_and_a_reload(open_game, new_page):
    game = open_game(new_page(viewport=SMALL | {"width": 640}))
    expect(game.control("last")).to_have_count(0)
    game.play().smash()
    score = game.finish()["score"]
    assert sum(figure(part) for part in game.visible(".breakdown dd").all()) == score > 0
    expect(game.value("advice")).to_have_text(re.compile(r": \+[1-9][\d,]*$"))

    game.click("race_best")
    expect(game.visible(".rival")).to_contain_text("Your best")
    assert game.finish()["ghost"]["score"] == score
    expect(game.value("comparison")).to_have_text(f"{score:,} short of your best.")
    game.click("race_bot")
    game.smash()
    state = game.finish()
    assert state["ghost"]["score"] == state["par"] == figure(game.value("rival_score"))

    game.page.keyboard.press("Escape")
    game.wait_for("home")
    assert game.snapshot()["beat"] is None
    game.choose("bolt")
    game.click("random")
    game.page.reload()
    game.ready().click("last")
    assert (figure(game.value("score")), figure(game.value("par"))) == (score, state["par"])
    game.click("video")
    expect(game.visible("[data-share-status]")).to_contain_text("until the page is closed")
    game.click("card")
    expect(game.visible("[data-card]")).to_be_visible(timeout=60_000)
    game.click("close")
    game.click("retry")
    again = game.snapshot()
    assert (again["screen"], again["block"], again["monster"]["id"]) == ("round", BLOCK, "munch")


def test_back_goes_one_screen_at_a_time_and_only_then_leaves(open_game, device, site_url):
    page = device(568, 320)
    page.goto(f"{site_url}version.json")
    game = open_game(page).play()

    def back(screen):
        page.evaluate("history.back()")
        game.wait_for(screen)

    page.set_viewport_size({"width": 320, "height": 568})
    game.wait_for("paused")
    game.click("resume")
    back("paused")
    game.click("language")
    back("home")
    game.click("random")
    chosen = page.url
    game.play().finish()
    game.click("card")
    expect(game.visible("[data-card]")).to_be_visible(timeout=60_000)
    back("result")
    expect(page.locator("#viewer")).to_be_hidden()
    back("home")
    assert page.url == chosen
    game.play().click("pause")
    game.click("home")
    page.evaluate("history.back()")
    page.wait_for_url("**/version.json")


def test_the_first_round_teaches_and_the_hud_says_only_what_is_true(open_game, device):
    game = open_game(device(568, 320)).play()
    hint = game.page.locator(".hint")
    expect(hint).to_have_text("Walk up to a building")
    game.tap("KeyE", 130)
    expect(hint).to_have_text("Throw it at a building")
    game.tap("KeyE", 61)
    park = """(away) => {
        const { cars, monster: { x, z } } = monsterBlock.round();
        for (const car of cars) Object.assign(car, { x: x + away, z });
    }"""
    game.page.evaluate(park, 30)
    moves = game.visible(".moves").bounding_box()
    game.tap("KeyE")
    expect(hint).to_have_text("No car in reach")
    assert game.visible(".moves").bounding_box() == moves
    game.page.evaluate(park, 0)
    game.step()
    expect(hint).not_to_have_text("No car in reach")

    state, combo = game.tap("KeyR"), game.visible(".combo")
    assert state["combo"] > 0
    expect(combo).not_to_have_attribute("data-lapsing", "")
    state = game.step(game.page.evaluate("monsterBlock.round().comboTicksLeft") - 50)
    expect(combo).to_have_attribute("data-lapsing", "")
    game.click("pause")
    assert figure(game.value("score")) == state["score"]
    assert figure(game.value("time")) == math.ceil(state["timeLeft"])
    expect(game.visible(".legend")).to_contain_text("Hold to claw")
    game.click("retry")
    game.tap("KeyE", 130)
    expect(hint).not_to_have_text("Throw it at a building")
    game.page.evaluate("() => { Object.assign(monsterBlock.round().monster, { x: 23.5, z: 23.5 }) }")
    game.tap("KeyR")
    expect(hint).to_have_text("No building in stomp range")


def test_a_countdown_holds_the_clock_and_spends_no_move(new_page, site_url):
    page = new_page(viewport=SMALL)
    page.goto(address(site_url, debug=None))
    page.locator("body[data-ready]").wait_for(state="attached")
    seen = page.evaluate("""() => new Promise((resolve) => {
        const text = (name) => document.querySelector(`#round [data-value=${name}]`).textContent;
        const seen = new Set();
        document.querySelector("[data-action=play]").click();
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyR" }));
        (function look() {
            if (Number(text("banner"))) seen.add(`${text("banner")} at ${text("time")}`);
            if (text("time") < 45) resolve([...seen, text("score")]);
            else requestAnimationFrame(look);
        })();
    })""")
    assert seen == ["3 at 45", "2 at 45", "1 at 45", "0"]


@pytest.mark.parametrize(("query", "locale"), [({"lang": "zh-Hans"}, "en-US"), ({}, "zh-CN")])
def test_the_splash_is_in_the_players_language_before_the_script_comes(new_page, site_url, query, locale):
    page = new_page(locale=locale)
    page.route("**/assets/game-*.js", lambda _route: None)
    page.goto(address(site_url, **query), wait_until="commit")
    expect(page.locator("#splash .wordmark")).to_have_text("怪兽 街区")
