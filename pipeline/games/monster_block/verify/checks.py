"""One visit, as a list of checks. Each says what it saw, or raises CheckError."""

import json
from collections.abc import Callable
from urllib.parse import parse_qs, urljoin, urlsplit

from PIL import Image
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from pipeline.cast.contract import contract_faults
from pipeline.games.monster_block.profile import CLIP_NAMES
from pipeline.games.monster_block.verify.driver import Driver, with_stepped_clock
from pipeline.site.verify.results import CheckError, expect

TRIPO = "https://www.tripo3d.ai/"
_BUTTONS = {"hero_create", "pause_create", "result_create"}
_LOGOS = {"header_logo", "footer_logo"}
_CAMPAIGN = {
    "utm_source": ["monster_block"],
    "utm_medium": ["referral"],
    "utm_campaign": ["monster_block_game"],
}
_CARD_SIZE = (1080, 1350)
_REFUSED_AFTER_MILLISECONDS = 10_000
_LONGEST_ROUND_TICKS = 30_000
_FAULT = "#watchdog p, #fault:not([hidden]) #fault-message"
_STARTED = f"'ready' in document.body.dataset || !!document.querySelector('{_FAULT}')"


def check_start(game: Driver) -> str:
    game.frame.goto(with_stepped_clock(game.frame.url))
    game.wait_until(_STARTED, "the game did not start. Check that the iframe's sandbox has allow-scripts.")
    if said := game.frame.locator(_FAULT).all_inner_texts():
        raise CheckError(f"the game says: {said[0]}")
    game.step()
    return "the home screen shows"


def check_version(game: Driver) -> str:
    named = game.frame.locator('meta[name="version"]').get_attribute("content")
    reply = game.page.request.get(urljoin(game.frame.url, "version.json"))
    expect(reply.ok, f"version.json gives HTTP {reply.status}. Upload all of dist/.")
    try:
        stated = json.loads(reply.text())
        version = f"{stated['version']}+{stated['build']}"
    except (ValueError, KeyError, TypeError):
        raise CheckError("version.json is not the game's. Upload all of dist/.") from None
    expect(version == named, f"the page is {named} and version.json is {version}. Clear the host's cache.")
    return version


def check_models(game: Driver) -> str:
    outcomes = {}
    for tile in game.control("[data-monster]").all():
        game.click(tile)
        game.wait_until("monsterBlock.snapshot().model !== 'loading'", "a model never finished loading.")
        state = game.step()
        outcomes[state["monster"]["id"]] = state["model"]
    failed = ", ".join(name for name, outcome in outcomes.items() if outcome != "animated")
    expect(
        not failed, f"{failed} did not load. Check that the host serves .glb files, with CORS for a sandbox."
    )
    fetched = game.frame.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    models = {address for address in fetched if urlsplit(address).path.endswith("-animated.glb")}
    expect(len(models) >= len(outcomes), "a model did not come from a file named *-animated.glb.")
    for address in sorted(models):
        faults = contract_faults(game.page.request.get(address).body(), CLIP_NAMES)
        name = urlsplit(address).path.rpartition("/")[2]
        expect(not faults, f"{name} is not as a build writes it: {'; '.join(faults)}. Upload it again.")
    return ", ".join(outcomes)


def check_input(game: Driver) -> str:
    game.press("play")
    game.wait_until("document.body.dataset.screen === 'round'", "Play did not start a round.")
    scrolled, start = game.page.evaluate("scrollY"), game.step()["monster"]
    moved = game.hold("ArrowDown", "Space", ticks=30)["monster"]
    expect((start["x"], start["z"]) != (moved["x"], moved["z"]), "the keys did not move the monster.")
    expect(game.page.evaluate("scrollY") == scrolled, "the keys scrolled the page around the game.")
    return "the keys steer, and the page stays still"


def check_round(game: Driver) -> str:
    game.hold("KeyR", ticks=1)
    game.hold("KeyW", "Space", ticks=400)
    state = game.step(_LONGEST_ROUND_TICKS)
    expect(state["screen"] == "result", "the round did not reach its result.")
    expect(state["score"] > 0, "a stomp and four seconds of clawing scored nothing.")
    return f"{state['score']:,} points"


def check_links(game: Driver) -> str:
    addresses = [link.get_attribute("href") or "" for link in game.frame.locator("[data-tripo]").all()]
    queries = [parse_qs(urlsplit(address).query) for address in addresses if address.startswith(TRIPO)]
    tagged = {query.get("utm_content", [""])[0] for query in queries if _CAMPAIGN.items() <= query.items()}
    has_own_logo_link = game.frame.locator('a.logo[href^="http"]:not([data-tripo])').count() > 0
    wanted = _BUTTONS if has_own_logo_link else _BUTTONS | _LOGOS
    expect(tagged == wanted, f"the Tripo links for {', '.join(sorted(wanted ^ tagged))} are wrong.")
    game.press("share")
    game.wait_until(
        "!!document.querySelector('#result [data-outcome]')?.dataset.outcome", "sharing did nothing."
    )
    shared = game.control("[data-share-status]").get_attribute("data-outcome")
    try:
        with game.page.context.expect_page(timeout=_REFUSED_AFTER_MILLISECONDS) as tab:
            game.click(game.control("[data-tripo]"))
    except PlaywrightTimeoutError:
        raise CheckError("a Tripo link opened no tab. Add allow-popups to the iframe's sandbox.") from None
    tab.value.close()
    fate = "shown" if shared == "manual" else shared
    return f"{len(tagged)} Tripo links, in a new tab; the challenge link is {fate}"


def check_downloads(game: Driver) -> str:
    game.press("card")
    game.control("[data-card]").wait_for()
    try:
        with game.page.expect_download(timeout=_REFUSED_AFTER_MILLISECONDS) as download:
            game.press("save")
    except PlaywrightTimeoutError:
        raise CheckError(
            "the score card is shown but not saved. Add allow-downloads to the sandbox."
        ) from None
    with Image.open(download.value.path()) as card:
        expect(card.size == _CARD_SIZE, f"the score card is {card.width} × {card.height}.")
    return download.value.suggested_filename


CHECKS: dict[str, Callable[[Driver], str]] = {
    "start": check_start,
    "version": check_version,
    "models": check_models,
    "input": check_input,
    "round": check_round,
    "links": check_links,
    "downloads": check_downloads,
}
NEEDED_BY_LATER_CHECKS = ("start", "input", "round")
