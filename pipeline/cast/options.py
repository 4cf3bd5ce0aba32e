"""What ingest is asked to do, and the checks that need no model."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.cast.character import Character, model_names
from pipeline.cast.kept import kept_copies
from pipeline.project import Project
from pipeline.project.facing import FACING_FORMS, parse_facing
from pipeline.project.names import ID_RULE, MAX_NAME_LENGTH, is_safe_id, safe_id
from pipeline.project.recipe import MAX_HEIGHT, MIN_HEIGHT, RECIPE, UPS, Recipe, read_recipe
from pipeline.rig.plans import PLANS
from pipeline.support.errors import InputError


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
    plan: str | None = None
    body: str | None = None
    hide: tuple[str, ...] | None = None
    keep: tuple[str, ...] | None = None
    rig: bool = False
    up: str | None = None
    added: tuple[Path, ...] = ()
    """More files for it, which have no part in its id or name."""
    stated: Mapping[str, object] = field(default_factory=dict)
    """Keys of character.toml, set outright; None opens one again. No value is ever taken for a path."""
    seen: Mapping[str, str] | None = None
    """On a rerun, the `own_hashes` of the folder that these choices were made for."""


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
    if options.plan is not None and options.plan not in PLANS:
        raise InputError(
            f"--plan {options.plan}", "it is not a body plan.", f"Give one of {', '.join(PLANS)}."
        )
    if options.up is not None and options.up not in UPS:
        raise InputError(f"--up {options.up}", "it is not an axis to stand along.", f"Give {', '.join(UPS)}.")
    _require_filled(options)
    for flag, name in (("--name", options.name), ("--name-zh", options.name_zh)):
        if name is not None:
            require_showable(name, flag)


def _require_filled(options: IngestOptions) -> None:
    clip, mesh = "Give a clip's name, index or file.", "Give a mesh's name, as --list shows it."
    for flag, texts, remedy in (
        ("--idle", [options.idle], clip),
        ("--run", [options.run], clip),
        ("--claw", [options.claw], clip),
        ("--body", [options.body], "Give the file whose mesh is to ship."),
        ("--hide", options.hide or (), mesh),
        ("--keep", options.keep or (), mesh),
    ):
        if any(text is not None and not text.strip() for text in texts):
            raise InputError(flag, "it is empty.", remedy)


def require_showable(name: str, subject: object) -> None:
    if not 0 < len(name.strip()) <= MAX_NAME_LENGTH or not re.sub(r"[\u00a0\u3000]", " ", name).isprintable():
        cause = f"{name!r} is not one line of 1 to {MAX_NAME_LENGTH} visible characters."
        raise InputError(subject, cause, "Give a short name, as players will see it.")
    if not name.isascii():
        from pipeline.fonts.glyphs import require_glyphs

        require_glyphs(name, subject)


def require_safe_id(character_id: str) -> None:
    if not is_safe_id(character_id):
        remedy = f"Use {ID_RULE}, such as {safe_id(character_id)}."
        raise InputError(f"id {character_id!r}", "it is not a safe name for a folder and an address.", remedy)


def require_free_id(project: Project, character_id: str, *, replace: bool) -> None:
    if character_id not in project.roster() + [copy.id for copy in kept_copies(project)]:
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
        if (recipe := _readable_recipe(project, other)) and recipe.file_stem == character_id:
            cause = f"{other} already ships as {character_id}-animated.glb."
            raise InputError(character_id, cause, f"Choose another --id, or use --id {other} --replace.")


def require_own_file_names(project: Project, character: Character[Any]) -> None:
    own = set(model_names(character.file_stem, character.static_model is not None))
    for other in project.roster():
        recipe = None if other == character.id else _readable_recipe(project, other)
        if recipe and (shared := own & set(model_names(recipe.file_stem or other, recipe.static_model))):
            remedy = f"Give one of the two another file_stem in its {RECIPE}."
            raise InputError(character.id, f"{other} also ships as {min(shared)}.", remedy)


def find_on_roster(project: Project, name: str) -> str:
    """The id, from the id in any case or from a name that players see."""
    roster = project.roster()
    if name in roster:
        return name
    wanted = name.strip().rstrip("/").casefold()

    def is_called(character_id: str) -> bool:
        recipe = _readable_recipe(project, character_id)
        return recipe is not None and wanted in map(str.casefold, recipe.names.values())

    found = [each for each in roster if each.casefold() == wanted] or list(filter(is_called, roster))
    if len(found) > 1:
        raise InputError(name, "more than one character is called that.", f"Give an id: {', '.join(found)}.")
    if not found:
        remedy = f"The roster has {', '.join(roster)}." if roster else "The roster is empty."
        raise InputError(name, "there is no character with this id.", remedy)
    return found[0]


def _readable_recipe(project: Project, character_id: str) -> Recipe | None:
    try:
        return read_recipe(project.characters_dir / character_id / RECIPE)
    except InputError:
        return None  # Another character's mistake is for the build to report.
