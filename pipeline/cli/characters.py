"""The commands that change the roster."""

from __future__ import annotations

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import overrides
from pipeline.cli.common import (
    ChineseNameOption,
    NameOption,
    ProjectOption,
    QuickOption,
    ReplaceOption,
    near,
    progress,
    say,
)
from pipeline.project import Project


def ingest(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...",
            help="One character's .glb, .gltf, .vrm, .fbx, .blend, .obj, .ply or .stl, folder or .zip.",
        ),
    ] = None,
    character_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id. With no files, reruns that character.")
    ] = None,
    name: NameOption = None,
    name_zh: ChineseNameOption = None,
    body: overrides.Body = None,
    hide: overrides.Hide = None,
    keep: overrides.Keep = None,
    height: overrides.Height = None,
    facing: overrides.Facing = None,
    plan: overrides.Plan = None,
    up: overrides.Up = None,
    rig: overrides.Rig = False,
    idle: overrides.Idle = None,
    run: overrides.Run = None,
    claw: overrides.Claw = None,
    replace: ReplaceOption = False,
    quick: QuickOption = False,
    only_list: Annotated[
        bool, typer.Option("--list", help="List the meshes, bones and clips, and change nothing.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object instead of a summary.")
    ] = False,
    project: ProjectOption = Path(),
) -> None:
    """Add a character to the roster. A mesh with no rig is given one."""
    if not files and character_id is None:
        raise typer.BadParameter("Give the character's files, or --id ID to rerun one.")
    from pipeline.gltf.worker import worker

    if only_list:
        from pipeline.cli.contents import show_contents

        show_contents(files or [], character_id, project, as_json=as_json)
        return
    opened = Project(project)
    worker.start()
    from pipeline.cast.options import IngestOptions
    from pipeline.cli import summary
    from pipeline.games.monster_block import ingest as ingesting

    options = IngestOptions(
        files=tuple(files or ()),
        id=character_id,
        name=name,
        name_zh=name_zh,
        height=height,
        facing=facing,
        idle=idle,
        run=run,
        claw=claw,
        replace=replace,
        quick=quick,
        plan=plan,
        rig=rig,
        up=up,
        body=body,
        hide=tuple(hide) if hide else None,
        keep=tuple(keep) if keep else None,
    )
    with progress() as show:
        result = ingesting.ingest(opened, options, show)
    if as_json:
        typer.echo(json.dumps(summary.as_json(result)))
    else:
        summary.show_summary(result)


def remove(
    character_id: Annotated[str, typer.Argument(metavar="ID", help="Its id, or its name.")],
    project: ProjectOption = Path(),
) -> None:
    """Take a character off the roster, and keep a copy of it."""
    from pipeline.cast import removal
    from pipeline.cli.summary import restore_command

    with progress() as show:
        kept = removal.remove(Project(project), character_id, show)
    say(f"Removed {kept.id}. Its folder is kept in {near(kept.folder)} until you delete it.")
    say(f"To bring it back: {restore_command(kept)}")


def restore(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="An id, for its newest copy, or ID.N. Without it: a list."),
    ] = None,
    replace: ReplaceOption = False,
    project: ProjectOption = Path(),
) -> None:
    """Bring back a character that was removed or replaced."""
    from pipeline.cast import removal
    from pipeline.cast.kept import kept_copies
    from pipeline.cli.summary import replaced_notice
    from pipeline.games.monster_block.profile import monster_profile
    from pipeline.games.monster_block.tuning import read_tuning

    opened = Project(project)
    if name is None:
        copies = kept_copies(opened)
        for copy in copies:
            say(f"{copy.name:<24} kept {datetime.fromtimestamp(copy.folder.stat().st_mtime):%Y-%m-%d %H:%M}")
        say(
            "To bring one back: monster-block restore NAME"
            if copies
            else "No character has been removed or replaced."
        )
        return
    with progress() as show:
        restored = removal.restore(
            opened, monster_profile(read_tuning(opened)), name, replace=replace, progress=show
        )
    say(f"{restored.copy.id} is on the roster again, from {near(restored.copy.folder)}.")
    if restored.replaced:
        say(replaced_notice(restored.replaced))
