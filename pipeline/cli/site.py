"""The commands that make a project, build it and serve it."""

from __future__ import annotations

import shlex
import threading
import time
import zlib
from contextlib import ExitStack, suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.common import ProjectOption, progress, say, show_error, warn
from pipeline.cli.games import GAMES, ROOT_GAME, GameOption, other_games
from pipeline.project import Project
from pipeline.support.errors import MonsterBlockError

if TYPE_CHECKING:
    from pipeline.site.build import Built
    from pipeline.support.serve import Rewrite

# The same port each time keeps the browser's saved bests; any free one does when it is taken.
_USUAL_PORT = 4545
_MOST_LISTED = 60
"""Files of one folder, beyond which a build gives only their total."""


def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a project with the default data and characters."""
    from pipeline.project.create import create_project

    create_project(folder)
    place = folder if folder.name else "this folder"
    say(f"Made a project in {place}. Next: monster-block play --project {shlex.quote(str(folder))}")


def build(
    project: ProjectOption = Path(),
    zip_: Annotated[
        bool,
        typer.Option("--zip", help="Also write a ZIP of each game, such as monster-block.zip, for itch.io."),
    ] = False,
    game: GameOption = None,
) -> None:
    """Write the game to dist/."""
    games = _build(project, game)
    _show_sizes(games)
    if zip_:
        from pipeline.site.archive import write_archive

        for name, built in games.items():
            with Project(project).lock():
                write_archive(project / f"{name}.zip", built.files)
            say(f"Wrote {project / f'{name}.zip'}")


def play(
    project: ProjectOption = Path(),
    watch: Annotated[bool, typer.Option("--watch", help="Rebuild and reload on each edit.")] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = None,
    game: GameOption = None,
) -> None:
    """Build the game, serve it on this machine and open it."""
    with suppress(KeyboardInterrupt), ExitStack() as running:
        if watch:
            _play_live(running, project, game, port)
        else:
            _show_sizes(_build(project, game))
            _serve(running, project, game, port)
            # On Windows, Ctrl+C interrupts a sleep but not a wait on a lock or an event.
            while True:
                time.sleep(3600)


def _play_live(running: ExitStack, project: Path, game: str | None, port: int | None) -> None:
    from pipeline.site.watch import LiveReload, watching

    live = LiveReload()

    def rebuild() -> None:
        try:
            games = _build(project, game)
        except (MonsterBlockError, OSError) as mistake:
            live.failed(mistake)
            show_error(mistake)
        else:
            live.succeeded(games[game or ROOT_GAME])
            say("Built." if any(built.changed for built in games.values()) else "Nothing changed.")

    edits = running.enter_context(watching(Project(project), GAMES[game or ROOT_GAME].game))
    rebuild()
    _serve(running, project, game, port, live.rewrite)
    for _ in edits:
        rebuild()


def _build(project: Path, only: str | None) -> dict[str, Built]:
    """By the name of each game that was built."""
    first = _build_game(project, only or ROOT_GAME)
    others = [] if only else other_games(first.other_games)
    return {only or ROOT_GAME: first} | {name: _build_game(project, name) for name in others}


def _build_game(project: Path, name: str) -> Built:
    from pipeline.site.build import build_site

    with progress() as step:
        built = build_site(Project(project), GAMES[name].game, step)
    for warning in built.warnings:
        warn(warning)
    for notice in built.notices:
        say(notice)
    return built


def _serve(
    running: ExitStack, project: Path, game: str | None, port: int | None, rewrite: Rewrite | None = None
) -> None:
    from pipeline.support.serve import PortInUseError, open_in_browser, serving

    shown = GAMES[game or ROOT_GAME].game
    dist, prefix = Project(project).dist_dir / shown.folder, f"/{shown.prefix}"
    try:
        address = running.enter_context(
            serving(dist, prefix, port=_USUAL_PORT if port is None else port, rewrite=rewrite)
        )
    except PortInUseError:
        if port is not None:
            raise
        address = running.enter_context(serving(dist, prefix, rewrite=rewrite))
    say(f"Playing at {address} (Ctrl+C stops)")
    # Some browsers' commands return only when the browser closes.
    threading.Thread(target=open_in_browser, args=[address], daemon=True).start()


def _show_sizes(games: dict[str, Built]) -> None:
    files = {
        GAMES[game].game.prefix + name: content
        for game, built in games.items()
        for name, content in sorted(built.files.items())
    }
    rows = []
    for folder, group in groupby(files, lambda name: name.rpartition("/")[0]):
        sizes = [(name, len(files[name]), len(zlib.compress(files[name]))) for name in group]
        total = (
            f"{folder}/ ({len(sizes)} files)",
            sum(row[1] for row in sizes),
            sum(row[2] for row in sizes),
        )
        rows += sizes if len(sizes) <= _MOST_LISTED else [total]
    rows.append(("all", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    width = max(len(row[0]) for row in rows)
    say(f"{'dist/':<{width}} {'kB':>9} {'gzipped':>9}", bold=True)
    for name, size, packed in rows:
        say(f"{name:<{width}} {size / 1000:9.1f} {packed / 1000:9.1f}")
