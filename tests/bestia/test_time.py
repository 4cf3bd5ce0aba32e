"""Time is never counted twice, and never counts differently for being cut."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestia.rules import actions, advance, gains, herd, people
from bestia.rules.lacks import Refusal
from bestia.rules.tuning import DAY, HOUR, RESOURCES
from tests.bestia.games import START, copy_of, make_busy, new_game, rules, units, wait

SPECIES = st.sampled_from(["mouse", "hen", "lion", "boar", "beaver", "elephant", "phoenix"])
GROUPS = st.dictionaries(SPECIES, st.integers(0, 3), max_size=2)
SMALL = st.integers(1, 3)
NUMBERS = st.integers(1, 12)


def any_action(home):
    q, r = (st.integers(axis - 2, axis + 2) for axis in home)
    made = {
        actions.SetTrade: {"trade": st.sampled_from(list(rules().trades)), "count": st.integers(0, 3)},
        actions.Welcome: {},
        actions.ThinReserve: {},
        actions.SendExpedition: {
            "q": q,
            "r": r,
            "explorers": SMALL,
            "minutes": st.integers(30, 1440),
            "escort": GROUPS,
            "enlist": st.booleans(),
        },
        actions.SendHarvest: {
            "q": q,
            "r": r,
            "trade": st.sampled_from(["hunter", "gatherer", "woodcutter", "miner"]),
            "repeat": st.booleans(),
            "enlist": st.booleans(),
        },
        actions.Recall: {"number": NUMBERS},
        actions.StopHarvest: {"number": NUMBERS},
        actions.Breed: {"species": SPECIES, "count": SMALL},
        actions.CancelBrood: {"number": NUMBERS},
        actions.Release: {"species": SPECIES, "count": SMALL},
        actions.Build: {"building": st.sampled_from(list(rules().buildings)), "level": st.integers(1, 2)},
        actions.Claim: {"q": q, "r": r},
        actions.Study: {"research": st.sampled_from(list(rules().research))},
    }
    assert set(made) == set(actions.ACTIONS.values())
    return st.one_of(st.builds(kind, **fields) for kind, fields in made.items())


def assert_sound(game):
    territory = game.territory
    assert all(territory.stores[resource] >= 0 for resource in RESOURCES)
    assert territory.inhabitants >= 1
    assert territory.idle >= 0
    assert all(people.at_home(game, trade) >= 0 for trade in game.rules.trades)
    for counts in (territory.herd, territory.waiting, territory.trades, territory.males, territory.females):
        assert all(count > 0 for count in counts.values())
    assert herd.used_places(game) <= gains.places(game)


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(1, 4), is_busy=st.booleans(), data=st.data())
def test_any_play_gives_one_state_however_its_waits_are_cut(seed, is_busy, data):
    whole = make_busy(new_game(seed)) if is_busy else new_game(seed)
    cut = copy_of(whole)
    gaps = st.one_of(st.integers(0, 6 * HOUR), st.integers(0, 4 * DAY))
    for action, seconds in data.draw(
        st.lists(st.tuples(any_action(whole.territory.home), gaps), min_size=3, max_size=12)
    ):
        for game in (whole, cut):
            before = copy_of(game)
            try:
                actions.play(game, action)
            except Refusal:
                assert (game.territory, game.land) == (before.territory, before.land)
        start = whole.now
        advance.advance(whole, start + seconds)
        for stop in [*sorted(data.draw(st.lists(st.integers(0, seconds), max_size=6))), seconds]:
            advance.advance(cut, start + stop)
        assert (cut.territory, cut.reports) == (whole.territory, whole.reports)
        assert_sound(whole)


@pytest.mark.parametrize("step", [HOUR, 997, DAY + 1])
def test_ten_days_at_once_are_the_same_as_in_steps_through_every_kind_of_event(step):
    whole = make_busy(new_game())
    cut = copy_of(whole)
    wait(whole, 240)
    for stop in [*range(START, whole.now, step), whole.now]:
        advance.advance(cut, stop)
    assert (cut.territory, cut.reports) == (whole.territory, whole.reports)
    kinds = {report.kind for report in whole.reports}
    assert kinds >= {"expedition", "harvest", "bred", "healed", "built", "studied", "famine"}
    assert whole.territory.missed_travellers > 20
    assert units(whole)["stone"] == gains.capacity(whole, "stone")


def test_a_cut_on_each_event_and_a_second_either_side_changes_nothing(monkeypatch):
    whole = make_busy(new_game())
    cut, instants = copy_of(whole), set()
    with monkeypatch.context() as patch:
        patch.setattr(herd, "settle", lambda game, settle=herd.settle: (instants.add(game.now), settle(game)))
        wait(whole, 72)
    assert len(instants) > 50
    for stop in sorted(instant + shift for instant in instants for shift in (-1, 0, 1)):
        advance.advance(cut, min(stop, whole.now))
    advance.advance(cut, whole.now)
    assert (cut.territory, cut.reports) == (whole.territory, whole.reports)


def test_a_month_away_is_worked_out_by_its_events_not_by_its_hours(monkeypatch):
    game, steps = new_game(), []
    monkeypatch.setattr(herd, "settle", lambda game: steps.append(game.now))
    wait(game, 30 * 24)
    assert units(game) == dict.fromkeys(RESOURCES, 500)
    assert len(steps) == 2 * game.territory.missed_travellers + len(game.territory.travellers)


def test_an_instant_that_is_past_changes_nothing():
    game = make_busy(new_game())
    before = copy_of(game)
    advance.advance(game, START - HOUR)
    assert game.territory == before.territory
