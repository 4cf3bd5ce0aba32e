"""The second half of ingest: an attempt's draft becomes the character's folder, under the project's lock."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.cast.attempt import Attempt, ChangedMeanwhileError
from pipeline.cast.character import PREVIEW
from pipeline.cast.kept import KeptCopy, keep_copy
from pipeline.cast.options import IngestOptions, require_free_id, require_own_file_names
from pipeline.cast.report_files import Report, delete_outdated_report, delete_report, report_path, sheet_path
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.project.roster import add_to_order
from pipeline.support.cache import file_hashes, sha256_of
from pipeline.support.files import clear_drafts, replacing_folder, unused, write_atomically
from pipeline.support.findings import Notes


@dataclass
class Committed:
    home: Path
    replaced: KeptCopy | None = None
    report: Path | None = None
    notes: Notes = field(default_factory=Notes)


def commit(
    project: Project, tried: Attempt[Any], report: Report | None, progress: Callable[[str], None]
) -> Committed:
    character = tried.character
    done = Committed(project.characters_dir / character.id)
    with project.lock(progress):
        # Read afresh: another ingest may have finished meanwhile.
        project = Project(project.root)
        if tried.options.files:
            require_free_id(project, character.id, replace=tried.options.replace)
        require_own_file_names(project, character)
        if tried.options.files:
            _put_in_place(project, tried, done)
        else:
            _update_in_place(project, tried, done)
        # The character has landed, so what fails from here on is no failure of the command.
        try:
            add_to_order(project, character.id)
        except OSError as error:
            done.notes.warn(
                "roster-unwritten",
                f"site.toml could not be written ({error.strerror}), so it comes last on the roster.",
            )
        try:
            if report is not None:
                write_atomically(report_path(project, character.id), report.page)
                write_atomically(sheet_path(project, character.id), report.sheet)
                done.report = report_path(project, character.id)
        except OSError as error:
            done.notes.warn("report-unwritten", f"The report could not be written ({error.strerror}).")
    return done


def _put_in_place(project: Project, tried: Attempt[Any], done: Committed) -> None:
    with replacing_folder(done.home) as folder:
        for part in tried.draft.iterdir():
            shutil.move(part, folder / part.name)
        if (done.home / RECIPE).exists():
            done.replaced = keep_copy(project, done.home.name)
    delete_report(project, done.home.name)


def _update_in_place(project: Project, tried: Attempt[Any], done: Committed) -> None:
    """Only what the attempt changed is written, so whatever else is in the folder stays."""
    home, before, after = done.home, tried.copied, file_hashes(tried.draft)
    changed = [name for name in after if after[name] != before.get(name)]
    for name in sorted({*before, *changed} - {PREVIEW}):
        if (sha256_of(home / name) if (home / name).is_file() else None) != before.get(name):
            remedy = "Your change is kept. Run ingest again, to take it into account."
            raise ChangedMeanwhileError(home / name, "it was changed while ingest was running.", remedy)
    if PREVIEW in changed:
        _keep_artists_preview(project, tried, done)
    elif (home / PREVIEW).is_file() and _is_posed_anew(home, tried.options):
        done.notes.warn(
            "preview-outdated",
            f"{PREVIEW} still shows the earlier choices. Run ingest with --id alone to redo it.",
        )
    clear_drafts(home)
    # The recipe goes last, as it is what puts new files to use.
    for name in sorted(changed, key=lambda name: name == RECIPE):
        write_atomically(home / name, (tried.draft / name).read_bytes())
    for name in before.keys() - after.keys():
        (home / name).unlink()
    if RECIPE in changed:
        delete_report(project, home.name)
    delete_outdated_report(project, tried.character)


def _is_posed_anew(home: Path, options: IngestOptions) -> bool:
    earlier, stated = read_recipe(home / RECIPE), options.stated
    return any(
        getattr(options, key) or (key in stated and stated[key] != getattr(earlier, key))
        for key in ("facing", "idle")
    )


def _keep_artists_preview(project: Project, tried: Attempt[Any], done: Committed) -> None:
    from pipeline.cast.preview import is_ours, may_be_ours

    old = done.home / PREVIEW
    if old.is_file() and not is_ours(old):
        kept = unused(project.overwritten_dir / done.home.name) / PREVIEW
        write_atomically(kept, old.read_bytes())
        if may_be_ours(old, like=tried.draft / PREVIEW):
            done.notes.decide("kept", f"The earlier {PREVIEW} is kept in {kept.parent}.")
            return
        done.notes.warn(
            "preview-kept",
            f"{PREVIEW} was made afresh. In case it was your own, the old one is kept in {kept.parent}.",
        )
