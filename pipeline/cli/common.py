"""What the commands share: some options, and how they speak."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipeline.support.text import decoded_name, without_controls

if TYPE_CHECKING:
    from rich.console import Console

ProjectOption = Annotated[Path, typer.Option("--project", metavar="DIR", help="The project's folder.")]
NameOption = Annotated[
    str | None, typer.Option("--name", metavar="TEXT", parser=decoded_name, help="The name that players see.")
]
ChineseNameOption = Annotated[
    str | None, typer.Option("--name-zh", metavar="TEXT", parser=decoded_name, help="Its name in Chinese.")
]
ReplaceOption = Annotated[
    bool, typer.Option("--replace", help="Take the place of the character with this id.")
]
QuickOption = Annotated[bool, typer.Option("--quick", help="Leave out the preview, report and playtest.")]


def console(*, stderr: bool = False) -> Console:
    """Markup is off, since names and paths come from users; style with rich.text.Text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def say(text: str = "", **style: Any) -> None:
    """All output goes through here, since names from files could otherwise steer the terminal."""
    typer.secho(without_controls(text), **style)


def near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def warn(message: str) -> None:
    say(f"Warning: {message}", fg=typer.colors.YELLOW, err=True)


def show_error(error: Exception) -> None:
    from pipeline.cast.wording import with_flags

    say(with_flags(error), fg=typer.colors.RED, err=True)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yields a function that names the current step on stderr: by a spinner, or a line a step in a log."""
    if not sys.stderr.isatty():
        yield lambda step: say(f"{step}…", err=True)
        return
    from rich.text import Text

    with console(stderr=True).status("") as status:
        yield lambda step: status.update(Text(without_controls(f"{step}…")))
