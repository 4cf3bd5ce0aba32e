"""The commands that change the roster."""

from __future__ import annotations

import json
import shlex
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipeline.cli.common import (
    ChineseNameOption,
    NameOption,
    ProjectOption,
    QuickOption,
    ReplaceOption,
    near,
    progress,
    say,
    warn,
)
from pipeline.project import Project

if TYPE_CHECKING:
    from pipeline.findings import Weight
    from pipeline.ingest import IngestResult
    from pipeline.kept import KeptCopy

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
    character_id: Annotated[str, typer.Argument(metavar="ID", help="Its id, or its name.")],
    project: ProjectOption = Path(),
) -> None:
    """Take a character off the roster, and keep a copy of it."""
    from pipeline import removal

    with progress() as show:
        kept = removal.remove(Project(project), character_id, show)
    say(f"Removed {kept.id}. Its folder is kept in {near(kept.folder)} until you delete it.")
    say(f"To bring it back: {_restore_command(kept)}")


def restore(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="An id, for its newest copy, or ID.N. Without it: a list."),
    ] = None,
    replace: ReplaceOption = False,
    project: ProjectOption = Path(),
) -> None:
    """Bring back a character that was removed or replaced."""
    from pipeline import removal
    from pipeline.kept import kept_copies

    if name is None:
        copies = kept_copies(Project(project))
        for copy in copies:
            say(f"{copy.name:<24} kept {datetime.fromtimestamp(copy.folder.stat().st_mtime):%Y-%m-%d %H:%M}")
        say(
            "To bring one back: monster-block restore NAME"
            if copies
            else "No character has been removed or replaced."
        )
        return
    with progress() as show:
        restored = removal.restore(Project(project), name, replace=replace, progress=show)
    say(f"{restored.copy.id} is on the roster again, from {near(restored.copy.folder)}.")
    if restored.replaced:
        say(_replaced(restored.replaced))


def _restore_command(kept: KeptCopy) -> str:
    return f"monster-block restore {shlex.quote(kept.name)}"


def _replaced(kept: KeptCopy) -> str:
    return f"The one before is kept in {near(kept.folder)}. To go back: {_restore_command(kept)} --replace"


def show_summary(result: IngestResult) -> None:
    character, findings = result.character, result.findings
    say(f"{character.names['en']} is on the roster as {character.id}.", fg=typer.colors.GREEN, bold=True)
    rows = [(choice.role.title(), choice.reason) for choice in findings.choices]
    rows += [(decision.topic.capitalize(), decision.text) for decision in findings.decisions]
    rows.append(("Size", f"{_weight(findings.after)}; it came as {_weight(findings.before)}."))
    rows += [("Playtest", result.playtest.summary)] if result.playtest else []
    places = {"Choices": result.recipe, "Preview": character.preview, "Report": result.report}
    rows += [(label, near(path)) for label, path in places.items() if path]
    rows += [("Replaced", _replaced(result.replaced))] if result.replaced else []
    for label, text in rows:
        say(f"  {label:<{_LABEL_WIDTH}} ", bold=True, nl=False)
        say(text)
    for warning in findings.warnings:
        warn(str(warning))
    say("Try it with `monster-block play`.")


def _as_json(result: IngestResult) -> dict[str, object]:
    character, findings = result.character, result.findings
    paths = {
        "model": character.model,
        "static_model": character.static_model,
        "preview": character.preview,
        "recipe": result.recipe,
        "report": result.report,
        "replaced": result.replaced.folder if result.replaced else None,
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
