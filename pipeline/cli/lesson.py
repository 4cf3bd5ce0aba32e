"""The command that adds a teacher's sentences to Wizard Battle."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.common import ProjectOption, near, say, warn
from pipeline.project import Project


def lesson(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, XLSX, JSON or text file.")],
    lesson_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id. By default, from the file's name.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the place of the lesson with this id.")
    ] = False,
    project: ProjectOption = Path(),
) -> None:
    """Check a teacher's sentences, and add them to Wizard Battle."""
    from pipeline.games.wizard_battle.lessons import add_lesson

    added = add_lesson(Project(project), file, lesson_id, overwrite=replace)
    reading = added.reading
    for text in (*reading.problems, *reading.notes):
        warn(f"{file.name}: {text}")
    left_out = f" Unusable rows left out: {len(reading.problems)}." if reading.problems else ""
    say(
        f"Added {added.id}, “{reading.title}”, with {len(reading.sentences)} sentences.{left_out}",
        fg=typer.colors.GREEN,
        bold=True,
    )
    say(f"It is in {near(added.path)}. Try it with `monster-block play --game wizard-battle`.")
