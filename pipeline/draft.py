"""Filling a character's new folder: its files, and the recipe that the options ask for."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import copy_folder
from pipeline.findings import ROLES, Caution
from pipeline.options import IngestOptions, require_showable
from pipeline.project.facing import parse_facing
from pipeline.project.reading import FORMAT
from pipeline.project.recipe import RECIPE, Recipe, read_recipe
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.find import MODEL_SUFFIXES
from pipeline.sources.keep import SOURCE, keep_sources, labels, refresh_conversions
from pipeline.sources.names import display_name, title_of

_CLIP_IN_FILE = re.compile(rf"(.+?(?:{'|'.join(map(re.escape, MODEL_SUFFIXES))}))([:@].*)?", re.IGNORECASE)


def copy_for_rerun(home: Path, draft: Path) -> None:
    for name in (SOURCE, CONVERTED):
        if (home / name).is_dir():
            copy_folder(home / name, draft / name)
    shutil.copyfile(home / RECIPE, draft / RECIPE)


def draft_character(draft: Path, home: Path, options: IngestOptions) -> tuple[Recipe, list[Caution]]:
    """`home` is where the character is, or will be. It is only read."""
    recipe, warnings = _from_files(draft, home, options) if options.files else _from_home(draft, home)
    for role in ROLES:
        if (selector := getattr(options, role)) is not None:
            files, selector, said = _with_clip_file(draft, recipe.files, selector)
            recipe = recipe.changed(files=files, **{role: selector})
            warnings += said
    names = {"en": options.name, "zh-Hans": options.name_zh}
    recipe = recipe.changed(
        names=recipe.names | {language: name.strip() for language, name in names.items() if name},
        height=options.height or recipe.height,
        facing=recipe.facing if options.facing is None else parse_facing(options.facing),
    )
    for name in recipe.names.values():
        require_showable(name, home / RECIPE)
    return recipe, warnings


def _from_home(draft: Path, home: Path) -> tuple[Recipe, list[Caution]]:
    slips: list[str] = []
    recipe = read_recipe(home / RECIPE, slips)
    return recipe, [*map(Caution, slips), *refresh_conversions(draft, recipe.files)]


def _from_files(draft: Path, home: Path, options: IngestOptions) -> tuple[Recipe, list[Caution]]:
    earlier = read_recipe(home / RECIPE) if (home / RECIPE).exists() else None
    files, warnings = keep_sources(options.files, draft)
    recipe = Recipe(format=FORMAT, files=files, names={"en": home.name}, file_stem=home.name)
    if earlier is None:
        name, said = (options.name, []) if options.name else _default_name(title_of(options.files), home.name)
        return recipe.changed(names={"en": name}), warnings + said
    if earlier.height is not None and options.height is None:
        text = (
            "The model that this replaces was set to height "
            f"{earlier.height:g}; this one's was chosen afresh."
        )
        warnings.append(Caution(text, "--height"))
    kept = {
        "names": earlier.names,
        "file_stem": earlier.file_stem or home.name,
        "static_model": earlier.static_model,
    }
    return recipe.changed(**kept), warnings


def _default_name(title: str, character_id: str) -> tuple[str, list[Caution]]:
    wanted = display_name(title)
    name = display_name("".join(filter(_can_be_shown, wanted))) or display_name(character_id)
    if name == wanted:
        return name, []
    return name, [
        Caution(f"The game's fonts cannot show all of the file's name, so it is called {name}.", "--name")
    ]


def _can_be_shown(letter: str) -> bool:
    with suppress(InputError):
        require_showable(f"a{letter}", letter)
        return True
    return False


def _with_clip_file(draft: Path, files: list[str], selector: str) -> tuple[list[str], str, list[Caution]]:
    """A clip's flag may name a file on disk, which then joins the character's own."""
    match = _CLIP_IN_FILE.fullmatch(selector)
    if match is None or not Path(match[1]).is_file():
        return files, selector, []
    (kept,), warnings = keep_sources([Path(match[1])], draft)
    files = list(dict.fromkeys([*files, kept]))
    return files, labels(files)[files.index(kept)] + (match[2] or ""), warnings
