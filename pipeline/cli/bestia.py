"""The commands that run Bestia. Django is imported late, so that no other command pays for it."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import bestia_species
from pipeline.cli.common import ProjectOption, near, progress, say, warn
from pipeline.project import Project
from pipeline.support.errors import ToolError, changing_nothing

if TYPE_CHECKING:
    from bestia.rules.reference import Rules

app = typer.Typer(no_args_is_help=True, help="Run Bestia, the persistent strategy game.")
_FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]
_EXTRA = ("django", "granian", "whitenoise", "dj_database_url", "argon2", "ruamel", "regex", "anyascii")


@app.command()
def serve(
    project: ProjectOption = Path(),
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="8000 by default, if free. 0 takes any free port."),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Processes for pages.")] = 1,
    passes: Annotated[bool, typer.Option(help="Run the scheduled passes too.")] = True,
) -> None:
    """Deploy, then serve the game and print its address."""
    opened = _open(project)
    from bestia.server.listening import reserved_port

    with reserved_port(host, port, opened.cache_dir / "serving") as reserved:
        rules = _read_rules(opened)
        _build(opened)
        with _django():
            from bestia.operations import deploy, serving

            with progress() as show:
                show("Deploying")
                changes = deploy.deploy(rules, default_speed=1)
        for change in changes:
            say(change)
        serving.serve(
            reserved,
            workers=workers,
            runs_passes=passes,
            on_ready=lambda: say(f"Bestia is at {reserved.url} (Ctrl+C stops)"),
        )


@app.command()
def deploy(project: ProjectOption = Path()) -> None:
    """Apply the migrations, store the reference data and open the World."""
    opened = _open(project)
    rules = _read_rules(opened)
    _build(opened)
    with _django():
        from bestia.operations import database, deploy

        changes = deploy.deploy(rules)
        say(
            "\n".join([*changes, f"{database.describe()} is {'ready' if changes else 'already up to date'}."])
        )


@app.command()
def tick(project: ProjectOption = Path()) -> None:
    """Run one pass, which catches up whatever is behind."""
    _open(project)
    with _django():
        from bestia.operations import database, deploy, passes

        database.require_deployed()
        deploy.apply_speed()
        done = passes.run_pass("tick")
    say(f"Caught up {done.advanced} in {done.milliseconds} ms, and skipped {done.skipped} in use.")
    if done.resume_after:
        warn("Time ran out. The next pass goes on from there.")
    if done.errors:
        cause = f"{done.errors} could not be caught up, and stay as they were.\n{done.first_errors}"
        raise ToolError("bestia tick", cause, "The log above says why. The next pass tries them again.")


@app.command()
def check(
    project: ProjectOption = Path(),
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Say which database is in use, that it reads and writes, and that the data is valid."""
    rules = _read_rules(_open(project))
    with _django():
        from bestia.operations.checkup import check_up

        found = check_up(rules)
    say(json.dumps(found.as_json(), indent=2) if as_json else "\n".join(found.lines()))


@app.command()
def admin(email: Annotated[str, typer.Argument(metavar="EMAIL")], project: ProjectOption = Path()) -> None:
    """Make a staff account, or make an account staff."""
    _build(_open(project))
    with _django():
        from bestia.operations import database, deploy, staff

        if database.is_empty():
            deploy.deploy()
        database.require_deployed()
        made = staff.make_staff(email, _ask_password)
    if made.generated_password:
        say(f"Password: {made.generated_password}")
    if not made.is_confirmed:
        warn("That address is not confirmed, so anyone could have signed up with it.")
    say(f"{made.email} is staff. Sign in, then open /control or /admin/.")


@app.command()
def backup(file: _FileArgument, project: ProjectOption = Path()) -> None:
    """Save everything to a new file. The game may be running."""
    _open(project)
    with _django():
        from bestia.operations import backups, database

        rows = backups.back_up(file)
        say(f"Saved {rows:,} rows of {database.describe()} to {near(file.resolve())}.")


@app.command()
def restore(file: _FileArgument, project: ProjectOption = Path()) -> None:
    """Restore a backup into an empty database, SQLite or PostgreSQL."""
    _open(project)
    with _django():
        from bestia.operations import backups, database

        rows = backups.restore(file)
        say(f"Restored {rows:,} rows into {database.describe()}.")


@app.command()
def widen(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="Its name, such as Aube.")],
    rings: Annotated[int, typer.Argument(metavar="RINGS", help="How many the Crown is to have in all.")],
    project: ProjectOption = Path(),
) -> None:
    """Widen a World's Crown inward. It can never narrow again."""
    _open(project)
    with _django():
        from bestia.operations import database, widening

        database.require_deployed()
        say(widening.widen(world, rings))


app.command()(bestia_species.species)
app.command()(bestia_species.roster)


def _open(folder: Path) -> Project:
    """Refuses what is missing before any slow work."""
    if missing := [name for name in _EXTRA if not find_spec(name)]:
        remedy = 'In Monster Block\'s folder, run: pip install ".[bestia]"'
        raise ToolError("bestia", f"it needs the bestia extra, and {missing[0]} is not installed.", remedy)
    from bestia.server.variables import read_variables

    project = Project(folder)
    os.environ["BESTIA_PROJECT"] = str(project.root)
    read_variables()
    return project


def _read_rules(project: Project) -> "Rules":
    from bestia import reference

    with changing_nothing():
        rules = reference.load(project.root)
    for oddity in reference.oddities(rules):
        warn(oddity)
    return rules


def _build(project: Project) -> None:
    from pipeline.games.bestia.build import build_static

    with progress() as show:
        built = build_static(project, progress=show)
    for warning in built.warnings:
        warn(warning)


@contextmanager
def _django() -> Iterator[None]:
    from bestia.server.startup import start_django

    start_django()
    from bestia.operations.database import in_use

    with in_use():
        yield


def _ask_password() -> str:
    """An empty answer has one made."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    question = "Password (leave empty to have one made)"
    return str(
        typer.prompt(question, default="", show_default=False, hide_input=True, confirmation_prompt=True)
    )
