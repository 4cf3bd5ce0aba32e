"""The command that rigs a mesh for any engine."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.common import near, progress, say, warn
from pipeline.rig.plans import PLANS


def rig(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A mesh, in any format that ingest takes.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.glb", help="The file to write.")],
    plan: Annotated[
        str | None, typer.Option("--plan", metavar="PLAN", help=f"Its build: {', '.join(PLANS)}.")
    ] = None,
    facing: Annotated[
        str | None, typer.Option(metavar="+x|-x|+z|-z|DEGREES", help="The way that it looks.")
    ] = None,
    up: Annotated[str | None, typer.Option(metavar="+y|+z|-z", help="The way that it stands.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over another program's file.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object instead of a summary.")
    ] = False,
) -> None:
    """Rig a mesh and give it an idle, a run and an attack, for any engine."""
    from pipeline.cast.options import IngestOptions
    from pipeline.cast.rig_file import rig_file
    from pipeline.cast.wording import as_flag

    with progress() as show:
        show(f"Rigging {file.name}")
        done = rig_file(file, output, IngestOptions(plan=plan, facing=facing, up=up, replace=replace))
    warnings = [warning.worded(as_flag) for warning in done.warnings]
    if as_json:
        facts = {"plan": done.plan, "facing": done.facing, "joints": done.joints, "clips": done.clips}
        typer.echo(json.dumps({"format": 1, "output": str(output.absolute()), **facts, "warnings": warnings}))
        return
    say(
        f"Wrote {near(output)}: a {done.plan} body with {len(done.joints)} bones.",
        fg=typer.colors.GREEN,
        bold=True,
    )
    say(f"It faces {done.facing:g}° from +Z toward +X. Its clips are {', '.join(done.clips)}.")
    for warning in warnings:
        warn(warning)
