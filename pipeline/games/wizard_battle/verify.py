"""How `verify` plays Team Wizard Battle: with real clicks, and a stepped clock."""

import re
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Frame

from pipeline.games.wizard_battle.embedding import ID
from pipeline.site.verify.results import CheckError, expect
from pipeline.site.verify.visit import Play

_POLL_MILLISECONDS = 100
_PATIENCE_MILLISECONDS = 30_000
_LONGEST_WAIT_SECONDS = 10
MODELS_SHOW = """document.querySelectorAll(".actor.modelled").length === 3"""
_MOUNT = """async (address) => {
    const { id, mount } = await import(new URL(address, document.baseURI));
    const box = document.body.appendChild(document.createElement("div"));
    const game = mount(box, { options: { stills: true } });
    for (let tries = 0; tries < 300 && !box.querySelector("[data-ready]"); tries++)
        await new Promise((resolve) => setTimeout(resolve, 100));
    const isReady = box.querySelector("[data-ready]") !== null;
    game.destroy();
    box.remove();
    return isReady && id;
}"""


def wait_until(frame: Frame, condition: str, otherwise: str) -> None:
    """Playwright's own wait needs eval, which the page's security policy forbids."""
    for _ in range(_PATIENCE_MILLISECONDS // _POLL_MILLISECONDS):
        if frame.evaluate(condition):
            return
        frame.wait_for_timeout(_POLL_MILLISECONDS)
    raise CheckError(otherwise)


def step(frame: Frame, seconds: float = 0) -> dict[str, Any]:
    return dict(frame.evaluate("s => (wizardBattle.step(s), wizardBattle.snapshot())", seconds))


def press(frame: Frame, action: str) -> None:
    frame.locator(f'[data-action="{action}"]:visible').click()


def build_answer(frame: Frame, english: str) -> None:
    """Taps the longest tile that the rest of the sentence begins with, until none is left."""

    def plain(text: str) -> str:
        return re.sub(r"[^\w']+", " ", text.lower().replace("’", "'")).strip(" '") + " "

    rest = re.sub(r"(?<!\w)'|'(?!\w)", "", plain(english))
    while rest.strip():
        bank = frame.locator("[data-word]")
        fitting = [
            (len(plain(word)), place)
            for place, word in enumerate(bank.all_text_contents())
            if rest.startswith(plain(word))
        ]
        expect(fitting, f"the bank lacks a word of {english!r}.")
        length, place = max(fitting)
        bank.nth(place).click()
        rest = rest[length:]


def _start(frame: Frame) -> str:
    address = urlsplit(frame.url)
    query = "&".join(filter(None, ["debug=frozen&lang=en", address.query]))
    frame.goto(address._replace(query=query).geturl())
    started = "'ready' in document.body.dataset || !!document.querySelector('#watchdog')"
    wait_until(frame, started, "the game did not start. Check that the iframe's sandbox has allow-scripts.")
    if said := frame.locator("#watchdog").all_inner_texts():
        raise CheckError(f"the game says: {' '.join(said[0].split())}")
    return "the home screen shows"


def _models(frame: Frame) -> str:
    boss = frame.locator('select[name="boss"]')
    names, usual = boss.locator("option").all_text_contents(), boss.input_value()
    for place, name in enumerate(names):
        boss.select_option(index=place)
        wait_until(frame, MODELS_SHOW, f"{name} or a champion did not load. Upload assets/cast/ again.")
    boss.select_option(usual)
    return ", ".join(names)


def _spell(frame: Frame) -> str:
    frame.locator('select[name="rounds"]').select_option("1")
    press(frame, "start")
    card = step(frame)["cards"][0]
    frame.locator("[data-card]").first.click()
    build_answer(frame, card["english"])
    press(frame, "cast")
    dealt = step(frame, 1)["damage"]["red"]
    expect(dealt > 0, "a right answer dealt no damage.")
    return f"{card['english']!r} deals {dealt}"


def _result(frame: Frame) -> str:
    if step(frame, _LONGEST_WAIT_SECONDS)["winner"] is None:
        frame.page.keyboard.press("Escape")
        press(frame, "skip")
    winner = step(frame, _LONGEST_WAIT_SECONDS)["winner"]
    expect(frame.locator('body[data-screen="result"]').count(), "the battle did not reach its result.")
    return f"{winner} wins"


def _module(frame: Frame) -> str:
    found = frame.evaluate(_MOUNT, f"./{ID}.js")
    expect(found == ID, f"{ID}.js did not mount. Upload all of its folder again.")
    return f"{ID}.js mounts"


PLAY = Play(
    "Team Wizard Battle",
    f'body[data-game="{ID}"]',
    {"start": _start, "models": _models, "spell": _spell, "result": _result, "module": _module},
    needed=("start", "spell"),
    not_pictured=("models", "module"),
)
