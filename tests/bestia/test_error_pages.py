import pytest
from django.db import OperationalError

from bestia.world import advancing
from bestia.world.models import Territory
from pipeline import __version__
from tests.bestia.operating import new_chiefs

VERSION = f'<meta name="bestia-version" content="{__version__}">'


@pytest.fixture
def chief(sqlite_db, client, clock):
    client.raise_request_exception = False
    (row,) = new_chiefs(1)
    client.force_login(row.account)
    return row


@pytest.mark.parametrize(
    ("language", "title"), [("en", "The trail ends here"), ("fr", "La piste s’arrête ici")]
)
def test_an_unknown_address_has_a_page_of_ours(sqlite_db, client, language, title):
    page = client.get("/nowhere", headers={"Accept-Language": language})
    assert page.status_code == 404
    assert title in page.text
    assert VERSION in page.text


def test_an_unknown_host_has_one_too(sqlite_db, client):
    page = client.get("/", headers={"Host": "elsewhere.example"})
    assert page.status_code == 400
    assert VERSION in page.text


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [(OperationalError, 503, "The World is out of reach"), (ZeroDivisionError, 500, "Something went wrong")],
)
def test_a_failure_says_so_and_shows_no_detail(chief, client, monkeypatch, error, status, title):
    def fail(*_, **__):
        raise error("a detail")

    monkeypatch.setattr(advancing, "visit", fail)
    page = client.get("/home")
    assert page.status_code == status
    assert title in page.text
    assert VERSION in page.text
    assert "a detail" not in page.text


def test_a_failed_catch_up_never_shows_the_stale_state(chief, client, clock):
    Territory.objects.update(state="damaged")
    clock.advance(60)
    page = client.get("/home")
    assert page.status_code == 503
    assert "Time could not catch up" in page.text
    assert Territory.objects.get().computed_until == chief.computed_until
