"""The first half of ingest: a character made in a scratch folder. It changes nothing and holds no lock."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic

from pipeline.cast.cached import bake_folder, save_made_rig
from pipeline.cast.character import Character
from pipeline.cast.collect import collect, copy_for_rerun, named
from pipeline.cast.options import IngestOptions, check_choices, find_on_roster, require_free_id
from pipeline.cast.profile import Details, Profile
from pipeline.cast.recent import Recent
from pipeline.cast.wording import blaming_recipe
from pipeline.project import Project
from pipeline.project.names import safe_id, title_of
from pipeline.project.recipe import RECIPE, read_recipe, write_recipe
from pipeline.support.cache import file_hashes
from pipeline.support.errors import InputError
from pipeline.support.findings import ChoiceError, Notes
from pipeline.support.scratch import scratch_folder
from pipeline.support.secrets import secret_in


@dataclass(frozen=True)
class Attempt(Generic[Details]):
    options: IngestOptions
    character: Character[Details]
    draft: Path
    """The character's folder as it would be."""
    copied: dict[str, str]
    """On a rerun, the hash of each file that the draft began with."""


class ChangedMeanwhileError(InputError):
    """Someone else wrote to a character's folder after these choices were made for it."""


@contextmanager
def attempt(
    project: Project,
    profile: Profile[Details],
    options: IngestOptions,
    progress: Callable[[str], None],
    recent: Recent | None = None,
) -> Iterator[Attempt[Details]]:
    """Its draft lasts until the block ends."""
    _ = project.site
    home, notes = project.characters_dir / _checked_id(project, options), Notes()
    for text in project.near_misses:
        notes.warn("near-miss", text)
    with scratch_folder(project.cache_dir) as scratch:
        progress("Collecting the files")
        (draft := scratch / home.name).mkdir()
        if not options.files:
            copy_for_rerun(home, draft)
        copied = file_hashes(draft)
        if options.seen is not None:
            _require_unchanged(home, options.seen, copied)
        recipe = collect(draft, home, options, notes)
        progress(f"Preparing {home.name}")
        try:
            character = bake_folder(project, profile, home.name, draft, recipe, progress, recent)
        except ChoiceError as error:
            key = error.finding.key or ""
            is_from_file = (
                not (options.files or key in options.stated) and getattr(options, key, None) is None
            )
            raise (blaming_recipe(error, home / RECIPE, recipe) if is_from_file else None) or error from None
        recipe = save_made_rig(project, profile, character, draft, recipe)
        recipe = named(recipe, home, options, str(character.baked.chosen.get("body", recipe.files[0])), notes)
        character = replace(character, names=recipe.names)
        write_recipe(draft / RECIPE, recipe, character.baked.chosen)
        _require_buildable(character, draft)
        yield Attempt(options, character.noting(warnings=notes.warnings), draft, copied)


def _checked_id(project: Project, options: IngestOptions) -> str:
    check_choices(options)
    if not options.files:
        return find_on_roster(project, options.id or "")
    character_id = safe_id(title_of(options.files)) if options.id is None else options.id
    require_free_id(project, character_id, replace=options.replace)
    return character_id


def _require_unchanged(home: Path, seen: Mapping[str, str], now: Mapping[str, str]) -> None:
    if changed := sorted(name for name, _ in seen.items() ^ now.items()):
        remedy = "That change is kept. Take it into account, and save again."
        raise ChangedMeanwhileError(home / changed[0], "it was changed after it was opened.", remedy)


def _require_buildable(character: Character[Any], draft: Path) -> None:
    """Whatever a build would refuse of this character is refused now."""
    try:
        read_recipe(draft / RECIPE)
    except InputError as error:
        cause = f"what was made of it cannot be recorded: {error.cause}"
        raise InputError(
            character.id, cause, "Check its scale and proportions, and export it again."
        ) from None
    if secret := secret_in(character.model.read_bytes() + f"{character.id} {character.names}".encode()):
        remedy = "Take it out of the model's names and textures, or give another --name, and revoke it."
        raise InputError(character.id, f"it would publish {secret}.", remedy)
