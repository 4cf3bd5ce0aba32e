"""Adding a character: an attempt, a review of it, and then one commit."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.attempt import Attempt, attempt
from pipeline.character import Character
from pipeline.commit import commit
from pipeline.errors import InputError, changing_nothing
from pipeline.findings import Caution, Findings
from pipeline.kept import KeptCopy
from pipeline.options import IngestOptions, check_options
from pipeline.prepare import PREVIEW, prepare_character
from pipeline.project import Project
from pipeline.project.recipe import RECIPE

if TYPE_CHECKING:
    from pipeline.playtest import Playtest

__all__ = ["IngestOptions", "IngestResult", "check_options", "ingest"]

Progress = Callable[[str], None]


@dataclass(frozen=True)
class IngestResult:
    character: Character
    findings: Findings
    recipe: Path
    playtest: Playtest | None
    report: Path | None
    replaced: KeptCopy | None


def ingest(project: Project, options: IngestOptions, progress: Progress = lambda _: None) -> IngestResult:
    with changing_nothing(), attempt(project, options, progress) as tried:
        tried, played, report = (tried, None, None) if options.quick else _reviewed(project, tried, progress)
        done = commit(project, tried, report, progress)
    preview = done.home / PREVIEW
    return IngestResult(
        replace(tried.character, preview=preview if preview.is_file() else None),
        tried.warned([Caution(text) for text in done.warnings]).findings,
        done.home / RECIPE,
        played,
        done.report,
        done.replaced,
    )


def _reviewed(project: Project, tried: Attempt, progress: Progress) -> tuple[Attempt, Playtest, str]:
    from pipeline.playtest import playtest, require_playable
    from pipeline.preview_mark import mark
    from pipeline.report import render_report
    from pipeline.stages.preview import make_preview

    character = replace(tried.character, preview=tried.draft / PREVIEW)
    progress("Playtesting")
    played = playtest(project, character, _others(project, character.id))
    require_playable(played, character.id)
    progress("Rendering the preview")
    tried = tried.warned(make_preview(character.model, tried.draft / PREVIEW, project.palette))
    mark(tried.draft / PREVIEW)
    progress("Writing the report")
    return tried, played, render_report(project, character, tried.findings, played)


def _others(project: Project, character_id: str) -> list[Character]:
    cast = []
    for other in project.roster():
        # They are only for comparison, so another character's fault is left for the build to report.
        with suppress(InputError):
            cast += [] if other == character_id else [prepare_character(project, other)]
    return cast
