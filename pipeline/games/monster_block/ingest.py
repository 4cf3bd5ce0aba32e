"""Adding a monster: an attempt, a review of it, and then one commit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.cast.attempt import attempt
from pipeline.cast.character import PREVIEW
from pipeline.cast.commit import commit
from pipeline.cast.kept import KeptCopy
from pipeline.cast.options import IngestOptions
from pipeline.cast.report_files import sheet_path
from pipeline.games.monster_block.monster import Monster
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.project.recipe import RECIPE
from pipeline.support.errors import changing_nothing

if TYPE_CHECKING:
    from pipeline.games.monster_block.playtest import Playtest

Progress = Callable[[str], None]


@dataclass(frozen=True)
class IngestResult:
    character: Monster
    recipe: Path
    playtest: Playtest | None
    report: Path | None
    sheet: Path | None
    replaced: KeptCopy | None


def ingest(
    project: Project,
    options: IngestOptions,
    progress: Progress = lambda _: None,
    before_commit: Callable[[], None] = lambda: None,
) -> IngestResult:
    """Until `before_commit` returns, nothing has changed."""
    with (
        changing_nothing(),
        attempt(project, monster_profile(tuning := read_tuning(project)), options, progress) as tried,
    ):
        played = report = None
        if not options.quick:
            from pipeline.games.monster_block.review import review_monster

            tried, played, report = review_monster(project, tuning, tried, progress)
        before_commit()
        done = commit(project, tried, report, progress)
    preview = done.home / PREVIEW
    monster = replace(
        tried.character.noting(warnings=done.notes.warnings, decisions=done.notes.decisions),
        preview=preview if preview.is_file() else None,
    )
    return IngestResult(
        monster,
        done.home / RECIPE,
        played,
        done.report,
        done.report and sheet_path(project, monster.id),
        done.replaced,
    )
