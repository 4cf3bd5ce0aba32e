"""Advancing and acting, through the database."""

from itertools import count

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bestia.rules import actions, herd
from bestia.rules.advance import advance
from bestia.rules.lacks import Refusal
from bestia.rules.state import Report
from bestia.rules.tuning import DAY, HOUR
from bestia.world import acting, advancing, models, rankings, reports, sights, storing
from tests.bestia.chiefs import act, edited, new_chief
from tests.bestia.games import cell_at, make_busy, settle


def stored(row):
    others = (models.Claim, models.Taking, models.Receipt, models.Report)
    return [
        models.Territory.objects.values().get(pk=row.pk),
        *(list(each.objects.order_by("pk").values()) for each in others),
    ]


def busy_chief():
    row = new_chief()
    with edited(row) as game:
        make_busy(game)
    return row


def test_a_new_chief_tames_a_beast_in_two_minutes(db, clock):
    row = new_chief()
    visit = act(row, actions.SetTrade(trade="explorer", count=1))
    q, r = sights.chart(visit).tracks[0]
    act(row, actions.SendExpedition(q=q, r=r, minutes=30))
    clock.advance(120)
    visit = advancing.visit(row.account_id)
    assert visit.game.territory.herd or visit.game.territory.pairs
    assert reports.latest(row)[-1].kind == "expedition"


def test_storing_at_any_cuts_gives_what_the_rules_give_at_once(db, clock):
    @settings(
        max_examples=8,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.lists(st.integers(0, DAY), min_size=2, max_size=8))
    def holds(gaps):
        row = busy_chief()
        whole = advancing.visit(row.account_id).game
        for gap in gaps:
            clock.advance(gap)
            advancing.advance_territory(row.pk)
        advance(whole, whole.now + sum(gaps))
        assert advancing.visit(row.account_id).game.territory == whole.territory
        assert reports.latest(row)[::-1] == whole.reports

    holds()


def every_action(game):
    """Each is possible after the one before it."""
    home = dict(zip("qr", game.territory.home, strict=True))
    return [
        actions.Welcome(),
        actions.ThinReserve(),
        actions.SetTrade(trade="hunter", count=1),
        actions.SendExpedition(**cell_at(game, 3), minutes=1440, escort={"mouse": 5}),
        actions.SendHarvest(**home, trade="miner", repeat=True),
        actions.StopHarvest(number=2),
        actions.Recall(number=2),
        actions.Breed(species="mouse", count=5),
        actions.CancelBrood(number=3),
        actions.Release(species="mouse", count=2),
        actions.Study(research="trails"),
        actions.Claim(**cell_at(game, 1)),
        actions.Build(building="meat-store", level=1),
    ]


def test_every_action_sent_twice_happens_once(db, clock):
    row = new_chief()
    clock.advance(12 * HOUR)
    with edited(row) as game:
        rich = dict.fromkeys(["meat", "plants", "wood", "stone"], 500)
        trades = dict.fromkeys(["explorer", "miner", "breeder", "builder", "researcher"], 2)
        settle(game, beasts={"mouse": 50}, known=["surveying"], levels={"huts": 4}, stores=rich, **trades)
        game.territory.waiting, game.territory.bestiary["bison"] = {"bison": 1}, "paired"
    assert {type(action) for action in every_action(game)} == set(actions.ACTIONS.values())
    for token, action in zip(map(str, count(1)), every_action(game), strict=False):
        clock.advance(3 * HOUR if isinstance(action, actions.Build) else 0)
        before = advancing.visit(row.account_id).game.territory
        assert acting.perform(row.account_id, token, action).game.territory != before
        once = stored(row)
        acting.perform(row.account_id, token, action)
        assert stored(row) == once


def test_a_form_that_is_changed_and_sent_again_is_a_new_action(sqlite_db):
    row = new_chief()
    for wanted in (1, 2):
        visit = acting.perform(row.account_id, "token", actions.SetTrade(trade="miner", count=wanted))
    assert visit.game.territory.trades == {"miner": 2}
    with pytest.raises(Refusal):
        acting.perform(row.account_id, "", actions.SetTrade(trade="miner", count=3))


def test_an_action_that_fails_halfway_stores_nothing(db, clock, monkeypatch):
    row = new_chief()
    clock.advance(HOUR)
    before = stored(row)
    game = storing.read(row).game
    monkeypatch.setattr(storing, "write", lambda visit: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        act(row, actions.SendExpedition(**cell_at(game, 3), minutes=1440, explorers=3, enlist=True))
    assert stored(row) == before


def test_a_failed_advance_stores_nothing_and_says_so(db, clock, monkeypatch):
    row = busy_chief()
    clock.advance(DAY)
    before = stored(row)
    monkeypatch.setattr(herd, "tame", lambda *_: 1 / 0)
    monkeypatch.setattr(herd, "_heal", lambda *_: 1 / 0)
    with pytest.raises(advancing.CatchUpFailed):
        advancing.visit(row.account_id)
    assert stored(row) == before


def test_the_loser_of_a_cell_pays_nothing_even_if_it_looked_free(db, clock, monkeypatch):
    row, rival = new_chief(), new_chief()
    with edited(row) as game:
        settle(game, known=["surveying"], stores={"wood": 400}, builder=1)
    claim = actions.Claim(**cell_at(game, 1))
    models.Claim.objects.create(world=row.world, q=claim.q, r=claim.r, territory=rival)
    monkeypatch.setattr("bestia.world.land.StoredLand.owners", lambda *_: {})
    before = stored(row)
    with pytest.raises(Refusal) as refused:
        act(row, claim)
    assert [lack.code for lack in refused.value.lacks] == ["taken"]
    assert stored(row) == before


def test_a_server_whose_clock_is_behind_moves_nothing_back(db, clock):
    row = new_chief()
    bookmark = row.computed_until
    clock.advance(-30)
    assert act(row, actions.SetTrade(trade="miner", count=1)).game.now == bookmark
    assert advancing.advance_world(row.world_id)


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (models.Territory, {"computed_until": F("computed_until") - 1}),
        (models.Territory, {"wood": -1}),
        (models.Territory, {"inhabitants": 0}),
        (models.World, {"computed_until": F("computed_until") - 1}),
        (models.World, {"radius": 61}),
        (models.World, {"seed": 5}),
        (models.World, {"crown": 5}),
        (models.Cell, {"biome": "ice"}),
        (models.Claim, {"is_home": False}),
    ],
)
def test_the_database_itself_refuses(db, model, change):
    row = new_chief()
    before = stored(row)
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**change)
    assert stored(row) == before
    assert not connection.needs_rollback


def test_home_sums_up_an_absence_of_two_hours_once_even_if_passes_ran(sqlite_db, clock):
    row = new_chief()
    clock.advance(2 * HOUR - 1)
    assert advancing.visit(row.account_id, sums_up=True).away is None
    clock.advance(HOUR)
    advancing.advance_territory(row.pk)
    advancing.visit(row.account_id, seen=False)
    clock.advance(HOUR)
    assert advancing.visit(row.account_id).away is None
    away = advancing.visit(row.account_id, sums_up=True).away
    assert (away.until - away.since, away.changes) == (
        2 * HOUR,
        {"meat": 10, "plants": 22, "wood": 8, "stone": 8},
    )
    assert advancing.visit(row.account_id, sums_up=True).away is None


def test_only_the_latest_reports_are_kept_and_the_new_ones_are_counted(db):
    row, other = new_chief(), new_chief()
    for chief, made in ((other, 1), (row, 150), (row, 150)):
        with edited(chief) as game:
            game.reports += [Report(number, "pair", {"species": "hen"}) for number in range(made)]
    row.refresh_from_db()
    assert (models.Report.objects.filter(territory=row).count(), row.unread) == (200, 200)
    assert (reports.latest(row, 1)[0].at, len(reports.latest(other))) == (149, 1)
    reports.mark_read(row)
    assert advancing.visit(row.account_id).row.unread == 0


def test_a_world_forgets_a_taking_only_once_its_beast_is_long_gone(db, clock):
    row = busy_chief()
    models.Taking.objects.create(world=row.world, beast="key", until=row.computed_until + HOUR)
    for seconds, is_kept in ((DAY, True), (2 * HOUR, False)):
        clock.advance(seconds)
        advancing.advance_world(row.world_id)
        assert models.Taking.objects.filter(beast="key").exists() == is_kept


def test_rankings_count_pairs_cells_and_strength(db):
    rows = [new_chief(name) for name in ("Ana", "Bel", "Cyr")]
    with edited(rows[1]) as game:
        settle(game, beasts={"mouse": 10, "hen": 1})
    shown = {
        by: [(each.rank, each.name, each.value) for each in rankings.top(rows[0].world_id, by)]
        for by in rankings.MEASURES
    }
    assert shown["pairs"] == [(1, "Bel", 2), (2, "Ana", 0), (2, "Cyr", 0)]
    assert shown["strength"][0] == (1, "Bel", 4730 + 14953)
    assert {value for _, _, value in shown["cells"]} == {1}
