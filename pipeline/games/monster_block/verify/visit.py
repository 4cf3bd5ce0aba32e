"""Checking the files of a built or deployed game, then playing it, directly and embedded."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Error, Page

from pipeline.games.monster_block.verify.checks import CHECKS, NEEDED_BY_LATER_CHECKS, TRIPO
from pipeline.games.monster_block.verify.driver import Driver, with_stepped_clock
from pipeline.games.monster_block.verify.places import find_game, host_page
from pipeline.project import Project
from pipeline.site.verify.failures import Failures
from pipeline.site.verify.files import check_files
from pipeline.site.verify.results import CheckError, Result
from pipeline.site.verify.upload import Reply, Upload
from pipeline.site.version import VERSION, version_in
from pipeline.support.browser import launch, running_playwright
from pipeline.support.errors import InputError
from pipeline.support.serve import serving

_FAULT = "#watchdog:not([hidden]), #fault:not([hidden]) #fault-message"
_STARTED = f"'ready' in document.body.dataset || !!document.querySelector('{_FAULT}')"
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
        files = partial(check_files, built=_dist_if_any(root), is_local=url is None)
        for result in _check_all(browser, address, files, screenshots):
            show(result)
            results.append(result)
    return results


def _dist(root: Path) -> Path:
    dist = Project(root).dist_dir
    if not any((dist / name).is_file() for name in ("index.html", VERSION)):
        raise InputError(dist, "there is no built game here.", "Run `monster-block build` first.")
    return dist


def _dist_if_any(root: Path) -> Path | None:
    with suppress(InputError):
        return _dist(root)
    return None


def _check_all(
    browser: Browser, address: str, files: Callable[[Upload], str], screenshots: Path
) -> Iterator[Result]:
    with _new_page(browser) as page:
        fetch = partial(_fetch, page)
        try:
            frame = find_game(page, address)
        except InputError:
            # An upload whose page is lost or broken is still known by its list of files.
            if version_in((upload := Upload(address, fetch)).reply(VERSION).body):
                yield _result("direct", "files", partial(files, upload))
            raise
        game, is_embedded = frame.url, frame != page.main_frame
        page.goto("about:blank")
        yield _result("direct", "files", partial(files, Upload(game, fetch)))
    yield from _visit(browser, game, "direct", screenshots)
    if is_embedded:
        yield from _visit(browser, address, "CMS page", screenshots)
    else:
        with host_page(game) as host:
            yield from _visit(browser, host, "iframe", screenshots)


@contextmanager
def _new_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1024, "height": 700}, locale="en-US") as context:
        context.add_init_script(_UNTRACKED)
        # That a tab opens is the check; Tripo itself is not visited.
        context.route(f"{TRIPO}**", lambda route: route.fulfill(body=""))
        yield context.new_page()


def _fetch(page: Page, address: str) -> Reply:
    """With the browser's cookies and name, which a host may ask for."""
    try:
        reply = page.request.get(address, max_retries=2)
        return Reply(reply.status, reply.headers.get("content-type", ""), reply.body())
    except Error:
        return Reply(0, "", b"")


def _visit(browser: Browser, address: str, place: str, screenshots: Path) -> Iterator[Result]:
    with _new_page(browser) as page:
        failures = Failures(page.context)
        game, blocked = Driver(find_game(page, address)), False
        for name, check in {"start": _start, **CHECKS}.items():
            if blocked:
                yield Result("skip", place, name, "an earlier check failed")
                continue
            result = _result(place, name, partial(check, game))
            blocked = result.verdict == "FAIL" and name in ("start", *NEEDED_BY_LATER_CHECKS)
            if name not in ("version", "links") or result.verdict == "FAIL":
                with suppress(Error):
                    path = screenshots / f"{place.split()[0].lower()}-{name}.png"
                    page.screenshot(path=path, animations="disabled")
            yield result
        yield _result(place, "requests", partial(failures.check, game.frame))


def _result(place: str, name: str, check: Callable[[], str]) -> Result:
    try:
        return Result("pass", place, name, check())
    except CheckError as error:
        return Result("FAIL", place, name, str(error))
    except Error as error:
        return Result("FAIL", place, name, error.message.splitlines()[0])


def _start(game: Driver) -> str:
    game.frame.goto(with_stepped_clock(game.frame.url))
    game.wait_until(_STARTED, "the game did not start. Check that the iframe's sandbox has allow-scripts.")
    if said := game.frame.locator(_FAULT).all_inner_texts():
        raise CheckError(f"the game says: {' '.join(said[0].split())}")
    game.step()
    return "the home screen shows"
