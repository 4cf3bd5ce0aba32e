"""The map at its heaviest, for the tests and the benchmark."""

import subprocess
import sys

from playwright.sync_api import Page

from devtools.bestia_server import environment
from pipeline.support.resources import DEFAULTS

MOST_BYTES = 300_000


def uncover_world(database_url: str, chief: str, newcomers: int = 0) -> None:
    """Lifts all of a chief's fog. It runs in a new process, since Django takes its database once."""
    given = environment(DATABASE_URL=database_url, BESTIA_PROJECT=str(DEFAULTS))
    subprocess.run(
        [sys.executable, "-m", __name__, chief, str(newcomers)], env=given, cwd=DEFAULTS, check=True
    )


def wait_until_drawn(page: Page) -> None:
    page.locator("#map-tools").wait_for(state="attached")
    page.locator("#map-tools[hidden], #map [aria-busy]").first.wait_for(state="detached")


def bytes_to_see_all(page: Page, address: str) -> int:
    """What a browser with an empty cache is sent to open the map, and to zoom out over every biome."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(address)
    page.focus("#map-canvas")
    for _ in range(8):
        page.keyboard.press("-")
        wait_until_drawn(page)
    sizes: list[int] = page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    return sum(sizes)


def _uncover(chief: str, newcomers: int) -> None:
    from django.db import transaction

    from bestia.accounts.models import Account
    from bestia.rules import fog
    from bestia.rules.hexes import MIDDLE
    from bestia.world import advancing, births, storing
    from bestia.world.models import Territory

    for name in (f"newcomer{number}" for number in range(newcomers)):
        births.found_home(Account.objects.create_user(f"{name}@example.org"), name, name)
    with transaction.atomic():
        visit = advancing.visit(Territory.objects.get(name=chief).account_id)
        assert visit is not None
        fog.lift(visit.game.territory, MIDDLE, visit.game.territory.radius)
        storing.write(visit)


if __name__ == "__main__":
    from bestia.server.startup import start_django

    start_django()
    _uncover(sys.argv[1], int(sys.argv[2]))
