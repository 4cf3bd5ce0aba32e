"""The game's pages, as a browser with no script meets them."""

import re
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bestia.rules import herd, stores, trials
from bestia.rules.actions import Build, play
from bestia.rules.tuning import DAY, HOUR, RESOURCES
from bestia.world import advancing, catalogue
from tests.bestia.chiefs import edited
from tests.bestia.players import PAGES, advanced_player, player
from tests.bestia.visitor import Page, Visitor

pytestmark = pytest.mark.usefixtures("sqlite_db", "clock")
PROMISES = re.compile(r"\b(clans?|seasons?|saisons?|raids?|soon\b(?!,|er)|bientôt)\b", re.IGNORECASE)


def territory_of(visitor):
    return advancing.visit(visitor.row.account_id, seen=False).game.territory


def text_of(page, selector):
    return " ".join(page.html.select_one(selector).get_text(" ").split())


def refreshed(visitor, path):
    return Page(visitor.client.get(path, headers={"X-Refresh": "1"}))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("make", [player, advanced_player])
def test_every_page_is_whole(make, language, clock):
    visitor = make(language)
    sheets = [f"/bestiary/{species}" for species in territory_of(visitor).bestiary]
    for wait, paths in ((0, [*PAGES, *sheets]), (2 * DAY, PAGES)):
        clock.advance(wait)
        for path in paths:
            page = visitor.open(path)
            html = page.html
            assert (page.status, page.path, html.html["lang"]) == (200, path, language)
            assert len(html.select("h1")) == 1, path
            assert not re.search(r"[{}]|\bNone\b", page.text), path
            assert not PROMISES.search(page.text), path
            assert int(html.body["data-due"]) > int(html.body["data-now"]), path
            assert not html.select("[style], img:not([alt]), script:not([src], [type$=json])"), path
            assert max(Counter(each["id"] for each in html.select("[id]")).values()) == 1, path


def test_every_link_leads_somewhere(clock):
    visitor = advanced_player()
    clock.advance(HOUR)
    links = {link["href"] for path in PAGES for link in visitor.open(path).html.select("main a[href^='/']")}
    pages = {path: visitor.open(path) for path in {link.partition("#")[0] for link in links}}
    assert len(links) > 20
    for path, _, anchor in (link.partition("#") for link in links):
        assert pages[path].status == 200, path
        assert not anchor or pages[path].html.find(id=anchor), (path, anchor)


def test_a_stranger_is_sent_to_sign_in():
    assert {Visitor().open(path).path for path in PAGES} == {"/sign-in"}


@pytest.mark.parametrize(("make", "language"), [(player, "en"), (advanced_player, "fr")])
def test_no_page_tells_of_a_species_that_was_not_met(make, language):
    visitor = make(language)
    met = territory_of(visitor).bestiary
    unmet = [each for each in catalogue.current().species.values() if each.id not in met]
    names = "|".join(re.escape(word) for each in unmet for word in (each.id, each.name[language]))
    for path in PAGES:
        assert not re.findall(rf"\b(?:{names})\b", visitor.open(path).response.text, re.IGNORECASE), path
    assert len(visitor.open("/bestiary").html.select(".is-unknown")) == len(unmet)
    assert visitor.open("/bestiary/mammoth").status == visitor.open("/bestiary/nothing").status == 404


def test_a_sheet_gives_the_measures_their_basis_and_what_follows_from_them():
    page = advanced_player().open("/bestiary/mouse")
    for said in ("Mass 20 g", "Health 473", "Places 1 ", "Load 5 g", "Mus musculus", "with no escort"):
        assert said in page.text
    assert not page.html.select("script[src*=viewer]")


def test_the_trial_has_one_button_that_does_its_step_or_leads_there():
    visitor = player()
    page = visitor.send("/home", "#trial form")
    territory = territory_of(visitor)
    assert territory.trades == {"explorer": 1}
    assert "Trial 2 of 10" in text_of(page, "#trial")
    sheet = page.html.select_one("#trial .button")["href"]
    assert tuple(map(int, re.findall(r"-?\d+", sheet))) in [track.cell for track in territory.tracks]


def test_after_a_first_beast_the_trial_leads_to_the_other_tracks_while_the_explorer_is_free():
    visitor = player()
    with edited(visitor.row) as game:
        game.territory.idle, game.territory.trades = 2, {"explorer": 1}
        game.territory.trials = ["explorer", "expedition", "beast"]
    assert "Trial 4 of 10 Your first Pair" in text_of(visitor.open("/home"), "#trial")
    assert not visitor.send(
        visitor.open("/home").html.select_one("#trial .button")["href"], "form.order"
    ).errors
    assert "Trial 4 of 10 Your first harvest" in text_of(visitor.open("/home"), "#trial")


def test_the_trial_frees_someone_whose_work_can_spare_them():
    visitor = player()
    with edited(visitor.row) as game:
        game.territory.idle, game.territory.trades = 0, {"builder": 1, "explorer": 1, "miner": 1}
        play(game, Build(building="huts", level=1))
        game.territory.trials = list(trials.TRIALS[: trials.TRIALS.index("study")])
    assert text_of(visitor.open("/home"), "#trial button") == "Free a miner"
    assert text_of(visitor.send("/home", "#trial form"), "#trial button") == "Appoint a researcher"


@pytest.mark.parametrize("make", [player, advanced_player])
def test_every_trial_has_words_and_a_button(make):
    visitor = make("fr")
    for rank in range(len(trials.TRIALS)):
        with edited(visitor.row) as game:
            game.territory.trials = list(trials.TRIALS[:rank])
        page = visitor.open("/home")
        assert f"Épreuve {rank + 1} sur" in page.text
        assert len(page.html.select("#trial :is(a.button, button:not([disabled]))")) == 1


def test_home_sums_up_an_absence_once_and_a_refresh_does_not_end_it(clock):
    visitor = player()
    clock.advance(HOUR)
    assert visitor.open("/home").html.select_one("#away[hidden]")
    for _ in range(3):
        clock.advance(HOUR)
        assert refreshed(visitor, "/home").html.select_one("#away[hidden]")
    visitor.open("/stores")
    assert text_of(visitor.open("/home"), "#away") == "While you were away (3 h) +15 +33 +12 +12"
    assert visitor.open("/home").html.select_one("#away[hidden]")


def test_home_warns_of_a_famine():
    visitor = player()
    assert not visitor.open("/home").html.select("#famine")
    with edited(visitor.row) as game:
        game.territory.idle = 16
        game.territory.stores |= stores.in_parts({"meat": 50, "plants": 0})
    assert text_of(visitor.open("/home"), "#famine h2") == "Famine in 5 h"


def test_reports_are_new_until_a_player_has_seen_them():
    visitor = player()
    with edited(visitor.row) as game:
        herd.tame(game, "hen", "male")
        herd.tame(game, "hen", "female")
    assert text_of(visitor.open("/stores"), "#tabs [href='/reports'] .badge") == "3 new reports"
    assert len(refreshed(visitor, "/reports").html.select(".is-new")) == 3
    assert text_of(visitor.open("/home"), "#news h2") == "A new Pair: Hen!"
    assert not visitor.open("/reports").html.select(".is-new")


def test_what_cannot_be_built_says_what_is_lacking_and_the_page_knows_when_it_can(clock):
    visitor = player()
    with edited(visitor.row) as game:
        game.territory.stores |= stores.in_parts({"wood": 78, "stone": 29})
    lacking = text_of(visitor.open("/buildings"), "#building-huts .lack")
    assert lacking == "You have no builder. You are short of 2 wood and 1 stone."
    page = visitor.send("/buildings", "#crew form[method]", back="/buildings")
    assert text_of(page, "#building-huts .lack").endswith("Enough within 30 min .")
    clock.advance(int(page.html.body["data-due"]) - int(page.html.body["data-now"]))
    assert visitor.send("/buildings", "#building-huts form").errors == []
    assert territory_of(visitor).construction.building == "huts"


def test_a_card_that_lacks_only_a_builder_appoints_one():
    visitor = player()
    assert text_of(visitor.open("/buildings"), "#building-huts button") == "Appoint a builder"
    page = visitor.send("/buildings", "#building-huts form", back="/buildings")
    assert text_of(page, "#building-huts form button") == "Build"


def test_every_form_of_every_page_is_accepted():
    visitor = advanced_player()
    for path, action in (
        ("/home", "welcome"),
        ("/inhabitants", "set-trade"),
        ("/outings", "stop-harvest"),
        ("/outings", "recall"),
        ("/beasts", "cancel-brood"),
        ("/beasts", "breed"),
        ("/beasts", "thin-reserve"),
        ("/beasts", "release"),
    ):
        before = territory_of(visitor)
        page = visitor.send(path, f"form[method][action='/act/{action}']", back=path)
        assert (page.path, page.errors) == (path, [])
        assert territory_of(visitor) != before, action


@pytest.mark.parametrize("first_answer_kept", [True, False])
def test_a_second_click_releases_no_second_beast(first_answer_kept):
    visitor = advanced_player()
    page = visitor.send_twice(first_answer_kept, "/beasts", "#beast-mouse [action='/act/release']", count=2)
    assert (page.errors, territory_of(visitor).herd["mouse"]) == ([], 5)
    assert len(page.html.select(".notice")) == 1


@pytest.mark.parametrize(
    ("count", "said"),
    [("9", "Lacking at Home: Mouse\u00a0×\u00a02."), ("-1", "not understood"), ("many", "not understood")],
)
def test_a_refusal_is_worded_on_the_page_of_its_form(count, said):
    visitor = advanced_player()
    page = visitor.send("/beasts", "#beast-mouse [action='/act/release']", count=count, back="/beasts")
    assert page.path == "/beasts"
    assert said in page.errors[0]
    assert territory_of(visitor).herd["mouse"] == 7


@pytest.mark.parametrize(
    "elsewhere", ["https://example.org/", "//example.org", "/\\example.org", "/a\nb", "home"]
)
def test_an_action_never_leads_off_the_site(elsewhere):
    visitor = player()
    address, fields = visitor.open("/home").form("#trial form")
    answer = visitor.client.post(address, fields | {"back": elsewhere, "next": elsewhere})
    assert answer["Location"] == "/home"


def test_the_rankings_show_the_first_ten_and_the_player():
    chiefs = [player(name=f"<b>{rank}") for rank in range(12)]
    page = chiefs[-1].open("/rankings")
    assert [each.text for each in page.html.select("#by-pairs bdi")][-2:] == ["<b>9", "<b>11"]
    assert len(chiefs[-1].open("/rankings?all").html.select("#by-pairs li")) == 12


def test_home_asks_the_database_as_often_whatever_the_chief_has(clock):
    counts = []
    for visitor in (player(), advanced_player()):
        with edited(visitor.row) as game:
            game.territory.stores = stores.in_parts(dict.fromkeys(RESOURCES, 200))
        visitor.open("/reports")
        clock.advance(5)
        with CaptureQueriesContext(connection) as queries:
            visitor.open("/home")
        counts.append(len(queries))
    assert counts[0] == counts[1]
