"""Adding and removing characters.

Each change to the roster is one rename, so it happens whole or not at all.
"""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.character import Character
from pipeline.draft import draft_character
from pipeline.errors import InputError, MonsterBlockError
from pipeline.files import draft_beside, replacing_folder
from pipeline.findings import Caution, Findings
from pipeline.options import IngestOptions, check_choices, check_options, require_free_id, require_on_roster
from pipeline.prepare import PREVIEW, Facts, prepare, prepare_character
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, write_recipe
from pipeline.project.roster import add_to_order, remove_from_order
from pipeline.sources.names import safe_id, title_of

if TYPE_CHECKING:
    from pipeline.playtest import Playtest

__all__ = ["IngestOptions", "IngestResult", "check_options", "ingest", "remove"]

Progress = Callable[[str], None]


@dataclass(frozen=True)
class IngestResult:
    character: Character
    findings: Findings
    recipe: Path
    playtest: Playtest | None = None
    report: Path | None = None


def ingest(project: Project, options: IngestOptions, progress: Progress = lambda _: None) -> IngestResult:
    with project.lock():
        with _changing_nothing_on_failure():
            home = project.characters_dir / _checked_id(project, options)
            _clear_drafts(project)
            with replacing_folder(home) as draft:
                result = _prepared(project, draft, home, options, progress)
                if not options.quick:
                    result = _reviewed(project, draft, result, progress)
        try:
            add_to_order(project, home.name)
        except OSError as error:
            text = f"site.toml could not be written ({error.strerror}), so it comes last on the roster."
            result = _warned(result, [Caution(text)])
    preview = result.character.preview and home / PREVIEW
    return replace(result, character=replace(result.character, preview=preview))


def remove(project: Project, character_id: str) -> Path:
    """Returns where its folder went: the artist's files may exist nowhere else."""
    with project.lock():
        with _changing_nothing_on_failure():
            require_on_roster(project, character_id)
            if project.roster() == [character_id]:
                cause = "it is the last character, and the game needs one."
                raise InputError(character_id, cause, "Ingest another first, or replace it with --replace.")
        kept = project.cache_dir / "removed" / character_id
        home = project.characters_dir / character_id
        # Copied, since the two folders may lie on different file systems.
        with replacing_folder(kept) as copy:
            shutil.copytree(home, copy, dirs_exist_ok=True, copy_function=shutil.copyfile)
        remove_from_order(project, character_id)
        home.rename(draft_beside(home))
        _clear_drafts(project)
    return kept


def _checked_id(project: Project, options: IngestOptions) -> str:
    check_choices(options)
    _ = project.site, project.tuning
    if options.files:
        character_id = safe_id(title_of(options.files)) if options.id is None else options.id
        require_free_id(project, character_id, replace=options.replace)
        return character_id
    require_on_roster(project, options.id or "")
    return options.id or ""


def _prepared(
    project: Project, draft: Path, home: Path, options: IngestOptions, progress: Progress
) -> IngestResult:
    progress("Collecting the files")
    recipe, warnings = draft_character(draft, home, options)
    progress(f"Preparing {home.name}")
    character, facts = prepare(project, home.name, draft, recipe)
    write_recipe(draft / RECIPE, recipe, _chosen(facts))
    return _warned(IngestResult(character, facts.findings, home / RECIPE), warnings)


def _chosen(facts: Facts) -> dict[str, float | str]:
    clips: dict[str, float | str] = {choice.role: choice.selector for choice in facts.findings.choices}
    return clips | {"height": facts.height, "facing": facts.findings.facing, "hand": facts.hand}


def _reviewed(project: Project, draft: Path, result: IngestResult, progress: Progress) -> IngestResult:
    from pipeline.playtest import playtest, require_playable
    from pipeline.report import write_report
    from pipeline.stages.preview import make_preview

    character = replace(result.character, preview=draft / PREVIEW)
    progress("Playtesting")
    played = playtest(project, character, _others(project, character.id))
    require_playable(played, character.id)
    progress("Rendering the preview")
    result = _warned(result, make_preview(character.model, draft / PREVIEW, project.palette))
    progress("Writing the report")
    report = write_report(project, character, result.findings, played)
    return replace(result, character=character, playtest=played, report=report)


def _others(project: Project, character_id: str) -> list[Character]:
    cast = []
    for other in project.roster():
        # They are only for comparison, so another character's fault is left for the build to report.
        with suppress(InputError):
            cast += [] if other == character_id else [prepare_character(project, other)]
    return cast


def _warned(result: IngestResult, warnings: list[Caution]) -> IngestResult:
    return replace(result, findings=replace(result.findings, warnings=(*result.findings.warnings, *warnings)))


def _clear_drafts(project: Project) -> None:
    """Those that a killed run left. The lock shows that no other is at work."""
    for draft in project.characters_dir.glob(".*.draft-*"):
        shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _changing_nothing_on_failure() -> Iterator[None]:
    try:
        yield
    except MonsterBlockError as error:
        if "Nothing was changed" not in error.remedy:
            error.remedy += " Nothing was changed."
        raise
