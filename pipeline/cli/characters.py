"""The commands that change the roster."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipeline.cli.common import (
    ChineseNameOption,
    NameOption,
    ProjectOption,
    QuickOption,
    ReplaceOption,
    progress,
    warn,
)
from pipeline.project import Project

if TYPE_CHECKING:
    from pipeline.findings import Weight
    from pipeline.ingest import IngestResult

_OVERRIDES = "Choices that it otherwise makes itself"
_LABEL_WIDTH = 11


def _override(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=_OVERRIDES)


def ingest(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...", help="One character's .glb, .gltf, .vrm, .fbx or .blend files, folder or .zip."
        ),
    ] = None,
    character_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id. With no files, reruns that character.")
    ] = None,
    name: NameOption = None,
    name_zh: ChineseNameOption = None,
    height: Annotated[float | None, _override("H", "Its height in game units.")] = None,
    facing: Annotated[str | None, _override("+x|-x|+z|-z|DEGREES", "The way that the source looks.")] = None,
    idle: Annotated[str | None, _override("CLIP", "A clip's name, index or file, or 'supplied'.")] = None,
    run: Annotated[str | None, _override("CLIP", "As --idle.")] = None,
    claw: Annotated[
        str | None, _override("CLIP", "As --idle. Each takes a range, as in slash@1.8-2.6.")
    ] = None,
    replace: ReplaceOption = False,
    quick: QuickOption = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object instead of a summary.")
    ] = False,
    project: ProjectOption = Path(),
) -> None:
    """Add a rigged character to the roster."""
    if not files and character_id is None:
        raise typer.BadParameter("Give the character's files, or --id ID to rerun one.")
    from pipeline.gltf.worker import worker

    opened = Project(project)
    worker.start()
    from pipeline import ingest as ingesting

    options = ingesting.IngestOptions(
        tuple(files or ()), character_id, name, name_zh, height, facing, idle, run, claw, replace, quick
    )
    with progress() as show:
        result = ingesting.ingest(opened, options, show)
    if as_json:
        typer.echo(json.dumps(_as_json(result)))
    else:
        show_summary(result)


def remove(
    character_id: Annotated[str, typer.Argument(metavar="ID")], project: ProjectOption = Path()
) -> None:
    """Take a character off the roster."""
    from pipeline import ingest as ingesting

    kept = ingesting.remove(Project(project), character_id)
    typer.echo(f"Removed {character_id}. Its folder is kept in {_near(kept)} until you delete it.")


def show_summary(result: IngestResult) -> None:
    character, findings = result.character, result.findings
    typer.secho(
        f"{character.names['en']} is on the roster as {character.id}.", fg=typer.colors.GREEN, bold=True
    )
    rows = [(choice.role.title(), choice.reason) for choice in findings.choices]
    rows += [(decision.topic.capitalize(), decision.text) for decision in findings.decisions]
    rows.append(("Size", f"{_weight(findings.after)}; it came as {_weight(findings.before)}."))
    rows += [("Playtest", result.playtest.summary)] if result.playtest else []
    places = {"Choices": result.recipe, "Preview": character.preview, "Report": result.report}
    rows += [(label, _near(path)) for label, path in places.items() if path]
    for label, text in rows:
        typer.echo(f"  {typer.style(label.ljust(_LABEL_WIDTH), bold=True)} {text}")
    for warning in findings.warnings:
        warn(str(warning))
    typer.echo("Try it with `monster-block play`.")


def _as_json(result: IngestResult) -> dict[str, object]:
    character, findings = result.character, result.findings
    paths = {
        "model": character.model,
        "static_model": character.static_model,
        "preview": character.preview,
        "recipe": result.recipe,
        "report": result.report,
    }
    return {
        "format": 1,
        "id": character.id,
        "names": character.names,
        "height": character.height,
        "facing": findings.facing,
        "footprint": character.footprint,
        "fit": findings.fit.kind,
        "clips": {choice.role: choice.selector for choice in findings.choices},
        "bytes": findings.after.size,
        "triangles": findings.after.triangles,
        **{key: path and str(path) for key, path in paths.items()},
        "playtest": result.playtest and asdict(result.playtest),
        "warnings": [str(warning) for warning in findings.warnings],
    }


def _weight(weight: Weight) -> str:
    return f"{weight.size / 1000:,.0f} kB and {weight.triangles:,} triangles"


def _near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
