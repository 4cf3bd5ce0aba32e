"""Wild beasts, expeditions, taming and Pairs."""

from collections import Counter
from itertools import pairwise

import pytest

from bestia.rules import expeditions, fog, forecast, herd, taming, wild
from bestia.rules.actions import Breed, Recall, Release, SendExpedition, ThinReserve, play
from bestia.rules.game import Owner
from bestia.rules.hexes import MIDDLE, distance, line, ring, within
from bestia.rules.state import Meeting
from bestia.rules.tuning import DAY, HOUR, MINUTE
from tests.bestia.games import (
    START,
    cell_at,
    codes,
    copy_of,
    new_game,
    reported,
    rules,
    settled_game,
    tuned,
    wait,
)


def test_six_bands_run_from_the_crown_to_the_heart():
    layout = new_game().land.layout
    rings = Counter(wild.band(layout, (distance, 0)) for distance in range(61))
    assert [rings[band] for band in range(6)] == [6, 12, 12, 12, 11, 8]


@pytest.mark.parametrize(
    ("cell", "percents"),
    [
        ((60, 0), [80, 15, 4, 0.8, 0.2]),
        ((0, 35), [70, 19, 8.24, 2.24, 0.52]),
        ((2, 0), [55, 25, 14.6, 4.4, 1]),
    ],
)
def test_years_of_beasts_match_the_odds_within_one_point(cell, percents):
    game, days = new_game(), 10_000
    beasts = list(wild.beasts_on(game.rules, game.land, cell, 0, days * DAY))
    found = Counter(game.rules.species[beast.species].rarity for beast in beasts)
    total = len(beasts) - found["mythic"]
    assert total / days == pytest.approx(game.rules.tuning.wild.a_day, rel=0.03)
    shares = [100 * found[rarity] / total for rarity in ("common", "uncommon", "rare", "epic", "legendary")]
    assert shares == pytest.approx(percents, abs=1)
    assert shares[-1] == pytest.approx(percents[-1], rel=0.4)
    assert all(game.land.biome(cell) in game.rules.species[beast.species].biomes for beast in beasts)
    assert {beast.goes - beast.comes for beast in beasts if "mythic" not in beast.key} == {6 * HOUR}


def test_the_sexes_are_even_within_two_points():
    game = new_game()
    males = sum(taming.meet(game, f"1,2,{slot}", 0, "hen", {}).sex == "male" for slot in range(10_000))
    assert males / 100 == pytest.approx(50, abs=2)


def test_a_mythic_beast_shows_now_and_then_and_only_in_the_heart():
    game = new_game()
    beasts = list(wild.mythic_beasts(game.rules, game.land, 0, 400 * DAY))
    assert 39 <= len(beasts) <= 41
    assert all(ring(beast.cell) < 8 for beast in beasts)
    first = beasts[0]
    assert first in wild.beasts_on(game.rules, game.land, first.cell, first.comes, first.comes)


@pytest.mark.parametrize("cells", [1, 8])
def test_the_first_outing_takes_two_minutes_and_tames_a_beast_wherever_it_goes(cells):
    game = new_game()
    assert len(game.territory.tracks) == 3
    play(game, SendExpedition(**cell_at(game, cells), minutes=600, enlist=True))
    assert game.territory.expeditions[0].trip.returns == START + 120
    wait(game, 120 / HOUR)
    assert "beast" in game.territory.trials
    assert len(game.territory.tracks) == 2
    assert SendExpedition(**cell_at(game, 1), minutes=30).trip(game).returns == game.now + 70 * MINUTE


def test_tracks_wait_two_days_and_only_one_expedition_follows_each():
    game = new_game()
    q, r = game.territory.tracks[0].cell
    for _ in range(2):
        play(game, SendExpedition(q=q, r=r, minutes=30, enlist=True))
    followed = [meeting.key for each in game.territory.expeditions for meeting in each.meetings]
    assert followed.count("track,0") == 1
    wait(game, 47.9)
    assert len(expeditions.open_tracks(game)) == 2
    wait(game, 0.1)
    assert not expeditions.open_tracks(game)


def test_a_walk_takes_twenty_minutes_a_cell_or_the_slowest_pace():
    game = settled_game(explorer=1, beasts={"mouse": 1, "crab": 1})
    for escort, minutes in (({}, 20), ({"mouse": 1}, 20), ({"mouse": 1, "crab": 1}, 50)):
        trip = SendExpedition(**cell_at(game, 4), minutes=60, escort=escort).trip(game)
        assert trip.returns - START == (8 * minutes + 60) * MINUTE


def test_what_stops_an_expedition():
    game = settled_game(explorer=1, beasts={"mouse": 1})
    near = cell_at(game, 2)
    assert codes(SendExpedition(**cell_at(game, 9), minutes=30), game) == ["range"]
    assert codes(SendExpedition(**near, minutes=29), game) == ["form"]
    assert codes(SendExpedition(**near, minutes=1441), game) == ["form"]
    assert codes(SendExpedition(q=61, r=0, minutes=30), game) == ["form"]
    assert codes(SendExpedition(**near, minutes=30, escort={"mouse": 2}), game) == ["beasts"]
    assert codes(SendExpedition(**near, minutes=30, escort={"dragon": 1}), game) == ["form"]
    game.territory.known.append("trails")
    assert codes(SendExpedition(**cell_at(game, 12), minutes=30), game) == []


def test_an_owned_cell_has_no_wild_beast_and_keeps_its_secret_under_fog():
    game = new_game()
    far = cell_at(game, 7)
    game.land.claims[far["q"], far["r"]] = Owner(is_self=False, is_home=False)
    game.territory.trials.append("expedition")
    action = SendExpedition(**far, minutes=1440, enlist=True)
    play(game, action)
    assert game.territory.expeditions[0].meetings == []
    wait(game, 30)
    assert codes(action, game) == ["taken"]


def test_fog_lifts_on_the_way_and_a_recall_turns_back_at_once():
    game = new_game()
    game.territory.trials.append("expedition")
    assert set(fog.seen_cells(game.territory)) == {
        cell for cell in within(game.territory.home, 4) if ring(cell) <= 60
    }
    action = SendExpedition(**cell_at(game, 8), minutes=1440, explorers=3, enlist=True)
    play(game, action)
    assert game.land.taken
    path = line(game.territory.home, action.cell)
    wait(game, 5 / 3)
    assert [fog.is_seen(game.territory, cell) for cell in path[6:8]] == [True, False]
    play(game, Recall(number=1))
    assert codes(Recall(number=1), game) == ["gone"]
    assert not game.land.taken
    wait(game, 5 / 3)
    (report,) = reported(game, "expedition")
    assert (report["recalled"], report["meetings"]) == (True, [])
    assert not fog.is_seen(game.territory, path[7])


def test_a_wild_beast_follows_one_chief_only():
    first = settled_game(explorer=7)
    second = copy_of(first)
    second.land = first.land
    for game in (first, second):
        play(game, SendExpedition(**cell_at(first, 3), minutes=1440, explorers=7))
    outcomes = [[each.outcome for each in game.territory.expeditions[0].meetings] for game in (first, second)]
    assert outcomes[0].count("tamed") > 5
    assert "tamed" not in outcomes[1]


def test_enough_mice_beat_a_mammoth():
    game = new_game()
    enough = -(-rules().species["mammoth"].attack // 473)
    assert taming.meet(game, "key", 0, "mammoth", {"mouse": enough}).outcome == "tamed"
    assert taming.meet(game, "key", 0, "mammoth", {"mouse": enough - 1}).outcome != "tamed"
    assert taming.meet(game, "key", 0, "marmot", {}).outcome == "tamed"
    assert {taming.meet(game, str(key), 0, "fox", {}).outcome for key in range(50)} == {"fled"}


@pytest.mark.parametrize(("share", "lost_percent"), [(0.1, 27), (0.5, 15), (0.9, 3)])
def test_an_escort_suffers_in_proportion_to_the_gap_and_half_are_wounded(share, lost_percent):
    game = new_game()
    mice = round(rules().species["bison"].attack * share / 473)
    meetings = [taming.meet(game, str(key), 0, "bison", {"mouse": mice}) for key in range(1000)]
    attacks = [each for each in meetings if each.outcome == "attacked"]
    assert len(attacks) == pytest.approx(250, abs=45)
    for losses in ([each.killed for each in attacks], [each.wounded for each in attacks]):
        assert sum(each["mouse"] for each in losses) / len(attacks) / mice * 200 == pytest.approx(
            lost_percent, rel=0.03
        )


def test_the_wounded_heal_in_a_day_and_the_explorers_never_suffer():
    game = settled_game(explorer=1, beasts={"mouse": 100})
    play(game, SendExpedition(**cell_at(game, 3), minutes=60, escort={"mouse": 100}))
    game.territory.expeditions[0].meetings = [
        Meeting("key", START, "bear", "attacked", "male", {"mouse": 10}, {"mouse": 9})
    ]
    wait(game, 3 + 23.9)
    assert (game.territory.herd, game.territory.inhabitants) == ({"mouse": 81}, 1)
    assert game.territory.bestiary["bear"] == "seen"
    wait(game, 0.1)
    assert game.territory.herd == {"mouse": 90}


def tame(game, species, *sexes):
    for sex in sexes:
        herd.tame(game, species, sex)
        herd.settle(game)


def test_a_male_and_a_female_make_one_pair_for_good():
    game = settled_game(breeder=1)
    tame(game, "hen", "male", "male")
    assert codes(Breed(species="hen"), game) == ["pair"]
    tame(game, "hen", "female", "female")
    assert (game.territory.pairs, game.territory.herd) == (["hen"], {"hen": 2})
    play(game, Release(species="hen", count=2))
    assert codes(Breed(species="hen"), game) == []


def test_a_beast_that_is_gone_makes_no_pair():
    game = settled_game()
    tame(game, "hen", "male")
    play(game, Release(species="hen"))
    tame(game, "hen", "female", "female")
    assert game.territory.pairs == []


def test_a_pair_waits_for_a_mate_that_is_out():
    game = settled_game(explorer=1)
    game.rules = tuned("wild", a_day=1e-9)
    tame(game, "hen", "male")
    play(game, SendExpedition(**cell_at(game, 3), minutes=60, escort={"hen": 1}))
    tame(game, "hen", "female")
    assert game.territory.pairs == []
    wait(game, 3)
    assert (game.territory.pairs, game.territory.herd) == (["hen"], {})


def test_a_mythic_beast_is_never_bred():
    game = settled_game(breeder=1)
    tame(game, "phoenix", "male", "female")
    assert game.territory.pairs == []
    assert codes(Breed(species="phoenix"), game) == ["mythic"]


def test_a_beast_with_no_room_waits_in_the_reserve_until_there_is_some():
    game = settled_game(beasts={"mouse": 480})
    tame(game, "hen", "male")
    assert game.territory.waiting == {"hen": 1}
    play(game, Release(species="mouse", count=12))
    assert (game.territory.waiting, game.territory.herd) == ({}, {"mouse": 468, "hen": 1})


def test_one_action_lets_go_all_that_wait_and_already_have_a_pair():
    game = settled_game(beasts={"mouse": 500})
    assert codes(ThinReserve(), game) == ["gone"]
    tame(game, "mouse", "male", "male")
    tame(game, "hen", "male")
    play(game, ThinReserve())
    assert (game.territory.waiting, game.territory.herd) == ({"hen": 1}, {"mouse": 500})


def test_the_preview_names_only_species_that_were_met():
    game = settled_game(beasts={"mouse": 1, "fox": 1, "lion": 1})
    assert forecast.reach(game, 0) == forecast.Reach(
        0, "common", None, ["mouse"], rules().species["fox"].attack
    )
    reach = forecast.reach(game, 100_000)
    assert (reach.all_of, reach.some_of, reach.known) == ("common", "uncommon", ["fox", "mouse"])


def test_a_line_goes_from_neighbour_to_neighbour():
    for end in within(MIDDLE, 9):
        cells = line((3, -5), end)
        assert (cells[0], cells[-1], len(cells)) == ((3, -5), end, distance((3, -5), end) + 1)
        assert all(distance(a, b) == 1 for a, b in pairwise(cells))
