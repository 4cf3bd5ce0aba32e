"""What players hold from release 0269905: their browser's storage, and challenge links.

The data is what that release wrote in real play. These tests use only the built page.
"""

import json
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

DATA = Path(__file__).parent / "data" / "0269905"
STORAGE = json.loads((DATA / "storage.json").read_text(encoding="utf-8"))
LINKS = json.loads((DATA / "links.json").read_text(encoding="utf-8"))
TEST_PARAMETERS = "debug=frozen&quality=low"


def visit(page, address):
    page.goto(address)
    page.locator("body[data-ready]").wait_for(state="attached")


def shown(page, selector):
    return page.locator(f"{selector}:visible")


def play_out(page):
    """Plays a round without touching a key, and returns its last snapshot."""
    shown(page, '[data-action="play"]').click()
    page.locator('body[data-screen="round"]').wait_for(state="attached")
    page.evaluate("monsterBlock.step(4500)")
    page.locator('body[data-screen="result"]').wait_for(state="attached")
    return page.evaluate("monsterBlock.snapshot()")


@pytest.fixture
def returning_player(new_page, site_url):
    """A page with the release's storage, on the day after its last round."""
    page = new_page()
    page.clock.set_fixed_time(datetime(2026, 12, 26, 12, tzinfo=UTC))
    page.goto(f"{site_url}version.json")
    page.evaluate("stored => { Object.assign(localStorage, stored) }", STORAGE)
    return page


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["monster"])
def test_a_released_link_replays_its_ghost_to_the_shared_score(new_page, site_url, link):
    page = new_page()
    visit(page, site_url + link["link"].replace("?", f"?{TEST_PARAMETERS}&", 1))
    expect(shown(page, '[data-value="beat"]')).to_have_text(f"{link['score']:,}")
    ghost = play_out(page)["ghost"]
    assert ghost, "the ghost was dropped"
    assert (ghost["score"], ghost["demolished"]) == (link["score"], link["demolished"])


def test_released_storage_gives_back_the_preferences_bests_and_streak(returning_player, site_url):
    page = returning_player
    for link in LINKS:
        visit(page, f"{site_url}?{TEST_PARAMETERS}&{urlencode({'block': link['block']})}")
        expect(shown(page, '[data-value="best"]')).to_have_text(f"{link['score']:,}")
    expect(shown(page, '[data-value="streak"]')).to_contain_text("3")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(shown(page, '[data-action="mute"]')).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("monsterBlock.snapshot().monster.id") == "bolt"

    visit(page, site_url + LINKS[0]["link"].replace("?", f"?{TEST_PARAMETERS}&", 1))
    expect(shown(page, '[data-action="ghost"]')).to_have_attribute("aria-pressed", "false")


def test_another_round_adds_to_released_storage_and_loses_nothing(returning_player, site_url):
    page = returning_player
    visit(page, f"{site_url}?{TEST_PARAMETERS}&block=another")
    play_out(page)
    before = json.loads(STORAGE["monster-block"])
    after = json.loads(page.evaluate("localStorage.getItem('monster-block')"))
    assert before["preferences"].items() <= after["preferences"].items()
    assert after["bests"] == [*before["bests"], ["another", 0]]
    assert (after["streak"]["lastDay"], after["streak"]["days"]) == ("2026-12-26", 4)
