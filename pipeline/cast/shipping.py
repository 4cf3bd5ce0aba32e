"""A roster's files in a site, and its entries in a game's data."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NewType, Protocol, TypedDict

from pipeline.cast.cached import load_character
from pipeline.cast.character import Character, model_names
from pipeline.cast.profile import Details, Profile
from pipeline.project import Project
from pipeline.project.locales import language_meant
from pipeline.project.recipe import RECIPE
from pipeline.support.cache import Cache
from pipeline.support.errors import InputError
from pipeline.support.findings import as_line
from pipeline.support.text import decoded_name

Language = NewType("Language", str)
_THUMBNAIL_SIDE = 160
_WORTH_REPEATING = ("over-budget", "conversion-doubtful", "texture-missing", "remade")
"""The warnings that a build gives again. Ingest has said the others."""


class SiteFiles(Protocol):
    """Each method adds a file to a site, and returns its address."""

    def add_hashed(self, name: str, content: bytes) -> str: ...

    def add_versioned(self, name: str, content: bytes) -> str: ...


class RosterEntry(TypedDict):
    id: str
    names: dict[Language, str]
    height: float
    model: str
    staticModel: str | None
    preview: str | None
    runSpeed: float | None


def load_roster(
    project: Project, profile: Profile[Details], languages: Collection[str], progress: Callable[[str], None]
) -> tuple[list[Character[Details]], list[str]]:
    """Every character in order, and the warnings that a build should give."""
    ids, warnings = _checked_ids(project)
    cast = []
    for character_id in ids:
        progress(f"Preparing {character_id}")
        cast.append(character := load_character(project, profile, character_id))
        repeated = [
            each.worded(as_line) for each in character.baked.warnings if each.code in _WORTH_REPEATING
        ]
        warnings += [f"{character_id}: {text}" for text in (*repeated, *_name_warnings(character, languages))]
    _require_distinct_files(project, cast)
    return cast, warnings


def ship(
    output: SiteFiles, project: Project, character: Character[Any], languages: Collection[str]
) -> RosterEntry:
    animated, static = model_names(character.file_stem, has_static_model=True)
    keys, preview, still = _name_keys(character, languages), character.preview, character.static_model
    return RosterEntry(
        id=character.id,
        names={Language(language): character.names[keys.get(language, "en")] for language in languages},
        height=character.height,
        model=output.add_versioned(animated, character.model.read_bytes()),
        staticModel=output.add_versioned(static, still.read_bytes()) if still else None,
        preview=output.add_hashed(f"assets/{character.id}.webp", _thumbnail(project, preview))
        if preview
        else None,
        runSpeed=character.baked.run_speed,
    )


def _checked_ids(project: Project) -> tuple[list[str], list[str]]:
    """The ids in order, and warnings about site.toml's list."""
    ids, settings, path = project.roster(), project.site.roster, project.assets_dir / "site.toml"
    if not ids:
        raise InputError(
            project.characters_dir, "there is no character.", "Add one with `monster-block ingest`."
        )
    for name in ids:
        if decoded_name(name) != name or "\\" in name:
            cause = "its name cannot go into an address."
            raise InputError(
                project.characters_dir / name, cause, "Rename the folder with letters and digits."
            )
    if settings.default not in ids:
        cause = f"roster.default is {settings.default!r}, which is not a character."
        raise InputError(path, cause, f"Choose one of {', '.join(ids)}.")
    unknown = [name for name in settings.order if name not in ids]
    return ids, [f"{path.name}: roster.order lists {name!r}, which is not a character." for name in unknown]


def _require_distinct_files(project: Project, cast: Sequence[Character[Any]]) -> None:
    owners: dict[str, str] = {}
    for character in cast:
        for name in model_names(character.file_stem, character.static_model is not None):
            if (owner := owners.setdefault(name, character.id)) != character.id:
                recipe = project.characters_dir / character.id / RECIPE
                raise InputError(
                    recipe, f"{owner} also ships as {name}.", "Give one of them another file_stem."
                )


def _name_warnings(character: Character[Any], languages: Collection[str]) -> list[str]:
    used = _name_keys(character, languages).values()
    return [
        f"{key} under [names] in {RECIPE} is not used. It takes one name for each of {', '.join(languages)}."
        for key in character.names
        if key not in used
    ]


def _name_keys(character: Character[Any], languages: Collection[str]) -> dict[str, str]:
    """By language, the key under [names] that stands for it. An exact one wins."""
    keys = sorted(character.names, key=lambda key: key in languages)
    return {language: key for key in keys if (language := language_meant(key, languages))}


def _thumbnail(project: Project, preview: Path) -> bytes:
    def make(folder: Path) -> None:
        from PIL import Image, ImageOps

        from pipeline.project.previews import open_preview

        size = (_THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
        ImageOps.contain(open_preview(preview), size, Image.Resampling.LANCZOS).save(
            folder / "preview.webp", quality=78, alpha_quality=50, method=6
        )

    return (Cache(project.cache_dir).entry("thumbnails", [preview], make) / "preview.webp").read_bytes()
