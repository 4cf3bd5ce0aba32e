"""Playing a built or deployed game, directly and embedded."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, Error, Page

from pipeline.games.monster_block.verify.checks import CHECKS, NEEDED_BY_LATER_CHECKS, TRIPO
from pipeline.games.monster_block.verify.driver import Driver, with_stepped_clock
from pipeline.games.monster_block.verify.places import find_game, host_page
from pipeline.games.monster_block.verify.results import CheckError, Result
from pipeline.project import Project
from pipeline.support.browser import launch, running_playwright
from pipeline.support.errors import InputError
from pipeline.support.serve import serving

_STARTED = "'ready' in document.body.dataset || !document.getElementById('fault').hidden"
# The game honours this, so the visit stays out of the deployer's analytics.
_UNTRACKED = "Object.defineProperty(navigator, 'globalPrivacyControl', { value: true })"


def verify_site(
    root: Path, url: str | None, screenshots: Path, show: Callable[[Result], None]
) -> list[Result]:
    if url is not None and not url.startswith(("http://", "https://")):
        raise InputError(
            url, "it is not a web address.", "Start it with https://, or leave it out for dist/."
        )
    results = []
    with ExitStack() as running:
        address = url or running.enter_context(serving(_dist(root), "/games/monster-block/"))
        browser = launch(running.enter_context(running_playwright()))
        with _new_page(browser) as page:
            frame = find_game(page, address)
            game, is_embedded = frame.url, frame != page.main_frame
        embedded = (
            {"CMS page": address} if is_embedded else {"iframe": running.enter_context(host_page(game))}
        )
        for place, start in ({"direct": game} | embedded).items():
            with _new_page(browser) as page:
                for result in _visit(Driver(find_game(page, start)), place, screenshots):
                    show(result)
                    results.append(result)
    return results


def _dist(root: Path) -> Path:
    dist = Project(root).dist_dir
    if not (dist / "index.html").is_file():
        raise InputError(dist, "there is no built game here.", "Run `monster-block build` first.")
    return dist


@contextmanager
def _new_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1024, "height": 700}, locale="en-US") as context:
        context.add_init_script(_UNTRACKED)
        # That a tab opens is the check; Tripo itself is not visited.
        context.route(f"{TRIPO}**", lambda route: route.fulfill(body=""))
        yield context.new_page()


def _visit(game: Driver, place: str, screenshots: Path) -> Iterator[Result]:
    blocked = False
    for name, check in {"start": _start, **CHECKS}.items():
        if blocked:
            yield Result("skip", place, name, "an earlier check failed")
            continue
        try:
            result = Result("pass", place, name, check(game))
        except (CheckError, Error) as error:
            result = Result("FAIL", place, name, str(error).splitlines()[0])
            blocked = name in ("start", *NEEDED_BY_LATER_CHECKS)
        if name not in ("version", "links") or result.verdict == "FAIL":
            with suppress(Error):
                game.page.screenshot(
                    path=screenshots / f"{place.split()[0].lower()}-{name}.png", animations="disabled"
                )
        yield result


def _start(game: Driver) -> str:
    game.frame.goto(with_stepped_clock(game.frame.url))
    game.wait_until(_STARTED, "the game did not start. Check that the iframe's sandbox has allow-scripts.")
    if game.frame.locator("#fault").is_visible():
        raise CheckError(f"the game says: {game.frame.locator('#fault-message').inner_text()}")
    game.step()
    return "the home screen shows"
