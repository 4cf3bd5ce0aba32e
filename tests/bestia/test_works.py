"""Harvests, breeding, building, outposts, research, roles and Trials."""

import pytest

from bestia.rules import expeditions, flows, gains, herd, trials, works
from bestia.rules.actions import (
    Breed,
    Build,
    CancelBrood,
    Claim,
    Recall,
    SendHarvest,
    SetTrade,
    StopHarvest,
    Study,
    play,
)
from bestia.rules.game import Owner
from bestia.rules.hexes import neighbours
from bestia.rules.scale import RATE
from bestia.rules.state import Plot
from bestia.rules.tuning import DAY, HOUR, MINUTE
from devtools.bestia_balance import TARGETS, begin, live, recovery
from tests.bestia.games import START, cell_at, codes, new_game, reported, rules, settled_game, units, wait

RICH = dict.fromkeys(["meat", "plants", "wood", "stone"], 400)


def at_home(game):
    return dict(zip("qr", game.territory.home, strict=True))


@pytest.mark.parametrize(
    ("trade", "resource", "amount"),
    [("hunter", "meat", 96), ("gatherer", "plants", 120), ("woodcutter", "wood", 48), ("miner", "stone", 48)],
)
def test_each_harvesting_trade_brings_far_more_than_the_cell_yields(trade, resource, amount):
    game, idle = settled_game(**{trade: 1}), settled_game(**{trade: 1})
    play(game, SendHarvest(**at_home(game), trade=trade))
    for each in (game, idle):
        wait(each, 4)
    assert units(game)[resource] - units(idle)[resource] == amount
    assert reported(game, "harvest")[0]["amount"] == amount


def test_a_harvest_repeats_until_it_is_stopped():
    game = settled_game(miner=1)
    play(game, SendHarvest(**at_home(game), trade="miner", repeat=True))
    wait(game, 9)
    play(game, StopHarvest(number=1))
    wait(game, 9)
    assert [report["amount"] for report in reported(game, "harvest")] == [3 * 48]
    assert not game.territory.harvests


def test_a_recalled_harvest_brings_what_it_has():
    game = settled_game(miner=1)
    play(game, SendHarvest(**at_home(game), trade="miner", repeat=True))
    wait(game, 1)
    play(game, Recall(number=1))
    assert reported(game, "harvest")[0]["amount"] == 12


def test_a_harvest_needs_a_cell_that_is_seen_and_suits_it():
    game = new_game()
    assert codes(SendHarvest(**cell_at(game, 5), trade="miner", enlist=True), game) == ["fog"]
    game.land.biome = lambda cell: "water"
    assert codes(SendHarvest(**cell_at(game, 2), trade="miner", enlist=True), game) == ["barren"]


def test_carriers_bring_back_what_the_workers_cannot():
    game = settled_game(gatherer=1, beasts={"boar": 1, "hen": 1}, levels={"pens": 1})
    action = SendHarvest(**at_home(game), trade="gatherer", carriers={"boar": 1})
    assert codes(action, game) == ["research"]
    game.territory.known.append("packs")
    assert codes(SendHarvest(**at_home(game), trade="gatherer", carriers={"hen": 1}), game) == ["carrier"]
    play(game, action)
    wait(game, 4)
    assert reported(game, "harvest")[0]["amount"] == 168
    assert game.territory.herd["boar"] == 1


def test_the_other_roles_work_once_research_opens_them():
    game = settled_game(builder=1, beasts={"hen": 5, "beaver": 1, "fox": 1})

    def effects():
        meat = flows.flows_of(game).income["meat"] / RATE
        return meat, works.pace(game, "builder"), expeditions.sight_with(game, {"fox": 1})

    assert effects() == (8, 100, 1)
    game.territory.known += ["husbandry", "draught", "tracking"]
    assert effects() == (9, 159, 2)


@pytest.mark.parametrize("breeders", [1, 4])
def test_a_breeder_raises_one_in_fifteen_minutes_a_place_for_a_week_of_its_food(breeders):
    game = settled_game(breeder=breeders, beasts={"hen": 1})
    play(game, Breed(species="hen", count=2))
    assert units(game)["plants"] == pytest.approx(100 - 2 * 7 * 120 / 50)
    assert herd.used_places(game) == 3 * 32
    assert works.broods_end_at(game) == [START + 2 * 32 * 15 * MINUTE // breeders]
    wait(game, 16 / breeders - 0.01)
    assert game.territory.herd == {"hen": 2}
    wait(game, 0.01)
    assert reported(game, "bred") == [{"species": "hen", "count": 2}]


def test_breeding_says_all_that_it_lacks():
    game = settled_game(beasts={"hen": 1})
    lacks = {lack.code: lack.values for lack in Breed(species="hen", count=20).lacks(game)}
    assert lacks == {
        "trade": {"trade": "breeder", "n": 1},
        "places": {"n": 172},
        "resource": {"resource": "plants", "n": 236},
    }


def test_a_cancelled_brood_gives_back_its_food_and_places():
    game = settled_game(breeder=1, beasts={"hen": 1})
    play(game, Breed(species="hen", count=3))
    play(game, CancelBrood(number=1))
    assert (units(game)["plants"], herd.used_places(game)) == (100, 32)


def test_building_is_faster_with_more_builders_and_rests_with_none():
    game = settled_game(builder=1, miner=1, stores=RICH)
    play(game, Build(building="meat-store", level=1))
    assert codes(Build(building="huts", level=1), game) == ["building-busy"]
    wait(game, 10 / 60)
    play(game, SetTrade(trade="builder", count=0))
    wait(game, 5)
    play(game, SetTrade(trade="miner", count=0))
    play(game, SetTrade(trade="builder", count=2))
    assert works.ends_at(game, "builder", game.territory.construction.work.left) == game.now + 10 * MINUTE
    wait(game, 10 / 60)
    assert gains.capacity(game, "meat") == 900
    assert codes(Build(building="meat-store", level=1), game) == ["gone"]


def test_a_building_waits_for_its_research_and_for_a_store_that_holds_its_cost():
    game = settled_game(builder=1, stores=RICH, levels={"huts": 4})
    assert Build(building="pens", level=1).lacks(game)[0].values == {"research": "fencing"}
    assert Build(building="huts", level=5).lacks(game)[0].values == {"research": "carpentry"}
    game.territory.known.append("carpentry")
    assert codes(Build(building="huts", level=5), game) == ["capacity"]


def test_every_level_and_research_can_be_paid_for_in_the_end():
    """No cost is ever more than the stores that can be built by then would hold."""
    game = settled_game(builder=1, researcher=1)
    wishes = [Study(research=key) for key in game.rules.research]
    wishes += [
        Build(building=key, level=level)
        for key in game.rules.buildings
        for level in range(1, 20)
        if key != "outpost"
    ]
    while True:
        game.territory.stores = {
            key: gains.capacity(game, key) * RATE * HOUR for key in game.territory.stores
        }
        if not (wish := next((each for each in wishes if not each.lacks(game)), None)):
            break
        play(game, wish)
        (game.territory.study or game.territory.construction).work.left = 0
        wait(game, 0)
    assert set(game.territory.known) == set(game.rules.research)
    assert set(game.territory.levels.values()) == {gains.highest_level(game)}


def test_an_outpost_claims_a_neighbouring_cell():
    game = settled_game(builder=1, stores=RICH, known=["surveying"])
    assert codes(Claim(**cell_at(game, 2)), game) == ["apart"]
    assert codes(Claim(**at_home(game)), game) == ["owned"]
    claim, before = Claim(**cell_at(game, 1)), flows.flows_of(game).income
    play(game, claim)
    assert flows.flows_of(game).income == before
    wait(game, 3)
    yields = game.rules.biomes[game.land.biome(claim.cell)].yields
    assert flows.flows_of(game).income == {key: before[key] + yields[key] * RATE for key in before}
    assert gains.places(game) == 600


def test_no_outpost_hems_in_another_home_or_stands_in_the_heart():
    game = settled_game(builder=1, stores=RICH, known=["surveying"])
    claim = Claim(**cell_at(game, 1))
    beyond = next(cell for cell in neighbours(claim.cell) if cell != game.territory.home)
    game.land.claims[beyond] = Owner(is_self=False, is_home=True)
    assert codes(claim, game) == ["near-home"]
    game.territory.plots.append(Plot((8, 0), "prairie"))
    game.territory.seen = -1
    assert codes(Claim(q=7, r=0), game) == ["heart"]


def test_research_follows_its_branch_and_the_sages_speed_it_up():
    game = settled_game(researcher=2, stores=RICH, levels={"sages": 2})
    assert codes(Study(research="tracking"), game) == ["research"]
    play(game, Study(research="trails"))
    assert codes(Study(research="watch"), game) == ["research-busy"]
    wait(game, 2)
    assert (gains.outing_range(game), codes(Study(research="trails"), game)) == (12, ["known"])


def test_research_never_makes_a_beast_stronger():
    plain, learned = (settled_game(beasts={"wolf": 1}, known=known) for known in ([], rules().research))
    assert herd.strength(plain) == herd.strength(learned) == rules().species["wolf"].attack


def test_a_trial_is_rewarded_once():
    game = new_game()
    assert trials.current(game) == "explorer"
    for _ in range(2):
        play(game, SendHarvest(**at_home(game), trade="miner", enlist=True))
    assert units(game)["wood"] == 130
    assert trials.current(game) == "explorer"


@pytest.mark.parametrize("seed", [1, 2])
def test_a_steady_player_meets_the_first_targets_and_passes_every_trial(seed):
    career = live(begin(rules(), seed), 0, 21 * DAY)
    for milestone in ("beast", "pair", "uncommon", "rare"):
        assert career.firsts[milestone] <= TARGETS[milestone][1]
    assert "legendary" not in career.firsts
    assert trials.current(career.game) is None


def test_a_chief_recovers_from_two_weeks_away():
    assert recovery(rules(), 1)[1] <= 14


def test_a_chief_who_has_lost_everything_gets_going_again():
    career = begin(rules(), 1)
    territory = career.game.territory
    territory.idle, territory.tracks, territory.trials = 1, [], list(trials.TRIALS)
    territory.stores = dict.fromkeys(territory.stores, 0)
    live(career, 0, 14 * DAY)
    assert territory.pairs
    assert territory.inhabitants > 5
    assert len(territory.plots) > 1
