"""Monster Block in three engines. Chromium, which the other tests cover, is made like the oldest browser."""

import base64
import io
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from selenium.webdriver import Keys

from pipeline.games.monster_block.verify.places import host_page
from tests.browser.game import BLOCK, BREATH, ROUND_TICKS, address
from tests.browser.tab import watched

MOVES = [("r", 50), (Keys.UP + Keys.SPACE, 400), ("e", 70), ("d", 20), (Keys.RIGHT + Keys.SPACE, 700)]
OUTCOME = ("score", "demolished", "bestCombo")
KEEP_SHARED = "void (navigator.share = async (message) => { window.shared = message })"
CARD_PIXELS = """(() => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [arguments[0].naturalWidth / 2, arguments[0].naturalHeight / 2];
    canvas.getContext("2d").drawImage(arguments[0], 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
})()"""


@pytest.fixture
def site(tab, default_dist, serve):
    return serve(default_dist, "/games/monster/", rewrite=watched(is_aged=tab.engine == "Chromium"))


@pytest.fixture(scope="module")
def rounds():
    """Each engine's outcome and challenge link, in the order of play."""
    return {}


def step(tab, ticks):
    return tab.value("monsterBlock.step(arguments[0]), monsterBlock.snapshot()", ticks)


def click(tab, action):
    time.sleep(BREATH / 1000)
    tab.click(f'[data-action="{action}"]')


def reach_home(tab):
    tab.find("body[data-ready]")
    tab.until("monsterBlock.snapshot().model !== 'loading'")
    assert tab.value("monsterBlock.snapshot().model") == "animated"


def play(tab, moves):
    tab.click('[data-action="play"]')
    tab.find('body[data-screen="round"]')
    for keys, ticks in moves:
        with tab.holding(keys):
            state = step(tab, ticks)
    return state


def finish(tab):
    state = step(tab, ROUND_TICKS)
    tab.find("#result:not([data-arriving])")
    return state


def colours_in(picture, box=(0.4, 0.3, 0.6, 0.6)):
    """Blank space, or a canvas that drew nothing, has only a few."""
    with Image.open(picture) as image:
        part = image.convert("RGB").crop(
            [edge * side for edge, side in zip(box, image.size * 2, strict=True)]
        )
        return len(part.getcolors(part.width * part.height))


def test_home_a_round_its_card_and_its_challenge(tab, site, rounds):
    tab.open(address(site))
    reach_home(tab)
    step(tab, 1)
    tab.screenshot("home")
    assert tab.value("[...document.fonts].filter((font) => font.status === 'error').length") == 0
    play(tab, MOVES)
    assert colours_in(tab.screenshot("round")) > 100
    state = finish(tab)
    assert state["score"] > 0
    tab.screenshot("result")

    tab.value(KEEP_SHARED)
    click(tab, "share")
    link = urlsplit(tab.until("window.shared")["url"])
    query = parse_qs(link.query)
    assert (query["block"], query["beat"]) == ([BLOCK], [str(state["score"])])
    click(tab, "card")
    card = tab.find("[data-card]")
    tab.until("arguments[0].naturalWidth", card)
    drawn = base64.b64decode(tab.value(CARD_PIXELS, card).partition(",")[2])
    assert colours_in(io.BytesIO(drawn)) > 100
    tab.screenshot("card")
    assert tab.faults() == []
    rounds[tab.engine] = {key: state[key] for key in OUTCOME}, link

    # The first engine's link, so that a challenge crosses from one engine to another.
    outcome, link = next(iter(rounds.values()))
    tab.open(f"{site}?debug=frozen&quality=low&lang=zh-Hans&{link.query}#{link.fragment}")
    reach_home(tab)
    step(tab, 1)
    tab.screenshot("challenge")
    tab.click('[data-action="play"]')
    state = finish(tab)
    assert (state["beat"], state["ghost"]["score"]) == (outcome["score"], outcome["score"])
    assert tab.faults() == []


@pytest.mark.parametrize("permissions", [(), ("allow-scripts", "")], ids=["recommended", "scripts only"])
def test_a_frame_of_another_origin_takes_keys_and_scores(tab, site, permissions):
    with host_page(address(site), *permissions) as host:
        tab.open(host)
        tab.enter_frame()
        reach_home(tab)
    assert play(tab, MOVES[:2])["score"] > 0
    assert tab.faults() == []
    tab.driver.switch_to.default_content()
    assert tab.value("scrollY") == 0
    assert colours_in(tab.screenshot("sandbox" if permissions else "frame")) > 100


def test_a_missing_stylesheet_is_announced(tab, default_dist, serve):
    tab.open(serve(default_dist, rewrite=lambda name, content: None if name.endswith(".css") else content))
    assert tab.find("#watchdog").get_attribute("data-fault") == "stylesheet"
    assert tab.value("document.getElementById('splash') !== null"), "the game must not run unseen"


def test_every_engine_gave_the_same_score(rounds):
    if len(rounds) < 2:
        pytest.skip("fewer than two engines played the round, so there are no scores to compare")
    outcomes = {engine: outcome for engine, (outcome, _) in rounds.items()}
    assert outcomes == dict.fromkeys(outcomes, next(iter(outcomes.values())))
