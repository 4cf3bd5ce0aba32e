"""What the artist has chosen for a character, and the same as ingest's options."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from pipeline.cast.options import IngestOptions
from pipeline.project.locales import language_meant
from pipeline.project.reading import Table
from pipeline.project.recipe import CHOICES, RECIPE, RIG, Recipe, read_recipe
from pipeline.rig.auto.kept import decode

_STATED = (*CHOICES, "rig", "up", "joints")
_ROUNDING = 0.00051
"""Of a rig's size: the most by which character.toml rounds a joint."""
_Text = Annotated[str, Field(max_length=1000)]


class Choices(Table):
    """None leaves a choice to the pipeline. Those from `body` on are keys of character.toml."""

    uploads: list[Annotated[int, Field(ge=0)]] = Field(default_factory=list)
    id: _Text | None = None
    replace: bool = False
    name: _Text | None = None
    name_zh: _Text | None = None
    body: _Text | None = None
    hide: list[_Text] | None = None
    keep: list[_Text] | None = None
    height: float | None = None
    plan: _Text | None = None
    posture: float | None = None
    facing: float | None = None
    idle: _Text | None = None
    run: _Text | None = None
    claw: _Text | None = None
    hand: _Text | None = None
    rig: bool | None = None
    up: _Text | None = None
    joints: dict[_Text, list[float]] | None = None


def choices_in(home: Path) -> Choices:
    recipe = read_recipe(home / RECIPE)
    stated = {key: getattr(recipe, key) for key in _STATED}
    stated["joints"] = _moved_joints(recipe, home / RIG)
    return Choices(name=recipe.names["en"], name_zh=chinese_name(recipe.names), **stated)


def _moved_joints(recipe: Recipe, rig: Path) -> dict[str, list[float]] | None:
    """character.toml lists every joint, but those that are where the rigger put them are no choice."""
    if not recipe.joints or not rig.is_file():
        return recipe.joints
    placed = {bone.name: bone.joint for bone in decode(rig.read_bytes(), RIG).rig.bones}
    slack = _ROUNDING * np.ptp(list(placed.values()), axis=0).max()
    return {
        name: at
        for name, at in recipe.joints.items()
        if name not in placed or np.abs(placed[name] - at).max() > slack
    } or None


def chinese_name(names: Mapping[str, str]) -> str | None:
    loose = (name for key, name in names.items() if language_meant(key, ["zh-Hans"]))
    return names.get("zh-Hans") or next(loose, None)


def as_options(
    choices: Choices, uploads: list[list[Path]], character: str | None, seen: Mapping[str, str] | None
) -> IngestOptions:
    """`character` is its id if it is on the roster. Otherwise its first upload names it."""
    first, later = ([], uploads) if character or not uploads else (uploads[0], uploads[1:])
    return IngestOptions(
        files=tuple(first),
        added=tuple(path for upload in later for path in upload),
        id=character or choices.id,
        name=choices.name,
        name_zh=choices.name_zh,
        replace=choices.replace,
        stated={key: getattr(choices, key) for key in _STATED},
        seen=seen,
    )
