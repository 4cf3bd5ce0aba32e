"""The commands for Bestia's designers. They need no Django."""

from __future__ import annotations

from dataclasses import replace as changed
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import overrides
from pipeline.cli.common import (
    ChineseNameOption,
    NameOption,
    ProjectOption,
    QuickOption,
    near,
    progress,
    say,
    warn,
)
from pipeline.project import Project
from pipeline.support.errors import InputError, ToolError

if TYPE_CHECKING:
    from pipeline.games.bestia.art.store import StoredArt

_SHOWN_DECISIONS = ("plan", "facing")


def species(
    species_id: Annotated[str, typer.Option("--id", metavar="ID", help="Its id in species.yaml.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...", help="Whatever ingest takes. By default, what lies in its folder."
        ),
    ] = None,
    body: overrides.Body = None,
    hide: overrides.Hide = None,
    keep: overrides.Keep = None,
    facing: overrides.Facing = None,
    plan: overrides.Plan = None,
    up: overrides.Up = None,
    rig: overrides.Rig = False,
    idle: overrides.Idle = None,
    run: overrides.Run = None,
    claw: overrides.Claw = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the place of the art that it has.")
    ] = False,
    project: ProjectOption = Path(),
) -> None:
    """Give a species its picture, silhouette and motion, from a model, rigged or not."""
    opened = Project(project)
    _names(opened, species_id)
    from pipeline.cast.options import IngestOptions
    from pipeline.games.bestia.art.store import store_art

    options = IngestOptions(
        files=tuple(files or ()),
        body=body,
        hide=tuple(hide) if hide else None,
        keep=tuple(keep) if keep else None,
        facing=facing,
        plan=plan,
        up=up,
        rig=rig,
        idle=idle,
        run=run,
        claw=claw,
        replace=replace,
    )
    with progress() as show:
        stored = store_art(opened, species_id, options, show)
    _show_stored(species_id, stored)


def roster(
    species_id: Annotated[str, typer.Argument(metavar="SPECIES", help="Its id in species.yaml.")],
    character_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id on the roster, if not the same.")
    ] = None,
    name: NameOption = None,
    name_zh: ChineseNameOption = None,
    height: overrides.Height = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the place of the character with this id.")
    ] = False,
    quick: QuickOption = False,
    project: ProjectOption = Path(),
) -> None:
    """Put a beast on Monster Block's roster."""
    opened = Project(project)
    names = _names(opened, species_id)
    from pipeline.cli.summary import show_summary
    from pipeline.games.bestia.art.lend import as_character
    from pipeline.games.monster_block.ingest import ingest

    with progress() as show, as_character(opened, species_id, names, show) as options:
        chosen = changed(options, id=character_id or species_id, height=height, replace=replace, quick=quick)
        result = ingest(opened, changed(chosen, name=name or chosen.name, name_zh=name_zh), show)
    show_summary(result)
    if result.character.baked.warnings:
        say(f"A warning's flag goes after `monster-block ingest --id {result.character.id}`.")


def _names(project: Project, species_id: str) -> dict[str, str]:
    """By language. Refuses an id that the reference data lacks."""
    if not find_spec("ruamel"):
        remedy = 'In Monster Block\'s folder, run: pip install ".[bestia]"'
        raise ToolError("bestia", "it needs the bestia extra, and ruamel is not installed.", remedy)
    from bestia.reference import load

    known = load(project.root).species
    if species_id not in known:
        guess = "".join(f"Is it {meant}? " for meant in get_close_matches(species_id.lower(), known, 1))
        remedy = f"{guess}A new species needs its entry in source_assets/bestia/data/species.yaml first."
        raise InputError(species_id, "there is no species with this id.", remedy)
    return known[species_id].name.model_dump()


def _show_stored(species_id: str, stored: StoredArt) -> None:
    from pipeline.cast.wording import as_flag
    from pipeline.games.bestia.art.folder import PICTURE

    baked = stored.baked
    say(f"{species_id} has its picture, silhouette and motion.", fg=typer.colors.GREEN, bold=True)
    rows = [(choice.role.title(), choice.reason) for choice in baked.choices]
    rows += [(each.code.title(), each.text) for each in baked.decisions if each.key in _SHOWN_DECISIONS]
    rows.append(("Size", f"{baked.after.size / 1000:,.0f} kB and {baked.after.triangles:,} triangles."))
    rows.append(("Picture", near(stored.folder / PICTURE)))
    rows += [("Replaced", f"The art before is kept in {near(stored.earlier)}.")] if stored.earlier else []
    for label, text in rows:
        say(f"  {label:<11} ", bold=True, nl=False)
        say(text)
    for warning in baked.warnings:
        warn(warning.worded(as_flag))
    say("Look at the picture. `monster-block bestia serve` shows it in the game.")
