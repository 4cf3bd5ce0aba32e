"""A character's folder, made into what ships. The bake is cached, and a hit imports none of the stages."""

import shutil
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import Any, cast

from pydantic import TypeAdapter

from pipeline.cast.bake_result import BakeResult
from pipeline.cast.character import PREVIEW, Character
from pipeline.cast.profile import Details, Profile
from pipeline.cast.recent import Recent
from pipeline.cast.upgrade import upgrade_notice
from pipeline.cast.wording import blaming_recipe
from pipeline.project import Project
from pipeline.project.recipe import CHOICES, RECIPE, RIG, Recipe, read_recipe
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.keep import SOURCE, doubtful_conversions
from pipeline.support.cache import Cache
from pipeline.support.errors import InputError
from pipeline.support.findings import ChoiceError, Notes

_ANIMATED, _STATIC, _RESULT = "animated.glb", "static.glb", "result.json"


def load_character(project: Project, profile: Profile[Details], character_id: str) -> Character[Details]:
    """One that is on the roster. A refusal is worded for its character.toml."""
    return load_folder(project, profile, character_id, project.characters_dir / character_id)


def load_folder(
    project: Project, profile: Profile[Details], character_id: str, folder: Path
) -> Character[Details]:
    recipe = read_recipe(folder / RECIPE, project.near_misses, literal=project.literal)
    try:
        character = bake_folder(project, profile, character_id, folder, recipe)
    except InputError as error:
        if isinstance(error, ChoiceError) and (mistake := blaming_recipe(error, folder / RECIPE, recipe)):
            raise mistake from None
        note = f"The character's files and choices are set in {folder / RECIPE}."
        raise InputError(error.subject, error.cause, f"{error.remedy}\n{note}") from None
    return character.noting(warnings=upgrade_notice(character_id, recipe, character.baked))


def bake_folder(
    project: Project,
    profile: Profile[Details],
    character_id: str,
    folder: Path,
    recipe: Recipe,
    progress: Callable[[str], None] = lambda _: None,
    recent: Recent | None = None,
) -> Character[Details]:
    """`folder` holds source/, and need not be on the roster."""
    stored, as_json = _cache(project, profile), _json_adapter(cast(Hashable, profile.details))

    def make(entry: Path) -> None:
        from pipeline.cast.bake import bake
        from pipeline.cast.opening import open_sources

        notes = Notes()
        sources = open_sources(folder, recipe, recent, notes, progress)
        progress("Animating")
        baked = bake(sources, profile, stored, notes)
        if baked.rig is not None:
            (entry / RIG).write_bytes(baked.rig)
        (entry / _ANIMATED).write_bytes(baked.animated)
        (entry / _RESULT).write_bytes(as_json.dump_json(baked.result))
        if baked.static is not None:
            (entry / _STATIC).write_bytes(baked.static)

    doubts = doubtful_conversions(folder, recipe.files)
    entry = stored.entry("characters", _key(profile, folder, recipe, doubts), make)
    return Character(
        id=character_id,
        names=recipe.names,
        file_stem=recipe.file_stem or character_id,
        model=entry / _ANIMATED,
        static_model=entry / _STATIC if recipe.static_model else None,
        preview=folder / PREVIEW if (folder / PREVIEW).is_file() else None,
        baked=as_json.validate_json((entry / _RESULT).read_bytes()),
    ).noting(warnings=doubts)


def save_made_rig(
    project: Project, profile: Profile[Details], character: Character[Details], folder: Path, recipe: Recipe
) -> Recipe:
    """Puts the rig that a bake made in its folder, and the joints in the recipe that this returns."""
    entry, recipe = character.model.parent, recipe.changed(joints=character.baked.joints)
    if recipe.joints is None:
        return recipe
    shutil.copyfile(entry / RIG, folder / RIG)

    def copy(twin: Path) -> None:
        for name in (_ANIMATED, _STATIC, _RESULT, RIG):
            if (entry / name).exists():
                shutil.copyfile(entry / name, twin / name)

    # The folder now has another key, and would bake to the same result.
    key = _key(profile, folder, recipe, doubtful_conversions(folder, recipe.files))
    _cache(project, profile).entry("characters", key, copy)
    return recipe


def code_of_a_bake(profile: Profile[Details]) -> list[str]:
    """No import leads to the game's finishing step, or to the child process that runs Blender."""
    return [
        __name__,
        profile.finish.__module__,
        "pipeline.blender.jobs.__main__",
        "pipeline.blender.jobs.convert",
    ]


def _cache(project: Project, profile: Profile[Details]) -> Cache:
    return Cache(project.cache_dir, code_of_a_bake(profile))


def _key(profile: Profile[Details], folder: Path, recipe: Recipe, doubts: object) -> list[object]:
    choices = {
        key: getattr(recipe, key) for key in (*CHOICES, "files", "static_model", "rig", "up", "joints")
    }
    # Only a height that the artist set can be one that no longer fits.
    choices["is_older"] = recipe.recorded is not None and recipe.height is not None and recipe.posture == 0
    wanted = [profile.roles, profile.budget, profile.details, profile.settings, profile.room]
    return [choices, wanted, doubts, folder / SOURCE, folder / CONVERTED, folder / RIG]


@cache
def _json_adapter(details: Any) -> TypeAdapter[Any]:
    return TypeAdapter(BakeResult[details])
