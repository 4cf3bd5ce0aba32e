import pytest
from playwright.sync_api import expect

from devtools.bestia_server import running_bestia
from tests.browser.bestia.player import Player


@pytest.fixture(scope="package")
def server():
    with running_bestia(BESTIA_TIME_SPEED="100") as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture
def new_player(server, device):
    """An error in the console, a refused request or a failed one fails the test."""
    players = []

    def arrive(size, locale, **options):
        players.append(Player(server, device(*size, locale=locale, timezone_id="Europe/Paris", **options)))
        return players[-1]

    expect.set_options(timeout=60_000)
    yield arrive
    expect.set_options(timeout=None)
    assert [fault for player in players for fault in player.faults] == []
