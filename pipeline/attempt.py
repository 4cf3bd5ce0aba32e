"""The first half of ingest: a character made in a scratch folder. It changes nothing and holds no lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.cache import file_hashes
from pipeline.character import Character
from pipeline.draft import copy_for_rerun, draft_character
from pipeline.errors import InputError
from pipeline.findings import Caution, Findings
from pipeline.options import IngestOptions, check_choices, find_on_roster, require_free_id
from pipeline.prepare import Facts, prepare
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, read_recipe, write_recipe
from pipeline.scratch import scratch_folder
from pipeline.secrets import secret_in
from pipeline.sources.names import safe_id, title_of


@dataclass(frozen=True)
class Attempt:
    options: IngestOptions
    character: Character
    findings: Findings
    draft: Path
    """The character's folder as it would be."""
    copied: dict[str, str]
    """On a rerun, the hash of each file that the draft began with."""

    def warned(self, warnings: list[Caution]) -> "Attempt":
        return replace(self, findings=replace(self.findings, warnings=(*self.findings.warnings, *warnings)))


@contextmanager
def attempt(project: Project, options: IngestOptions, progress: Callable[[str], None]) -> Iterator[Attempt]:
    """Its draft lasts until the block ends."""
    home = project.characters_dir / _checked_id(project, options)
    with scratch_folder(project.cache_dir) as scratch:
        progress("Collecting the files")
        (draft := scratch / home.name).mkdir()
        if not options.files:
            copy_for_rerun(home, draft)
        copied = file_hashes(draft)
        recipe, warnings = draft_character(draft, home, options)
        progress(f"Preparing {home.name}")
        character, facts = prepare(project, home.name, draft, recipe)
        write_recipe(draft / RECIPE, recipe, _chosen(facts))
        _require_buildable(character, draft)
        slips = [*project.slips, *(text for text in character.warnings if text not in facts.over_budget)]
        yield Attempt(options, character, facts.findings, draft, copied).warned(
            [*warnings, *map(Caution, slips)]
        )


def _checked_id(project: Project, options: IngestOptions) -> str:
    check_choices(options)
    _ = project.site, project.tuning
    if not options.files:
        return find_on_roster(project, options.id or "")
    character_id = safe_id(title_of(options.files)) if options.id is None else options.id
    require_free_id(project, character_id, replace=options.replace)
    return character_id


def _chosen(facts: Facts) -> dict[str, float | str]:
    clips: dict[str, float | str] = {choice.role: choice.selector for choice in facts.findings.choices}
    return clips | {"height": facts.height, "facing": facts.findings.facing, "hand": facts.hand}


def _require_buildable(character: Character, draft: Path) -> None:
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
