"""Filling a character's new folder: its files, and the recipe that the options ask for."""

import filecmp
import re
import shutil
from contextlib import suppress
from pathlib import Path

from pipeline.cast.options import IngestOptions, require_showable
from pipeline.project.facing import parse_facing
from pipeline.project.names import default_title, display_name
from pipeline.project.reading import FORMAT, validated
from pipeline.project.recipe import CLIP_KEYS, RECIPE, RIG, Recipe, read_recipe
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.find import MODEL_SUFFIXES
from pipeline.sources.keep import SOURCE, keep_sources, labels, refresh_conversions
from pipeline.support.cache import file_hashes
from pipeline.support.errors import InputError
from pipeline.support.files import copy_folder
from pipeline.support.findings import Notes

_CLIP_IN_FILE = re.compile(rf"(.+?(?:{'|'.join(map(re.escape, MODEL_SUFFIXES))}))([:@].*)?", re.IGNORECASE)


def own_hashes(home: Path) -> dict[str, str]:
    """Of each file that a rerun reads."""
    own = (SOURCE, CONVERTED, RIG, RECIPE)
    return {name: sha for name, sha in file_hashes(home).items() if name.split("/")[0] in own}


def copy_for_rerun(home: Path, draft: Path) -> None:
    for name in (SOURCE, CONVERTED):
        if (home / name).is_dir():
            copy_folder(home / name, draft / name)
    if (home / RIG).is_file():
        shutil.copyfile(home / RIG, draft / RIG)
    shutil.copyfile(home / RECIPE, draft / RECIPE)


def collect(draft: Path, home: Path, options: IngestOptions, notes: Notes) -> Recipe:
    """`home` is where the character is, or will be. It is only read."""
    recipe = _from_files(draft, home, options, notes) if options.files else _from_home(draft, home, notes)
    if options.added:
        files = [*recipe.files, *keep_sources(options.added, draft, notes)]
        recipe = recipe.changed(files=list(dict.fromkeys(files)))
    if options.stated:
        checked = validated(Recipe, {**recipe.model_dump(), **options.stated}, RECIPE)
        recipe = recipe.changed(**{key: getattr(checked, key) for key in options.stated})
    for key in CLIP_KEYS:
        if (selector := getattr(options, key)) is not None:
            files, selector = _with_clip_file(draft, recipe.files, selector, notes)
            recipe = recipe.changed(files=files, **{key: selector})
    if options.body is not None:
        recipe = _with_body(draft, recipe, options.body, notes)
    names = {"en": options.name, "zh-Hans": options.name_zh}
    recipe = recipe.changed(
        names=recipe.names | {language: name.strip() for language, name in names.items() if name},
        hide=_with_meshes(recipe.hide, options.hide, without=options.keep),
        keep=_with_meshes(recipe.keep, options.keep, without=options.hide),
        plan=options.plan or recipe.plan,
        rig=options.rig or recipe.rig,
        up=options.up or recipe.up,
        height=options.height or recipe.height,
        facing=recipe.facing if options.facing is None else parse_facing(options.facing),
    )
    for name in recipe.names.values():
        require_showable(name, home / RECIPE)
    return recipe


def _from_home(draft: Path, home: Path, notes: Notes) -> Recipe:
    near_misses: list[str] = []
    recipe = read_recipe(home / RECIPE, near_misses).up_to_date()
    for text in near_misses:
        notes.warn("near-miss", text)
    refresh_conversions(draft, recipe.files, notes)
    return recipe


def _from_files(draft: Path, home: Path, options: IngestOptions, notes: Notes) -> Recipe:
    earlier = read_recipe(home / RECIPE) if (home / RECIPE).exists() else None
    files = keep_sources(options.files, draft, notes)
    recipe = Recipe(format=FORMAT, files=files, names={"en": home.name}, file_stem=home.name)
    if earlier is None:
        return recipe
    if earlier.height is not None and options.height is None:
        text = f"The model that this replaces was set to height {earlier.height:g};"
        notes.warn("height-reset", f"{text} this one's was chosen afresh.", "height")
    return recipe.changed(names=earlier.names, file_stem=earlier.file_stem, static_model=earlier.static_model)


def named(recipe: Recipe, home: Path, options: IngestOptions, body: str, notes: Notes) -> Recipe:
    """A new character's name may follow its body's file, which is known only once it is baked."""
    if not options.files or options.name or (home / RECIPE).exists():
        return recipe
    title = default_title(options.files, body, options.id)
    return recipe.changed(names=recipe.names | {"en": _default_name(title, home.name, notes)})


def _default_name(title: str, character_id: str, notes: Notes) -> str:
    wanted = display_name(title)
    name = display_name("".join(filter(_can_be_shown, wanted))) or display_name(character_id)
    if name != wanted:
        notes.warn(
            "name-cut",
            f"The game's fonts cannot show all of the file's name, so it is called {name}.",
            "name",
        )
    return name


def _can_be_shown(letter: str) -> bool:
    with suppress(InputError):
        require_showable(f"a{letter}", letter)
        return True
    return False


def _with_meshes(
    earlier: list[str] | None, added: tuple[str, ...] | None, without: tuple[str, ...] | None
) -> list[str] | None:
    undone = {name.casefold() for name in without or ()}
    staying = [name for name in earlier or () if name.casefold() not in undone]
    return list(dict.fromkeys([*staying, *(added or ())])) or None


def _with_body(draft: Path, recipe: Recipe, body: str, notes: Notes) -> Recipe:
    """The flag may name a file on disk, which joins the character's own unless it is one of them."""
    if not Path(body).is_file():
        return recipe.changed(body=body)
    copies = [file for file in recipe.files if filecmp.cmp(body, draft / SOURCE / file, shallow=False)]
    copies.sort(key=lambda file: Path(file).name != Path(body).name)
    kept = (copies or keep_sources([Path(body)], draft, notes))[0]
    files = list(dict.fromkeys([*recipe.files, kept]))
    return recipe.changed(files=files, body=kept)


def _with_clip_file(draft: Path, files: list[str], selector: str, notes: Notes) -> tuple[list[str], str]:
    """A clip's flag may name a file on disk, which then joins the character's own."""
    match = _CLIP_IN_FILE.fullmatch(selector)
    if match is None or not Path(match[1]).is_file():
        return files, selector
    (kept,) = keep_sources([Path(match[1])], draft, notes)
    files = list(dict.fromkeys([*files, kept]))
    return files, labels(files)[files.index(kept)] + (match[2] or "")
