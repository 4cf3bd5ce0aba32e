"""character.toml: a character's files, names and choices."""

import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError

from pipeline.project.facing import format_facing, parse_facing
from pipeline.project.names import ID_RULE, MAX_NAME_LENGTH, is_safe_id
from pipeline.project.reading import Table, read_text, read_toml, validated
from pipeline.rig.plans import Plan
from pipeline.rig.roles import ClipRole
from pipeline.support.findings import Value
from pipeline.support.resources import TEMPLATES

RECIPE = "character.toml"
RIG = "rig.zip"
"""Beside the recipe: the rig that was made for a bare mesh."""
UPS = {"+y": (0.0, 1.0, 0.0), "+z": (0.0, 0.0, 1.0), "-z": (0.0, 0.0, -1.0)}
CLIP_KEYS = ("idle", "run", "claw")
_MESH_KEYS = ("hide", "keep")
CHOICES = ("body", *_MESH_KEYS, "height", "plan", "posture", "facing", *CLIP_KEYS, "hand")
MIN_HEIGHT, MAX_HEIGHT = 0.1, 100


def _inside_source(file: str) -> str:
    path = PurePosixPath(file.replace("\\", "/"))
    if not path.parts or path.is_absolute() or ".." in path.parts or PureWindowsPath(file).drive:
        raise ValueError(f"{file!r} is not a path inside source/")
    return path.as_posix()


def _safe_stem(stem: str) -> str:
    if not is_safe_id(stem):
        raise ValueError(f"{stem!r} must be {ID_RULE}")
    return stem


def _with_english(names: dict[str, str]) -> dict[str, str]:
    if "en" not in names:
        raise ValueError("en, the English name, is missing")
    return names


def _index_as_text(clip: object) -> object:
    return str(clip) if type(clip) is int else clip


def _as_list(meshes: object) -> object:
    return ([meshes] if isinstance(meshes, str) else meshes) if meshes not in ("", []) else None


_Meshes = Annotated[list[Annotated[str, Field(min_length=1)]] | None, BeforeValidator(_as_list)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)]
_Point = Annotated[list[Annotated[float, Field(allow_inf_nan=False)]], Field(min_length=3, max_length=3)]
_Clip = Annotated[str, Field(min_length=1), BeforeValidator(_index_as_text)]


class Recipe(Table):
    """A choice of None is left to the pipeline."""

    format: int
    files: Annotated[list[Annotated[str, AfterValidator(_inside_source)]], Field(min_length=1)]
    names: Annotated[dict[str, _Name], AfterValidator(_with_english)]
    body: Annotated[str, Field(min_length=1)] | None = None
    hide: _Meshes = None
    keep: _Meshes = None
    height: Annotated[float, Field(ge=MIN_HEIGHT, le=MAX_HEIGHT)] | None = None
    plan: Plan | None = None
    posture: Annotated[float, Field(ge=0, le=2)] | None = None
    facing: Annotated[float, BeforeValidator(parse_facing)] | None = None
    idle: _Clip | None = None
    run: _Clip | None = None
    claw: _Clip | None = None
    hand: Annotated[str, Field(min_length=1)] | None = None
    rig: bool | None = None
    up: Literal["+y", "+z", "-z"] | None = None
    joints: dict[str, _Point] | None = None
    file_stem: Annotated[str, AfterValidator(_safe_stem)] | None = None
    static_model: bool = False
    automatic: list[str] = Field(default_factory=list)

    _recorded: dict[str, Value] | None = None

    @property
    def recorded(self) -> dict[str, Value] | None:
        """If it was written before there were body plans: what ingest chose then."""
        return self._recorded

    def up_to_date(self) -> Self:
        copy = self.model_copy()
        copy._recorded = None
        return copy

    def selectors(self, roles: Iterable[ClipRole]) -> dict[ClipRole, str | None]:
        keys = {role: role.key or role.name for role in roles}
        return {role: getattr(self, key) if key in CLIP_KEYS else None for role, key in keys.items()}

    def changed(self, **values: Any) -> Self:
        return self.model_copy(update=values)


def read_recipe(path: Path, near_misses: list[str] | None = None, *, literal: bool = False) -> Recipe:
    """What ingest chose itself, and nobody has edited since, comes back as None.

    A choice that was added at the end of the file, and so stands under [names], settles an open one.
    """
    data = read_toml(path)
    names = data.get("names")
    misplaced = {key: names.pop(key) for key in CHOICES if key in names} if isinstance(names, dict) else {}
    recipe = validated(Recipe, data, path)
    open_choices = [key for key in CHOICES if _mark(key, getattr(recipe, key)) in recipe.automatic]
    if not {"plan", "posture"} & data.keys():
        recipe._recorded = {key: getattr(recipe, key) for key in open_choices}
        if recipe.height is not None and "height" not in open_choices:
            # That height was set for the body as it was modelled, and a raised tail would take from it.
            recipe = recipe.changed(posture=0.0)
    recipe = recipe.changed(automatic=[], **dict.fromkeys(open_choices))
    for key, written in misplaced.items():
        value = None if literal or getattr(recipe, key) is not None else _as_choice(recipe, key, written)
        recipe = recipe if value is None else recipe.changed(**{key: value})
        if near_misses is not None:
            outcome = "and is ignored" if value is None else "and was taken as the character's own"
            near_misses.append(
                f"{path.parent.name}/{path.name}: {key} stands under [names], {outcome}. "
                f"Move it above [names], in place of the {key} there."
            )
    return recipe


def _as_choice(recipe: Recipe, key: str, written: object) -> Any:
    try:
        return getattr(Recipe.model_validate(recipe.model_dump() | {key: written}), key)
    except ValidationError:
        return None


def write_recipe(path: Path, recipe: Recipe, chosen: Mapping[str, Value]) -> None:
    """Records the recipe with `chosen` in place of its open choices.

    A file that is there keeps its comments.
    """
    import tomlkit

    document = tomlkit.parse(read_text(path if path.exists() else TEMPLATES / RECIPE))
    open_choices = {key: chosen[key] for key in CHOICES if getattr(recipe, key) is None and key in chosen}
    values = recipe.changed(**open_choices).model_dump(exclude={"names", "joints"}, exclude_none=True)
    values["facing"] = format_facing(values["facing"])
    values["automatic"] = [_mark(key, value) for key, value in open_choices.items()]
    values |= {key: [] for key in _MESH_KEYS if key in document and key not in values}
    for key, value in values.items():
        document[key] = value
    for key in (key for key in (*CHOICES, "rig", "up", "file_stem") if key not in values):
        document.pop(key, None)
    _write_joints(document, recipe.joints)
    names = document.setdefault("names", {})
    names.update(recipe.names)
    for key in (key for key in CHOICES if key in names and key not in open_choices):
        if _as_choice(recipe, key, names.unwrap()[key]) == getattr(recipe, key):
            del names[key]
    path.write_text(tomlkit.dumps(document), encoding="utf-8", newline="\n")


def _write_joints(document: Any, joints: Mapping[str, list[float]] | None) -> None:
    if not joints:
        document.pop("joints", None)
        return
    table = document.setdefault("joints", {})
    for name in [name for name in table if name not in joints]:
        del table[name]
    table.update({name: at for name, at in joints.items() if table.get(name) != at})


def _mark(key: str, value: Value | None) -> str:
    text = value if isinstance(value, str | list | None) else f"{value % 360:.3f}"
    return f"{key}:{zlib.crc32(str(text).encode()) & 0xFFFFFF:06x}"
