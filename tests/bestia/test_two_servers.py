"""Two real servers on one PostgreSQL, with requests that come at once and processes that die."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import combinations
from threading import Barrier

import httpx
import psycopg
import pytest
from django.conf import settings
from django.test import Client

from bestia.accounts.models import Account
from bestia.operations.models import Pass
from bestia.rules import actions, fog, hexes
from bestia.rules.advance import advance
from bestia.rules.scale import PARTS
from bestia.rules.state import Plot
from bestia.rules.tuning import DAY
from bestia.world import reports, storing
from bestia.world.models import Claim, Receipt, Territory, World
from devtools.bestia_chiefs import let_pass
from devtools.bestia_server import running_bestia
from pipeline.support.resources import DEFAULTS
from tests.bestia.chiefs import edited
from tests.bestia.databases import connected_to
from tests.bestia.operating import CRON_SECRET, SCHEDULER, new_chiefs, played_chiefs, wait_until

CSRF = "c" * 32


def server_on(url):
    return running_bestia(
        DEFAULTS,
        "--no-passes",
        DATABASE_URL=url,
        CRON_SECRET=CRON_SECRET,
        BESTIA_SECRET_KEY=settings.SECRET_KEY,
        BESTIA_SETTINGS="tests.bestia.served_settings",
    )


@pytest.fixture(scope="module")
def running(postgresql_databases):
    """They start together on an empty database, so both try to deploy it."""
    url = postgresql_databases.empty()
    with ExitStack() as stack:
        yield at_once([lambda: stack.enter_context(server_on(url))] * 2)


@pytest.fixture
def servers(running):
    with connected_to(running[0].database_url):
        yield running


def at_once(jobs):
    start = Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(lambda job: (start.wait(), job())[1], jobs))


class Browser(httpx.Client):
    def __init__(self, chief=None):
        # With no certificates to read, which would take longer than its requests.
        super().__init__(verify=False, trust_env=False, timeout=240)
        if chief:
            client = Client()
            client.force_login(chief.account)
            self.cookies["sessionid"] = client.cookies["sessionid"].value

    def send_form(self, server, path, **fields):
        session = self.cookies.get("sessionid", default="")
        headers = {
            "Cookie": f"csrftoken={CSRF}; sessionid={session}",
            "X-CSRFToken": CSRF,
            "Connection": "close",
        }
        return self.post(server.url + path, data=fields, headers=headers)


def state_of(row):
    return storing.read(Territory.objects.get(pk=row.pk)).game


@contextmanager
def held_at(url, statement, condition):
    """Makes such a write wait, done but not committed. Gives a function that counts those that wait."""
    with psycopg.connect(url, autocommit=True) as holder:
        holder.execute(
            "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END $$"
        )
        holder.execute(
            f"CREATE TRIGGER hold {statement} FOR EACH ROW WHEN ({condition}) EXECUTE FUNCTION hold()"
        )
        holder.execute("SELECT pg_advisory_lock(1)")
        try:
            yield lambda: holder.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]
        finally:
            holder.execute("SELECT pg_advisory_unlock(1)")
            holder.execute("DROP FUNCTION hold CASCADE")


def test_of_two_chiefs_who_claim_one_cell_at_once_one_gets_it_and_the_other_pays_nothing(servers):
    chiefs = new_chiefs(2)
    homes = [chief.home for chief in chiefs]
    inward = [each for each in hexes.within(homes[0], 6) if hexes.ring(each) < 58]
    cell = next(each for each in inward if all(hexes.distance(each, home) > 3 for home in homes))
    for chief, beside in zip(chiefs, hexes.neighbours(cell), strict=False):
        with edited(chief) as game:
            game.land.claim(beside)
            game.territory.plots.append(Plot(beside, game.land.biome(beside)))
            fog.lift(game.territory, cell, 1)
            game.territory.known.append("surveying")
            game.territory.idle, game.territory.trades = 2, {"builder": 1}
            game.territory.stores = dict.fromkeys(game.territory.stores, 450 * PARTS)
            assert actions.Claim(q=cell[0], r=cell[1]).lacks(game) == []
    before = [state_of(chief) for chief in chiefs]

    # Both have found the Cell free before either writes.
    with (
        ThreadPoolExecutor(2) as threads,
        held_at(servers[0].database_url, "BEFORE INSERT ON world_claim", "true") as waiting,
    ):
        form = {"token": "t", "q": cell[0], "r": cell[1]}
        sent = [
            threads.submit(Browser(chief).send_form, server, "act/claim", **form)
            for chief, server in zip(chiefs, servers, strict=True)
        ]
        wait_until(lambda: waiting() == 2)

    assert [each.result().status_code < 400 for each in sent] == [True, True]
    winner = Claim.objects.get(world=chiefs[0].world, q=cell[0], r=cell[1]).territory
    for chief, idle in zip(chiefs, before, strict=True):
        after = state_of(chief).territory
        advance(idle, after.computed_until)
        if chief == winner:
            assert after.construction.plot.cell == cell
            assert after.stores["wood"] < idle.territory.stores["wood"]
        else:
            assert after == idle.territory


def test_the_same_action_sent_twenty_times_at_once_happens_once(servers):
    (chief,) = new_chiefs(1)
    with edited(chief) as game:
        game.territory.herd = {"mouse": 50}
        game.territory.bestiary["mouse"] = "paired"
    form = {"token": "one-click", "species": "mouse", "count": 1}
    jobs = [partial(Browser(chief).send_form, server, "act/release", **form) for server in servers * 10]
    assert all(answer.is_redirect for answer in at_once(jobs))
    assert state_of(chief).territory.herd == {"mouse": 49}
    assert Receipt.objects.filter(territory=chief).count() == 1


def test_a_server_killed_during_a_pass_loses_and_doubles_nothing(servers):
    chiefs, url = played_chiefs(5), servers[0].database_url
    expected = [(state_of(chief), reports.latest(chief)) for chief in chiefs]
    let_pass(DAY)

    def caught_up():
        return [
            state_of(chief).now > game.now + DAY / 2
            for chief, (game, _) in zip(chiefs, expected, strict=True)
        ]

    # The third has its stores and its bookmark written, and waits to write its reports.
    third = f"NEW.territory_id = {chiefs[2].pk}"
    with (
        ThreadPoolExecutor(1) as thread,
        server_on(url) as doomed,
        held_at(url, "AFTER INSERT ON world_report", third) as waiting,
    ):
        cut_short = thread.submit(Browser().get, f"{doomed.url}tasks/time", headers=SCHEDULER)
        wait_until(waiting)
        assert caught_up() == [True, True, False, False, False]
        meanwhile = Browser().get(f"{servers[0].url}tasks/time", headers=SCHEDULER).json()["pass"]
        assert (meanwhile["advanced"], meanwhile["skipped"]) == (2, 1)
        doomed.process.kill()
        assert isinstance(cut_short.exception(), httpx.TransportError)
    assert caught_up() == [True, True, False, True, True]
    at_once([partial(Browser().get, f"{server.url}tasks/time", headers=SCHEDULER) for server in servers])

    assert all(caught_up())
    assert Pass.objects.filter(milliseconds=None).count() == 1
    for chief, (game, earlier) in zip(chiefs, expected, strict=True):
        advance(game, state_of(chief).now)
        assert state_of(chief).territory == game.territory
        told = [(each.at, each.kind) for each in reports.latest(chief)]
        assert told == [(each.at, each.kind) for each in (*reversed(game.reports), *earlier)]


def test_with_the_database_stopped_health_and_pages_say_so_and_both_recover(servers, postgresql):
    browser = Browser(*new_chiefs(1))

    def ask(path):
        # As often as a server has threads, each of which keeps its own connection.
        return at_once([partial(browser.get, server.url + path) for server in servers * 4])

    assert {page.status_code for page in ask("home")} == {200}
    postgresql.stop()
    try:
        pages, healths = ask("home"), ask("health")
    finally:
        postgresql.start()
    assert {(page.status_code, "The World is out of reach" in page.text) for page in pages} == {(503, True)}
    assert {(each.status_code, each.json()["code"]) for each in healths} == {(503, "database_unavailable")}
    assert {answer.status_code for answer in (*ask("home"), *ask("health"))} == {200}


def test_two_hundred_sign_ups_at_once_share_no_name_crowd_no_home_and_open_a_new_world(servers):
    def sign_up(number):
        """Four want each name, spelt their own way. One that is refused takes another."""
        first, second = servers if number % 2 else servers[::-1]
        browser = Browser()
        browser.send_form(first, "sign-up", email=f"crowd{number}@example.org", password="a long walk in fog")
        wanted = f"{('Zoe', 'ZOE', 'zoé', 'Zoë')[number % 4]} {number // 4}"
        named = browser.send_form(second, "name", name=wanted)
        if named.status_code == 200:
            return "renamed", browser.send_form(first, "name", name=f"Ada {number}").headers["Location"]
        return "named", named.headers["Location"]

    outcomes = Counter(at_once([partial(sign_up, number) for number in range(200)]))

    assert outcomes.keys() == {("named", "/home"), ("renamed", "/home")}
    assert Account.objects.filter(email__startswith="crowd", territory__isnull=False).count() == 200
    worlds = [list(Territory.objects.filter(world=world)) for world in World.objects.order_by("number")]
    assert [len(chiefs) for chiefs in worlds] == [90, 90, Territory.objects.count() - 180]
    for chiefs in worlds:
        assert len({chief.name.lower().replace("é", "e").replace("ë", "e") for chief in chiefs}) == len(
            chiefs
        )
        assert min(hexes.distance(one.home, other.home) for one, other in combinations(chiefs, 2)) >= 4
