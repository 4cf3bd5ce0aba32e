"""Databases and a clock. pytest-django adds `client`, `settings`, `mailoutbox` and the query counters."""

import os
import time
from contextlib import contextmanager
from types import SimpleNamespace

import django
import pytest
from django.conf import settings
from django.db import connection, transaction

from devtools.postgresql import LACKING, find_programs, throwaway_postgresql
from pipeline.games.bestia.build import build_static
from pipeline.project.project import Project
from pipeline.support.resources import DEFAULTS
from tests.bestia.databases import Databases, SQLite, connected_to

if not settings.configured:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.bestia.settings"
    django.setup()
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)
# Once a test has used the browser, Playwright's loop stays in this thread, and Django would refuse queries.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


@pytest.fixture(scope="session")
def postgresql():
    programs = find_programs()
    if programs is None:
        pytest.skip(LACKING)
    with throwaway_postgresql(programs) as server:
        yield server


@pytest.fixture(scope="session")
def static_files():
    """Strings, styles and pictures. Every database fixture brings them."""
    build_static(Project(DEFAULTS))


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker, static_files):
    """In place of pytest-django's, which knows one engine a run."""
    django_db_blocker.unblock()


@pytest.fixture(scope="session")
def sqlite_databases(django_db_setup, tmp_path_factory):
    return Databases(SQLite(tmp_path_factory.mktemp("sqlite")))


@pytest.fixture(scope="session")
def postgresql_databases(django_db_setup, postgresql):
    return Databases(postgresql)


@pytest.fixture(params=["sqlite", "postgresql"])
def databases(request):
    return request.getfixturevalue(f"{request.param}_databases")


@pytest.fixture
def db(databases):
    """A deployed database, on each engine in turn. What the test does is rolled back."""
    with _rolled_back(databases.shared):
        yield


@pytest.fixture
def sqlite_db(sqlite_databases):
    """Like `db`, but once, for a test in which the engine plays no part."""
    with _rolled_back(sqlite_databases.shared):
        yield


@pytest.fixture
def transactional_db(databases):
    """The address of a deployed database of the test's own, on each engine, which threads can share."""
    with connected_to(databases.deployed()) as url:
        yield url


@pytest.fixture
def clock(monkeypatch):
    """Stops game time and real time, until `clock.advance(seconds)`."""
    stopped = SimpleNamespace(instant=int(time.time()), monotonic=time.monotonic)
    stopped.time = lambda: stopped.instant
    stopped.advance = lambda seconds: setattr(stopped, "instant", stopped.instant + seconds)
    monkeypatch.setattr("bestia.world.clock.time", stopped)
    return stopped


@contextmanager
def _rolled_back(url):
    with connected_to(url), transaction.atomic():
        # As Django's TestCase does, so that durable blocks may run inside.
        connection.atomic_blocks[-1]._from_testcase = True
        yield
        transaction.set_rollback(True)
