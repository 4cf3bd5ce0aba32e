"""Checking the files of a built or deployed game, then playing it, directly and embedded."""

from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Error, Frame, Page

from pipeline.site.verify.failures import Failures
from pipeline.site.verify.places import find_frame, host_page
from pipeline.site.verify.results import CheckError, Result
from pipeline.site.verify.upload import Reply, Upload
from pipeline.site.version import VERSION, version_in
from pipeline.support.errors import InputError

# A game honours this, so the visit stays out of the deployer's analytics.
_UNTRACKED = "Object.defineProperty(navigator, 'globalPrivacyControl', { value: true })"


@dataclass(frozen=True)
class Play:
    """What `verify` needs to know of a game."""

    title: str
    marker: str
    """A selector that only this game's page has."""
    checks: Mapping[str, Callable[[Frame], str]]
    """In order. Each says what it saw, or raises CheckError."""
    needed: Collection[str] = ("start",)
    """The checks without which the later ones cannot run."""
    not_pictured: Collection[str] = ()
    """The checks that leave nothing new to take a screenshot of."""
    not_visited: Collection[str] = ()
    """How the addresses of other sites that it links to begin."""


@dataclass(frozen=True)
class Visit:
    browser: Browser
    play: Play
    screenshots: Path

    def check(self, address: str, files: Callable[[Upload], str]) -> Generator[Result, None, str]:
        """Returns the game's own address, as the one given may be that of a page around it."""
        with self._new_page() as page:
            fetch = partial(_fetch, page)
            try:
                frame = self._find(page, address)
            except InputError:
                # An upload whose page is lost or broken is still known by its list of files.
                if version_in((upload := Upload(address, fetch)).reply(VERSION).body):
                    yield _result("direct", "files", partial(files, upload))
                raise
            game, is_embedded = frame.url, frame != page.main_frame
            page.goto("about:blank")
            yield _result("direct", "files", partial(files, Upload(game, fetch)))
        yield from self._play_at(game, "direct")
        if is_embedded:
            yield from self._play_at(address, "CMS page")
        else:
            with host_page(game) as host:
                yield from self._play_at(host, "iframe")
        return game

    def _play_at(self, address: str, place: str) -> Iterator[Result]:
        with self._new_page() as page:
            failures = Failures(page.context)
            frame, blocked = self._find(page, address), False
            for name, check in self.play.checks.items():
                if blocked:
                    yield Result("skip", place, name, "an earlier check failed")
                    continue
                result = _result(place, name, partial(check, frame))
                blocked = result.verdict == "FAIL" and name in self.play.needed
                if name not in self.play.not_pictured or result.verdict == "FAIL":
                    with suppress(Error):
                        path = self.screenshots / f"{place.split()[0].lower()}-{name}.png"
                        page.screenshot(path=path, animations="disabled")
                yield result
            yield _result(place, "requests", partial(failures.check, frame))

    def _find(self, page: Page, address: str) -> Frame:
        return find_frame(page, address, self.play.title, self.play.marker)

    @contextmanager
    def _new_page(self) -> Iterator[Page]:
        with self.browser.new_context(viewport={"width": 1024, "height": 700}, locale="en-US") as context:
            context.add_init_script(_UNTRACKED)
            for address in self.play.not_visited:
                context.route(f"{address}**", lambda route: route.fulfill(body=""))
            yield context.new_page()


def _fetch(page: Page, address: str) -> Reply:
    """With the browser's cookies and name, which a host may ask for."""
    try:
        reply = page.request.get(address, max_retries=2)
        return Reply(reply.status, reply.headers.get("content-type", ""), reply.body())
    except Error:
        return Reply(0, "", b"")


def _result(place: str, name: str, check: Callable[[], str]) -> Result:
    try:
        return Result("pass", place, name, check())
    except CheckError as error:
        return Result("FAIL", place, name, str(error))
    except Error as error:
        return Result("FAIL", place, name, error.message.splitlines()[0])
