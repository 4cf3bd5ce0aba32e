"""The verify command."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.common import ProjectOption, say
from pipeline.cli.games import GAMES, ROOT_GAME, GameOption, other_games
from pipeline.project import Project
from pipeline.site.verify.results import Result

_COLOURS = {"pass": typer.colors.GREEN, "FAIL": typer.colors.RED, "skip": typer.colors.YELLOW}


def verify(
    url: Annotated[
        str | None,
        typer.Argument(
            metavar="[URL]", help="The deployed game, or a page that embeds it. Without it: dist/."
        ),
    ] = None,
    screenshots: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where screenshots go. Default: verify-screenshots in the project."),
    ] = None,
    project: ProjectOption = Path(),
    game: GameOption = None,
) -> None:
    """Check each file of dist/, or of a deployed copy, and play it in a real browser."""
    if find_spec("playwright") is None:
        say('verify needs Playwright: pip install "monster-block[verify]"', fg=typer.colors.RED, err=True)
        raise typer.Exit(1)
    from pipeline.site.verify.run import verify_games

    names = [game] if game else [ROOT_GAME, *_listed_games(project)]
    plays = {GAMES[name].game.folder: GAMES[name].play() for name in names}
    folder = screenshots or project / "verify-screenshots"
    results = []
    for step in verify_games(project, plays, url, folder):
        if isinstance(step, Result):
            _show(step)
            results.append(step)
        elif len(plays) > 1:
            say(step.title, bold=True)
    failed = sum(result.verdict == "FAIL" for result in results)
    say(f"Screenshots: {folder}")
    if failed:
        say(f"{failed} of {len(results)} checks failed.", fg=typer.colors.RED, err=True)
        raise typer.Exit(1)
    say(f"All {len(results)} checks passed.")


def _listed_games(root: Path) -> list[str]:
    """A URL can be checked from outside any project."""
    return other_games(Project(root).site.build.other_games) if (root / "source_assets").is_dir() else []


def _show(result: Result) -> None:
    say(result.verdict, fg=_COLOURS[result.verdict], bold=True, nl=False)
    first, *others = result.detail.splitlines() or [""]
    say(f"  {result.place:<8}  {result.check:<9}  {first}")
    for line in others:
        say(f"        {line}")
