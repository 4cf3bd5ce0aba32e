"""The characters' files in the site, and their entries in the game's roster."""

from collections.abc import Sequence
from pathlib import Path

from pipeline.cache import Cache
from pipeline.character import Character, model_names
from pipeline.errors import InputError
from pipeline.project import Project
from pipeline.project.locales import language_meant
from pipeline.site.output import Output
from pipeline.text import decoded_name

RosterEntry = dict[str, object]


def checked_roster(project: Project) -> tuple[list[str], list[str]]:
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
    strangers = [name for name in settings.order if name not in ids]
    return ids, [f"{path.name}: roster.order lists {name!r}, which is not a character." for name in strangers]


def add_cast(output: Output, project: Project, cast: Sequence[Character]) -> list[RosterEntry]:
    _require_distinct_files(project, cast)
    return [_add_character(output, project, character) for character in cast]


def _require_distinct_files(project: Project, cast: Sequence[Character]) -> None:
    owners: dict[str, str] = {}
    for character in cast:
        for name in model_names(character.file_stem, character.static_model is not None):
            if (owner := owners.setdefault(name, character.id)) != character.id:
                recipe = project.characters_dir / character.id / "character.toml"
                raise InputError(
                    recipe, f"{owner} also ships as {name}.", "Give one of them another file_stem."
                )


def name_warnings(project: Project, character: Character) -> list[str]:
    languages, used = ", ".join(project.locales.strings), _name_keys(project, character).values()
    return [
        f"{key} under [names] in character.toml is not used. It takes one name for each of {languages}."
        for key in character.names
        if key not in used
    ]


def _name_keys(project: Project, character: Character) -> dict[str, str]:
    """By language, the key under [names] that stands for it. An exact one wins."""
    languages = project.locales.strings
    keys = sorted(character.names, key=lambda key: key in languages)
    return {language: key for key in keys if (language := language_meant(key, languages))}


def _add_character(output: Output, project: Project, character: Character) -> RosterEntry:
    animated, static = model_names(character.file_stem, has_static_model=True)
    names = {language: character.names[key] for language, key in _name_keys(project, character).items()}
    return {
        "id": character.id,
        "names": {language: names.get(language) or names["en"] for language in project.locales.strings},
        "height": character.height,
        "model": output.add_versioned(animated, character.model.read_bytes()),
        "staticModel": character.static_model
        and output.add_versioned(static, character.static_model.read_bytes()),
        "preview": character.preview
        and output.add_hashed(f"assets/{character.id}.webp", _thumbnail(project, character.preview)),
        "footprint": character.footprint,
        "runSpeed": character.run_speed,
    }


def _thumbnail(project: Project, preview: Path) -> bytes:
    def make(folder: Path) -> None:
        from pipeline.site.pictures import thumbnail

        thumbnail(preview).save(folder / "preview.webp", quality=82)

    return (Cache(project.cache_dir).entry("thumbnails", [preview], make) / "preview.webp").read_bytes()
