"""The map's page and a Cell's sheet, as a browser with no script gets them."""

import json
import re
from datetime import datetime

import pytest

from bestia.rules import fog, wild
from bestia.rules.hexes import MIDDLE, line, neighbours, ring, within
from bestia.rules.scale import PARTS
from bestia.world import advancing, worlds
from bestia.world.models import Claim
from tests.bestia import chiefs
from tests.bestia.players import player
from tests.bestia.visitor import Page, Visitor

pytestmark = pytest.mark.usefixtures("sqlite_db", "clock")


class Chief(Visitor):
    def __init__(self, name="Ada", language="en"):
        signed_in = player(language, name)
        self.client, self.row = signed_in.client, signed_in.row
        self.home = self.game.territory.home

    @property
    def game(self):
        return advancing.visit(self.row.account_id).game

    def edited(self):
        return chiefs.edited(self.row)

    def inward(self, steps):
        return line(self.home, MIDDLE)[steps]

    def beside(self):
        """A Cell next to Home that has no tracks."""
        tracks = [track.cell for track in self.game.territory.tracks]
        return min((cell for cell in neighbours(self.home) if cell not in tracks), key=ring)

    def sheet(self, cell, **choices):
        return Page(self.client.get(address(cell), choices))

    def chart(self):
        return json.loads(self.open("/map").html.select_one("#map-chart").string)

    def seasoned(self, **herd):
        with self.edited() as game:
            game.territory.trials += ["explorer", "expedition"]
            game.territory.levels["pens"] = 20
            game.territory.herd |= herd
            game.territory.bestiary |= dict.fromkeys(herd, "paired")
        return self


@pytest.fixture
def ada():
    return Chief()


def address(cell):
    return "/map/{}/{}".format(*cell)


def text(page, selector="#map-sheet"):
    return " ".join(page.html.select_one(selector).get_text(" ").split())


def can_send(page):
    return not page.html.select_one("#sheet-send").has_attr("disabled")


def cells_of(runs):
    return {(q + east, r): letter for q, r, letters in runs for east, letter in enumerate(letters)}


def marked(page, selector):
    return [(int(mark["data-q"]), int(mark["data-r"])) for mark in page.html.select(selector)]


def test_a_new_chief_sees_four_cells_around_home_and_three_tracks(ada):
    chart, game = ada.chart(), ada.game
    biomes = {
        cell: chart["biomes"][ord(letter) - ord("a")] for cell, letter in cells_of(chart["runs"]).items()
    }
    assert biomes == {cell: game.land.biome(cell) for cell in within(ada.home, 4) if ring(cell) <= 60}
    assert [(each["name"], tuple(each["home"])) for each in chart["territories"]] == [("Ada", ada.home)]
    assert {f"{biome}-1" for biome in game.rules.biomes if biome != "water"} <= chart["scenery"].keys()
    tracks = marked(ada.open("/map"), "a.track")
    assert len(tracks) == 3
    assert tracks == [track.cell for track in game.territory.tracks]


def test_nothing_under_fog_changes_what_is_sent(ada, monkeypatch):
    hidden, stranger = ada.inward(6), chiefs.new_chief()
    paths = ["/map", address(ada.inward(4)), address(ada.inward(30)), address(MIDDLE)]
    paths += [f"{address(hidden)}?do={tab}" for tab in ("explore", "harvest", "claim")]
    paths += [f"{address(hidden)}?do=explore&explorers=3&minutes=60"]

    def sent():
        answers = [
            ada.client.get(path, headers=headers) for path in paths for headers in ({}, {"X-Sheet": "1"})
        ]
        assert {answer.status_code for answer in answers} == {200}
        return [re.sub(r'token" value="\w+"', "", answer.text) for answer in answers]

    before, territory = sent(), ada.game.territory
    Claim.objects.create(world=stranger.world, q=hidden[0], r=hidden[1], territory=stranger)
    redrawn = {
        cell: biome if fog.is_seen(territory, cell) else "desert" if biome == "ice" else "ice"
        for cell, biome in worlds.biomes_of(ada.row.world).items()
    }
    monkeypatch.setattr(worlds, "biomes_of", lambda world: redrawn)
    assert ada.game.land.biome(hidden) == redrawn[hidden]
    assert sent() == before
    for secret in (ada.row.world.seed, territory.seed):
        assert not any(str(secret) in page for page in before)


def test_a_neighbour_shows_by_name_once_seen_and_offers_nothing(ada):
    other = Chief("<i>Bo</i>")
    with ada.edited() as game:
        fog.lift(game.territory, other.home, 0)
    assert [each["name"] for each in ada.chart()["territories"]] == ["Ada", "<i>Bo</i>"]
    page = ada.sheet(other.home)
    assert [name.text for name in page.html.select("[data-mark=name]")] == ["Ada", "<i>Bo</i>"]
    assert "<i>Bo</i>’s Home" in text(page)
    assert not page.html.select("#map-sheet form, #sheet-wildlife, main i")


def test_a_new_chief_sends_the_first_outing_as_the_sheet_offers_it(ada, clock):
    track = ada.open("/map").html.select_one("a.track")["href"]
    assert "back in 2 min" in text(ada.open(track), "#sheet-outcome")
    assert not ada.send(track, "form.order").errors
    page = ada.open("/map")
    assert len(page.html.select("a.track")) == 2
    trip = json.loads(page.html.select_one("[data-trip]")["data-trip"])
    assert (address(trip["target"]), trip["returns"]) == (track, ada.game.now + 120)
    species = ada.game.territory.tracks[0].species
    clock.advance(120)
    assert ada.game.territory.bestiary[species] in ("tamed", "paired")


def test_a_walk_into_fog_lifts_it_when_the_page_is_due(ada, clock):
    target = ada.seasoned().inward(7)
    page = ada.sheet(target)
    assert text(page, "#sheet-title") == "Under fog"
    assert not page.html.select("#sheet-yield, #sheet-wildlife, [data-tab]")
    assert not ada.send(address(target), "form.order").errors
    for step in range(7):
        clock.advance(int(ada.open("/map").html.body["data-due"]) - ada.game.now - 1)
        assert ada.game.territory.expeditions[0].steps == step
        clock.advance(1)
        assert ada.game.territory.expeditions[0].steps == step + 1
    assert target in cells_of(ada.chart()["runs"])


def test_the_forecast_follows_the_choices_and_comes_true(ada):
    ada.seasoned(mouse=4000, fox=1)
    target = ada.inward(6)
    assert "Tames Common beasts only" in text(ada.sheet(target), "#sheet-outcome")
    page = ada.open(address(target))
    preview = page.html.select_one("button[formaction]")["formaction"]
    page = ada.post(preview, page.form("form.order")[1] | {"minutes": "1440", "escort.mouse": "4000"})
    assert "token" not in page.response.request["QUERY_STRING"]
    assert not ada.game.territory.expeditions
    assert re.search("Tames up to .*Fox", text(page, "#sheet-outcome"))
    assert not ada.post(*page.form("form.order")).errors
    (expedition,) = ada.game.territory.expeditions
    assert (expedition.escort, expedition.trip.turns - expedition.trip.arrives) == ({"mouse": 4000}, 86_400)
    promised = page.html.select_one("#sheet-outcome time")["datetime"]
    assert datetime.fromisoformat(promised).timestamp() == expedition.trip.returns


@pytest.mark.parametrize("language", ["en", "fr"])
def test_only_species_that_were_met_are_named(language):
    chief = Chief(language=language).seasoned(mouse=4000)
    species = chief.game.rules.species
    for cell in (chief.game.territory.tracks[0].cell, chief.inward(6)):
        page = chief.sheet(cell, do="explore", minutes=30, **{"escort.mouse": 4000})
        named = {key for key in species if re.search(rf"\b{species[key].name[language]}\b", page.text, re.I)}
        assert named == {"mouse"}
        assert {key for key in species if re.search(rf"[./]{key}\b", page.response.text)} == {"mouse"}


@pytest.mark.parametrize(
    "choices",
    [{"escort.mammoth": 1}, {"escort.nothing": 1}, {"explorers": 0}, {"minutes": 29}, {"minutes": "x"}],
    ids=str,
)
def test_senseless_choices_get_no_forecast(ada, choices):
    page = ada.seasoned().sheet(ada.beside(), **{"do": "explore", "minutes": 30} | choices)
    assert not can_send(page)
    assert page.html.select("#sheet-outcome > p") == page.html.select("#sheet-outcome .lack") != []


def test_the_sheet_gives_the_yield_and_the_odds(ada):
    page, game = ada.sheet(ada.beside()), ada.game
    biome = game.rules.biomes[game.land.biome(ada.beside())]
    assert text(page, "#sheet-title") == biome.name.en
    assert [int(chip.text) for chip in page.html.select("#sheet-yield .chip")] == [
        *filter(None, biome.yields.values())
    ]
    with ada.edited() as game:
        fog.lift(game.territory, MIDDLE, 0)
    assert text(ada.sheet(MIDDLE), ".odds") == "Common 55% Uncommon 25% Rare 14.6% Epic 4.4% Legendary 1%"


def test_a_harvest_brings_what_the_sheet_said(ada, clock):
    page = ada.sheet(ada.home)
    assert page.form("form.order")[1]["trade"] == "gatherer"
    page = ada.sheet(ada.home, do="harvest", trade="woodcutter", workers=2)
    promised = int(re.search(r"Brings (\d+) wood", text(page, "#sheet-outcome"))[1])
    assert "2 take up the Trade" in text(page)
    assert not ada.post(*page.form("form.order")).errors
    (harvest,) = ada.game.territory.harvests
    assert not harvest.repeat
    assert marked(ada.open("/map"), "[data-trip]") == [ada.home]
    clock.advance(harvest.trip.returns - ada.game.now)
    assert f"{promised} wood" in ada.open("/reports").text


def test_a_claim_says_what_it_lacks_until_it_is_possible(ada):
    cell = ada.beside()
    page = ada.sheet(cell, do="claim")
    research = next(each for each in ada.game.rules.research.values() if each.opens_building == "outpost")
    assert research.name.en in text(page, ".lack")
    assert not ada.sheet(ada.inward(3)).html.select("[data-tab][href$=claim]")
    assert not can_send(page)
    with ada.edited() as game:
        game.territory.known.append(research.id)
        game.territory.stores = dict.fromkeys(game.territory.stores, 5000 * PARTS)
    for form in ("form[action$=set-trade]", "form.order"):
        assert not ada.post(*ada.sheet(cell, do="claim").form(form)).errors
    assert cells_of(ada.chart()["territories"][0]["cells"]).keys() == {ada.home, cell}


def test_what_is_not_possible_says_why(ada):
    far = ada.sheet(ada.inward(9))
    assert re.search(r"\b9\b.*\b8\b", text(far, "#sheet-far"))
    assert not far.html.select("#map-sheet form")
    with ada.edited() as game:
        game.territory.idle, game.territory.trades = 0, {"miner": 3}
    page = ada.sheet(ada.beside())
    assert "explorer" in text(page, "#sheet-outcome .lack")
    assert not can_send(page)


def test_an_omen_shows_its_cell_only_once_that_is_seen(ada, clock):
    game = ada.game
    beast = next(
        each
        for each in wild.mythic_beasts(game.rules, game.land, game.now, 2 * game.now)
        if each.comes > game.now
    )
    clock.advance(beast.comes - game.now)
    beast = next(wild.mythic_beasts(game.rules, game.land, beast.comes, beast.comes))
    page = ada.sheet(beast.cell)
    assert (text(page, "#to-heart"), marked(page, "a.omen")) == ("Omen", [])
    assert text(page, "#sheet-omen") == text(ada.sheet(MIDDLE), "#sheet-omen")
    with ada.edited() as game:
        fog.lift(game.territory, MIDDLE, 8)
    page = ada.sheet(beast.cell)
    assert marked(page, "a.omen") == [beast.cell]
    assert "is here" in text(page, "#sheet-omen")
    assert game.rules.species[beast.species].name.en.lower() not in page.response.text.lower()


def test_only_the_worlds_cells_have_a_sheet_and_only_for_a_chief(ada):
    assert [ada.sheet(cell).status for cell in ((-60, 0), (61, 0), (40, 40), (10**9, 0))] == [
        200,
        404,
        404,
        404,
    ]
    assert {Visitor().open(path).path for path in ("/map", "/map/0/0")} == {"/sign-in"}
