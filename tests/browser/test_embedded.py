"""The game under a sub-path, in a frame of another origin; and `verify`, which plays it there."""

import pytest
from playwright.sync_api import expect

from pipeline.games.monster_block.verify.places import ALLOW, SANDBOX, find_game, host_page
from pipeline.support.resources import DEFAULTS
from tests.browser.game import Game, address


def test_the_docs_recommend_the_permissions_that_are_tested():
    guide = (DEFAULTS / "docs" / "deploying.md").read_text(encoding="utf-8")
    assert f'allow="{ALLOW}"' in guide
    assert f'sandbox="{SANDBOX}"' in guide


@pytest.mark.parametrize(("is_restricted", "language"), [(False, "en"), (True, "en"), (True, "zh-Hans")])
def test_the_journey_works_or_shows_its_fallback(new_page, site_url, is_restricted, language, words):
    page = new_page(
        viewport={"width": 900, "height": 640}, permissions=[] if is_restricted else ["clipboard-write"]
    )
    page.context.route("https://www.tripo3d.ai/**", lambda route: route.fulfill(body=""))
    with host_page(
        address(site_url, lang=language), *(("allow-scripts", "") if is_restricted else ())
    ) as host:
        game = Game(page, find_game(page, host)).ready()
    assert game.snapshot()["model"] == "animated"
    game.play()
    page.get_by_text("A page that embeds the game").click()
    game.wait_for("paused")
    game.click("resume")
    # Playwright scrolls to click.
    page.evaluate("scrollTo(0, 0)")
    assert game.hold("ArrowDown", "Space", ticks=30)["monster"]["z"] > 10.4
    game.smash()
    assert game.finish()["score"] > 0
    page.keyboard.press("ArrowDown")
    assert page.evaluate("scrollY") == 0

    game.click("share")
    expect(game.visible("[data-share-status]")).to_have_attribute(
        "data-outcome", "manual" if is_restricted else "copied"
    )
    if is_restricted:
        game.aim_at("[data-tripo]")
        notice = game.frame.locator("#notices p")
        notice.locator("samp").click()
        expect(notice).to_contain_text("utm_content=result_create")
        notice.click(position={"x": 20, "y": 5})
        assert notice.count() == 0
        game.click("card")
        expect(game.visible("[data-card]")).to_be_visible(timeout=60_000)
        expect(game.visible("[data-share-status]")).to_contain_text(words["share"]["save_hint"])
    assert game.errors == []
