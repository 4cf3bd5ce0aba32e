"""What ingest is asked to do, and the checks that need no model."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError
from pipeline.project import Project
from pipeline.project.facing import FACING_FORMS, parse_facing
from pipeline.project.recipe import MAX_HEIGHT, MIN_HEIGHT, RECIPE, read_recipe
from pipeline.sources.names import ID_RULE, MAX_NAME_LENGTH, is_safe_id, safe_id


@dataclass(frozen=True)
class IngestOptions:
    """None leaves a choice to the pipeline or, on a rerun, to the character's character.toml."""

    files: tuple[Path, ...] = ()
    id: str | None = None
    name: str | None = None
    name_zh: str | None = None
    height: float | None = None
    facing: str | None = None
    idle: str | None = None
    run: str | None = None
    claw: str | None = None
    replace: bool = False
    quick: bool = False


def check_options(project: Project, options: IngestOptions) -> None:
    """Refuses what would be wrong for a new character, whatever its files."""
    check_choices(options)
    if options.id is not None:
        require_free_id(project, options.id, replace=options.replace)


def check_choices(options: IngestOptions) -> None:
    height = options.height
    if height is not None and not (math.isfinite(height) and MIN_HEIGHT <= height <= MAX_HEIGHT):
        remedy = "Give it in game units, such as 4.5, or leave it out to have it chosen."
        raise InputError(f"--height {height:g}", f"it must be from {MIN_HEIGHT} to {MAX_HEIGHT}.", remedy)
    if options.facing is not None:
        try:
            parse_facing(options.facing)
        except ValueError:
            raise InputError(
                f"--facing {options.facing}", "it is not a direction.", f"Give {FACING_FORMS}."
            ) from None
    for flag, clip in (("--idle", options.idle), ("--run", options.run), ("--claw", options.claw)):
        if clip is not None and not clip.strip():
            raise InputError(flag, "it is empty.", "Give a clip's name, index or file.")
    for flag, name in (("--name", options.name), ("--name-zh", options.name_zh)):
        if name is not None:
            require_showable(name, flag)


def require_showable(name: str, subject: object) -> None:
    if not 0 < len(name.strip()) <= MAX_NAME_LENGTH or not re.sub(r"[\u00a0\u3000]", " ", name).isprintable():
        cause = f"{name!r} is not one line of 1 to {MAX_NAME_LENGTH} visible characters."
        raise InputError(subject, cause, "Give a short name, as players will see it.")
    if not name.isascii():
        from pipeline.site.glyphs import require_glyphs

        require_glyphs(name, subject)


def require_safe_id(character_id: str) -> None:
    if not is_safe_id(character_id):
        remedy = f"Use {ID_RULE}, such as {safe_id(character_id)}."
        raise InputError(f"id {character_id!r}", "it is not a safe name for a folder and an address.", remedy)


def require_free_id(project: Project, character_id: str, *, replace: bool) -> None:
    require_safe_id(character_id)
    folder = project.characters_dir / character_id
    if (folder / RECIPE).exists():
        if not replace:
            remedy = "Add --replace to put this one in its place, or choose another --id."
            raise InputError(character_id, "a character with this id already exists.", remedy)
        return
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        cause = f"it already exists, and is not a character, as it has no {RECIPE}."
        raise InputError(folder, cause, "Move it elsewhere, or choose another --id.")
    for other in project.roster():
        if _file_stem(project, other) == character_id:
            cause = f"{other} already ships as {character_id}-animated.glb."
            raise InputError(character_id, cause, f"Choose another --id, or use --id {other} --replace.")


def require_on_roster(project: Project, character_id: str) -> None:
    require_safe_id(character_id)
    if character_id not in (roster := project.roster()):
        remedy = f"The roster has {', '.join(roster)}." if roster else "The roster is empty."
        raise InputError(character_id, "there is no character with this id.", remedy)


def _file_stem(project: Project, character_id: str) -> str | None:
    try:
        return read_recipe(project.characters_dir / character_id / RECIPE).file_stem
    except InputError:
        return None  # Another character's mistake is for the build to report.
