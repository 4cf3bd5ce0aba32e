"""One run of `verify`, over one game or several."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

from pipeline.project import Project
from pipeline.site.verify.files import check_files
from pipeline.site.verify.results import Result
from pipeline.site.verify.upload import PAGE
from pipeline.site.verify.visit import Play, Visit
from pipeline.site.version import VERSION
from pipeline.support.browser import launch, running_playwright
from pipeline.support.errors import InputError
from pipeline.support.serve import serving


def verify_games(
    root: Path, plays: Mapping[str, Play], url: str | None, screenshots: Path
) -> Iterator[Play | Result]:
    """Yields each game, then its results.

    `plays` is by folder of dist/. The URL is the first game's, and the others stand in folders beside it.
    """
    if url is not None and not url.startswith(("http://", "https://")):
        raise InputError(
            url, "it is not a web address.", "Start it with https://, or leave it out for dist/."
        )
    built = {folder: _built_if_any(root, folder) if url else _built(root, folder) for folder in plays}
    with ExitStack() as running:
        browser, first = launch(running.enter_context(running_playwright())), ""
        for folder, play in plays.items():
            if url:
                address = urljoin(first, f"{folder}/") if first else url
            else:
                # By itself and under a sub-path, as it may be uploaded.
                address = running.enter_context(serving(_built(root, folder), "/games/uploaded/"))
            yield play
            files = partial(check_files, built=built[folder], is_local=url is None)
            found = yield from Visit(browser, play, screenshots / folder).check(address, files)
            first = first or found


def _built(root: Path, folder: str) -> Path:
    built = Project(root).dist_dir / folder
    if not any((built / name).is_file() for name in (PAGE, VERSION)):
        command = f"monster-block build --game {folder}" if folder else "monster-block build"
        raise InputError(built, "there is no built game here.", f"Run `{command}` first.")
    return built


def _built_if_any(root: Path, folder: str) -> Path | None:
    with suppress(InputError):
        return _built(root, folder)
    return None
