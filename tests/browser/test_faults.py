"""Whatever fails, the game goes on or says what is wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import address

LOSE = "(window.loser ??= stage.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
RUBBISH = '{"format":1,"bests":7,"preferences":{"monster":[]}}'
SETBACKS = {
    "storage that throws": "Object.defineProperty(window, "
    "'localStorage', { get() { throw new Error('denied') } })",
    "full storage": "Storage.prototype.setItem = () => { throw new Error('quota') }",
    "rubbish in storage": f"localStorage['monster-block'] = '{RUBBISH}'",
    "refused audio": "window.AudioContext = function () { throw new Error('refused') }",
}


@pytest.mark.parametrize("setback", SETBACKS)
def test_the_game_goes_on(open_game, new_page, setback):
    page = new_page()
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


def test_without_its_script_it_says_so_in_the_players_language(device, size, site_url, language, words):
    page = device(*size, locale=language)
    page.route("**/*.js", lambda route: route.abort())
    page.goto(address(site_url))
    expect(page.get_by_role("alertdialog")).to_contain_text(words["fault"]["script"])


def test_a_lost_context_pauses_and_recovers_or_offers_a_reload(open_game, language, words):
    game = open_game(quality="high", lang=language).play()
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
