"""Taking a character off the roster, and bringing one back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pipeline.cast.cached import load_folder
from pipeline.cast.kept import KeptCopy, find_copy, keep_copy
from pipeline.cast.options import find_on_roster, require_free_id, require_own_file_names
from pipeline.cast.profile import Profile
from pipeline.cast.report_files import delete_report
from pipeline.project import Project
from pipeline.project.recipe import RECIPE
from pipeline.project.roster import add_to_order, remove_from_order
from pipeline.support.errors import InputError, changing_nothing
from pipeline.support.files import copy_folder, delete_folder, replacing_folder

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Restored:
    copy: KeptCopy
    replaced: KeptCopy | None


def remove(project: Project, name: str, progress: Progress = lambda _: None) -> KeptCopy:
    with project.lock(progress), changing_nothing():
        character_id = find_on_roster(project, name)
        if project.roster() == [character_id]:
            cause = "it is the last character, and the game needs one."
            raise InputError(character_id, cause, "Ingest another first, or replace it with --replace.")
        kept = keep_copy(project, character_id)
        remove_from_order(project, character_id)
        delete_folder(project.characters_dir / character_id)
        delete_report(project, character_id)
    return kept


def restore(
    project: Project, profile: Profile[Any], name: str, *, replace: bool, progress: Progress = lambda _: None
) -> Restored:
    """The copy stays where it is kept."""
    with project.lock(progress), changing_nothing():
        copy = find_copy(project, name)
        home = project.characters_dir / copy.id
        if (home / RECIPE).exists() and not replace:
            remedy = "Add --replace to bring the copy back in its place. The present one is then kept too."
            raise InputError(copy.id, "a character with this id is on the roster.", remedy)
        require_free_id(project, copy.id, replace=replace)
        progress(f"Preparing {copy.id}")
        character = load_folder(project, profile, copy.id, copy.folder)
        require_own_file_names(project, character)
        with replacing_folder(home) as draft:
            copy_folder(copy.folder, draft, keep_links=True)
            replaced = keep_copy(project, copy.id) if (home / RECIPE).exists() else None
        delete_report(project, copy.id)
        add_to_order(project, copy.id)
    return Restored(copy, replaced)
