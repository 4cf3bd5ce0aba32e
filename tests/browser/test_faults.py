"""Whatever fails, the game goes on or says what is wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import Game, address

LOSE = "(window.loser ??= stage.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
RUBBISH = '{"format":1,"bests":7,"preferences":{"monster":[]}}'
SETBACKS = {
    "storage that throws": "Object.defineProperty(window, "
    "'localStorage', { get() { throw new Error('denied') } })",
    "full storage": "Storage.prototype.setItem = () => { throw new Error('quota') }",
    "rubbish in storage": f"localStorage['monster-block'] = '{RUBBISH}'",
    "refused audio": "window.AudioContext = function () { throw new Error('refused') }",
}
SMALL = {"width": 480, "height": 320}
OLD_BROWSERS = {
    "Chrome 89": "delete window.AbstractRange",
    "Safari 15.3": "CSS.supports = (condition) => !condition.includes(':focus-visible')",
}
AGENTS = {
    "(Linux; Android 10; wv) Version/4.0 Chrome/86.0.4240.99 Mobile MicroMessenger/8.0": "old_browser",
    "(Linux; Android 10; wv) Version/4.0 Chrome/90.0.4430.91 Mobile MicroMessenger/8.0": "script",
    "(iPhone; CPU iPhone OS 15_3_1 like Mac OS X) Mobile/15E148 MicroMessenger/8.0": "old_browser",
    "(iPhone; CPU iPhone OS 15_4 like Mac OS X) Version/15.4 Mobile/15E148 Safari/604.1": "script",
}


@pytest.mark.parametrize("setback", SETBACKS)
def test_the_game_goes_on(open_game, new_page, setback):
    page = new_page(viewport=SMALL)
    page.add_init_script(SETBACKS[setback])
    game = open_game(page)
    game.click("mute")
    game.play().smash()
    assert game.finish()["score"] > 0


def test_odd_parameters_stay_text_and_break_nothing(open_game):
    markup = "<img src=x onerror=alert(1)>"
    game = open_game(block=markup, beat="-1e999", lang="__proto__", fragment="ghost=%")
    expect(game.value("block")).to_have_text(f"Block {markup}")
    assert game.play().finish()["beat"] is None


def test_without_webgl_it_says_so(device, size, site_url, language, words):
    page = device(*size)
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(address(site_url, lang=language))
    expect(page.get_by_role("alertdialog").get_by_text(words["fault"]["webgl"])).to_be_in_viewport(ratio=1)


def test_a_missing_file_is_announced_in_the_players_language(device, size, site_url, language, words):
    page = device(*size, locale=language)
    dialog = page.get_by_role("alertdialog")
    for kind, fault in (("js", "script"), ("css", "stylesheet")):
        page.route(f"**/*.{kind}", lambda route: route.abort(), times=1)
        page.goto(address(site_url))
        expect(dialog).to_have_attribute("data-fault", fault)
        expect(dialog.get_by_text(words["fault"]["script"])).to_be_in_viewport(ratio=1)
        expect(dialog.get_by_role("button", name=words["fault"]["reload"])).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("kind", ["js", "css"])
def test_a_file_that_is_cut_short_or_is_a_page_is_announced_and_reload_mends_it(
    new_page, default_dist, site_url, kind
):
    page, whole = new_page(viewport=SMALL), next(default_dist.glob(f"assets/game-*.{kind}")).read_bytes()
    for body in (whole[: len(whole) // 2], b"<!doctype html><p>Home"):
        page.route(f"**/*.{kind}", lambda route, _, body=body: route.fulfill(body=body), times=1)
        page.goto(address(site_url))
        expect(page.get_by_role("alertdialog")).to_contain_text("reload")
    page.get_by_role("button", name="Reload").click()
    Game(page).ready()
    expect(page.get_by_role("alertdialog")).to_be_hidden()


@pytest.mark.parametrize("ageing", OLD_BROWSERS.values(), ids=OLD_BROWSERS)
def test_below_the_floor_it_says_too_old_and_offers_no_reload(device, site_url, language, words, ageing):
    page = device(320, 568, locale=language)
    page.add_init_script(ageing)
    page.goto(address(site_url))
    expect(page.get_by_role("alertdialog").get_by_text(words["fault"]["old_browser"])).to_be_in_viewport(
        ratio=1
    )
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.evaluate("window.monsterBlock") is None


@pytest.mark.parametrize("agent", AGENTS)
def test_a_script_that_does_not_parse_is_put_down_to_a_browser_that_says_it_is_old(new_page, site_url, agent):
    page = new_page(user_agent=f"Mozilla/5.0 {agent}")
    page.route("**/*.js", lambda route: route.fulfill(body="a ?!= b"))
    page.goto(address(site_url))
    expect(page.get_by_role("alertdialog")).to_have_attribute("data-fault", AGENTS[agent])


def test_a_lost_context_pauses_and_recovers_or_offers_a_reload(open_game, new_page, language, words):
    game = open_game(new_page(viewport=SMALL), quality="high", lang=language).play()
    # Its shadows are then baked in part, and afterwards as a whole.
    game.tap("KeyR")
    page, before = game.page, game.step(100)
    picture = "(monsterBlock.step(0), stage.toDataURL())"
    drawn = page.evaluate(picture)
    page.evaluate(LOSE)
    expect(page.get_by_role("alertdialog")).to_contain_text(words["fault"]["context_lost"])
    assert (game.screen, game.step(50)["timeLeft"]) == ("paused", before["timeLeft"])
    page.evaluate("loser.restoreContext()")
    game.click("resume")
    assert page.evaluate(picture) == drawn
    page.evaluate(LOSE)
    expect(game.control("reload")).to_be_visible(timeout=30_000)
