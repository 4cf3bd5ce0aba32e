"""In Chromium, made like the oldest browser, and in Firefox and WebKit."""

import re

from selenium.webdriver import ActionChains, Keys

from pipeline.games.wizard_battle.verify import MODELS_SHOW
from tests.browser.tab import watched

TILE = """[...arguments[0].querySelectorAll("[data-word]")]
    .find((tile) => tile.dataset.word.toLowerCase() === arguments[1])"""
ADD_MODULE = """void document.body.append(
    Object.assign(document.createElement("script"), { type: "module", textContent: arguments[0] }))"""
MOUNT_TWO = """import { mount } from "./team-wizard-battle.js";
    const animals = ["cats", "dogs", "sheep", "cows"];
    const english = (row) => animals.slice(0, 2 + (row % 3)).join(" ") + ` n${row}`;
    const sentences = [...Array(12).keys()].map((row) => ({ english: english(row), chinese: `猫${row}` }));
    document.body.style.display = "block";
    window.games = ["en", "zh-Hans"].map((language) => {
        const element = document.createElement("div");
        element.style.cssText = "width: 380px; float: left";
        document.body.prepend(element);
        const events = [];
        const eventBus = { emit: (name, detail) => events.push([name, detail]) };
        const options = { language, rounds: 1, stills: language !== "en" };
        const { destroy } = mount(element, { content: { sentences }, eventBus, options });
        return { element, events, sentences, destroy };
    });"""


def words(english):
    return re.findall(r"[\w'-]+", english.lower().replace("’", "'"))


def tap(tab, element):
    ActionChains(tab.driver, duration=0).click(element).perform()


def inside(tab, root, selector):
    return tab.until("arguments[0].querySelector(arguments[1])", root, selector)


def cast(tab, root, english):
    for word in words(english):
        tap(tab, tab.until(TILE, root, word))
    tap(tab, inside(tab, root, "[data-action=cast]"))


def step(tab, seconds):
    return tab.value("wizardBattle.step(arguments[0]), wizardBattle.snapshot()", seconds)


def test_a_whole_battle_under_a_sub_path(tab, wizard_dist, serve):
    site = serve(wizard_dist, "/school/english/", rewrite=watched(is_aged=tab.engine == "Chromium"))
    tab.open(f"{site}?debug=frozen&lang=en&stills", (1024, 768))
    tab.click("[data-action=start]")
    dealt, state = {"red": 0, "blue": 0}, step(tab, 0)
    while not state["winner"]:
        tab.click('[data-card="2"]')
        card = state["cards"][2]
        dealt[state["team"]] += card["damage"] * 2.5
        ActionChains(tab.driver, duration=0).send_keys(" ".join(words(card["english"])), Keys.ENTER).perform()
        state = step(tab, 2)
        assert state["damage"] == dealt
    tab.screenshot("wizard-result")
    assert (state["bossHealth"], tab.value("document.body.dataset.screen"), tab.faults()) == (0, "result", [])


def test_from_a_usb_stick(tab, wizard_dist):
    tab.open(f"{(wizard_dist / 'index.html').as_uri()}?debug=frozen&lang=zh-Hans", (1024, 768))
    tab.until(MODELS_SHOW)
    tab.click("[name=pinyin]")
    tab.click("[data-action=start]")
    tab.click('[data-card="1"]')
    tab.find("[data-card] rt")
    cast(tab, tab.find("main"), step(tab, 4)["cards"][1]["english"])
    assert step(tab, 0.8)["damage"]["red"] > 0
    tab.screenshot("wizard-stick")
    fonts = "[...document.fonts].filter((face) => face.status === 'loaded').map((face) => face.family).join()"
    tab.until(f"['Nunito', 'Noto Sans SC', 'Lesson Hanzi'].every((family) => {fonts}.includes(family))")


def test_two_share_a_page(tab, wizard_dist, serve):
    site = serve(wizard_dist, "/module/", rewrite=watched(is_aged=tab.engine == "Chromium"))
    tab.open(f"{site}404.html")
    tab.value(ADD_MODULE, MOUNT_TWO)
    tab.until("window.games?.length")
    one, other = (
        tab.until("games[arguments[0]].element.firstChild.shadowRoot.querySelector('.battle')", place)
        for place in range(2)
    )
    tap(tab, inside(tab, other, "[data-card]"))
    row = int(tab.value("arguments[0].querySelector('.chinese').textContent", other)[1:])
    cast(tab, other, tab.value(f"games[1].sentences[{row}].english"))
    tab.until("games[1].events.length === 4")
    tab.screenshot("wizard-two")
    names = tab.value("games.map(({ events }) => events.map(([name]) => name))")
    assert names == [["start", "turn"], ["start", "turn", "cast", "turn"]]

    tab.value("games[1].destroy()")
    tap(tab, inside(tab, one, "[data-card]"))
    assert tab.value("arguments[0].querySelectorAll('[data-word]').length", one) == 6
    assert (tab.value("games[1].element.childElementCount"), tab.faults()) == (0, [])
