"""Stores, food, famine, Travellers and Trades."""

from dataclasses import replace
from itertools import pairwise

import pytest

from bestia.rules import forecast, people
from bestia.rules.actions import Breed, SendExpedition, SendHarvest, SetTrade, Welcome, parse, play
from bestia.rules.lacks import Refusal
from bestia.rules.tuning import HOUR
from tests.bestia.games import START, cell_at, codes, new_game, reported, rules, settled_game, units, wait


def test_a_new_territory_grows_by_its_prairie_less_what_three_eat():
    game = new_game()
    assert units(game) == {"meat": 100, "plants": 100, "wood": 100, "stone": 100}
    wait(game, 10)
    assert units(game) == {"meat": 150, "plants": 210, "wood": 140, "stone": 140}


def test_inhabitants_turn_to_plants_when_the_meat_is_gone():
    game = settled_game(builder=10, stores={"meat": 20})
    wait(game, 10)
    assert (units(game)["meat"], units(game)["plants"]) == (0, 140)
    wait(game, 10)
    assert (units(game)["meat"], units(game)["plants"]) == (0, 160)
    assert forecast.coming_famine(game) is None


def test_the_warning_comes_twelve_hours_before_a_famine():
    game = settled_game(builder=16)
    wait(game, 7.9)
    assert forecast.coming_famine(game) is None
    wait(game, 0.2)
    famine = forecast.coming_famine(game)
    assert famine.begins == START + 20 * HOUR
    assert "both" in famine.diets


def test_there_is_no_warning_if_a_harvest_comes_back_in_time():
    game = settled_game(hunter=2, gatherer=2, builder=12, stores={"meat": 50, "plants": 50})
    assert forecast.coming_famine(game)
    play(game, SendHarvest(**cell_at(game, 1, "prairie"), trade="gatherer", workers=2))
    assert forecast.coming_famine(game) is None


def test_the_warning_counts_the_beasts_that_are_about_to_be_born():
    game = settled_game(breeder=11, beasts={"lemming": 1}, stores={"meat": 0, "plants": 705})
    play(game, Breed(species="lemming", count=100))
    assert START + 3 * HOUR < forecast.coming_famine(game).begins < START + 6 * HOUR
    game.territory.broods.clear()
    assert forecast.coming_famine(game) is None


def test_in_a_famine_inhabitants_leave_until_the_land_feeds_the_rest():
    game = settled_game(builder=16)
    wait(game, 21.9)
    assert game.territory.inhabitants == 16
    wait(game, 100)
    assert game.territory.inhabitants == 11
    assert len(reported(game, "famine")) == 5


def test_the_last_inhabitant_never_leaves():
    game = settled_game(miner=3)
    barren = game.rules.biomes["prairie"].model_copy(update={"yields": {}})
    game.rules = replace(game.rules, biomes={"prairie": barren})
    wait(game, 1000)
    assert game.territory.inhabitants == 1


def test_meat_eaters_leave_when_only_plants_are_left():
    game = settled_game(beasts={"lion": 3, "hen": 2}, levels={"pens": 9})
    wait(game, 200)
    assert game.territory.herd == {"lion": 1, "hen": 2}
    assert game.territory.inhabitants == 3
    assert reported(game, "famine") == [{"inhabitants": 0, "beasts": {"lion": 1}}] * 2


def test_a_traveller_comes_about_every_eight_hours():
    instants = [START]
    for _ in range(3000):
        instants.append(people.next_traveller(rules().tuning, 7, instants[-1]))
    gaps = [(later - earlier) / HOUR for earlier, later in pairwise(instants)]
    assert sum(gaps) / len(gaps) == pytest.approx(8, abs=0.15)
    assert 4 <= min(gaps) < max(gaps) <= 12


def test_a_traveller_waits_twelve_hours_and_joins_if_there_is_room():
    game = new_game()
    assert codes(Welcome(), game) == ["gone"]
    comes = game.territory.next_traveller
    wait(game, 12)
    assert game.territory.travellers[0] == comes + 12 * HOUR
    for _ in range(2):
        play(game, Welcome())
        wait(game, 12)
    assert game.territory.inhabitants == 5
    assert codes(Welcome(), game) == ["room"]


def test_a_trade_takes_idle_inhabitants_and_keeps_those_who_are_out():
    game = new_game()
    assert SetTrade(trade="miner", count=5).lacks(game)[0].values == {"n": 2}
    play(game, SetTrade(trade="explorer", count=2))
    play(game, SendExpedition(**cell_at(game, 2), minutes=30))
    assert codes(SetTrade(trade="explorer", count=0), game) == ["away"]
    play(game, SetTrade(trade="explorer", count=1))
    assert (game.territory.idle, game.territory.trades) == (2, {"explorer": 1})


def test_an_outing_may_enlist_the_idle():
    game = new_game()
    assert codes(SendExpedition(**cell_at(game, 2), minutes=30), game) == ["trade"]
    assert codes(SendExpedition(**cell_at(game, 2), minutes=30, explorers=4, enlist=True), game) == ["trade"]
    play(game, SendExpedition(**cell_at(game, 2), minutes=30, explorers=2, enlist=True))
    assert (game.territory.idle, game.territory.trades) == (1, {"explorer": 2})


def test_a_form_is_read_with_its_groups():
    form = {
        "q": "-3",
        "r": "58",
        "minutes": "30",
        "escort.mouse": "3",
        "escort.hen": "0",
        "escort.fox": "",
        "token": "x",
    }
    assert parse("send-expedition", form) == SendExpedition(q=-3, r=58, minutes=30, escort={"mouse": 3})


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("attack", {}),
        ("breed", {"species": "hen", "count": "-1"}),
        ("breed", {"species": "hen", "count": "1.5"}),
        ("release", {"species": "hen", "count": "9" * 30}),
        ("set-trade", {"trade": "king", "count": "1"}),
        ("send-expedition", {"q": "1", "r": "1", "minutes": "30", "escort.mouse": "-5"}),
        ("send-harvest", {"q": "1", "r": "1", "trade": "explorer"}),
    ],
)
def test_a_form_that_makes_no_sense_is_refused(name, form):
    with pytest.raises(Refusal) as refused:
        parse(name, form)
    assert [lack.code for lack in refused.value.lacks] == ["form"]
