import pytest

from tests.browser.bestia.player import PHONE
from tests.browser.game import DESK

# Sexes are chance. A day's stay tames one or two beasts of a few species, so far fewer do.
MOST_OUTINGS = 40
BREED = "form[action='/act/breed']"
RETURN = "#under-way .countdown"


@pytest.mark.parametrize(
    ("size", "locale", "name", "born"),
    [(PHONE, "fr-FR", "Éloïse", "est né"), (DESK, "en-GB", "Morgan", "born")],
    ids=["phone in French", "desk in English"],
)
def test_from_sign_up_to_a_bred_beast(new_player, size, locale, name, born):
    player = new_player(size, locale)
    player.sign_up(name)
    tame_a_first_beast(player)
    cell = follow_tracks_and_watch_the_return(player)
    for _ in range(MOST_OUTINGS):
        player.go_to("/beasts")
        if player.page.locator("#crew").count():
            break
        explore(player, cell)
    breed_one(player)
    player.go_to("/home")
    player.expect("#latest").to_contain_text(born)
    look_at_every_page(player)


def tame_a_first_beast(player):
    player.act("#trial button")
    player.follow("#trial a.button")
    player.sees("#sheet-tracks")
    player.act("#sheet-send")
    player.go_to("/home")
    player.sees("#news")


def follow_tracks_and_watch_the_return(player):
    page = player.page
    player.go_to("/map")
    page.locator("#map-marks .track").first.press("Enter")
    player.sees("#sheet-tracks")
    cell = page.url
    send_for_a_day(player)
    # Under a day, a countdown shows its minutes.
    player.stay_away(12 * 3600)
    shown = page.locator(RETURN).first.inner_text()
    player.expect(RETURN).not_to_have_text(shown)

    player.stay_away(player.seconds_until(RETURN) - 300)
    page.evaluate("window.isSamePage = true")
    player.sees("#news")
    player.expect(RETURN).to_have_count(0)
    assert page.evaluate("window.isSamePage")
    return cell


def explore(player, cell):
    player.go_to("/map")
    tracks = player.page.locator("#map-marks .track")
    player.page.goto(tracks.first.evaluate("link => link.href") if tracks.count() else cell)
    send_for_a_day(player)
    player.stay_away(player.seconds_until(RETURN))


def send_for_a_day(player):
    player.page.locator("#map-sheet label:has([name=minutes])").last.click()
    player.act("#sheet-send")
    player.go_to("/home")


def breed_one(player):
    page = player.page
    player.act("#crew .stepper button")
    player.sees(BREED)
    card = f"#{page.locator(f'#herd > li:has({BREED})').first.get_attribute('id')}"
    before = int(page.text_content(f"{card} .figure").strip("× \u00a0"))

    page.fill(f"{card} {BREED} [name=count]", "7")
    shown_at = page.get_attribute("body", "data-now")
    page.evaluate("document.body.dataset.due = '1'")
    player.expect("body").not_to_have_attribute("data-now", shown_at)
    player.expect(f"{card} {BREED} [name=count]").to_have_value("7")

    page.fill(f"{card} {BREED} [name=count]", "1")
    player.act(f"{card} {BREED} button", clicks=2)
    player.stay_away(2 * 24 * 3600)
    player.expect(f"{card} .figure").to_have_text(f"× {before + 1}")


def look_at_every_page(player):
    for section in player.page.locator("#tabs a").evaluate_all("links => links.map(link => link.pathname)"):
        player.go_to(section)
        for path in player.page.locator("main > .subtabs a").evaluate_all(
            "links => links.map(link => link.pathname)"
        )[1:]:
            player.follow(f".subtabs a[href='{path}']")
    player.go_to("/beasts")
    player.follow("#herd a")
