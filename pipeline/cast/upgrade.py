"""Telling the owner of an older character.toml that its character now comes out differently."""

from collections.abc import Iterable
from typing import Any

from pipeline.cast.bake_result import BakeResult
from pipeline.project.recipe import Recipe
from pipeline.support.findings import Finding, Value

_CHANGES = {
    "timing",
    "body-chosen",
    "clip-passed-over",
    "clip-unmapped",
    "clip-unplayable",
    "fit",
    "figure-chosen",
    "invisible-dropped",
    "limbs",
    "lunge",
    "motion",
    "prop-chosen",
    "retargeted",
    "specks-dropped",
}
"""The findings whose cause a recipe without a plan predates."""


def is_remade(findings: Iterable[Finding]) -> bool:
    codes = {finding.code: finding for finding in findings}
    is_creature = "posture" in codes
    return bool(
        codes.keys() & _CHANGES or (is_creature and (codes["posture"].value or "clip-supplied" in codes))
    )


def upgrade_notice(character_id: str, recipe: Recipe, baked: BakeResult[Any]) -> tuple[Finding, ...]:
    if recipe.recorded is None:
        return ()
    now = baked.chosen | {"height": baked.height}
    was = recipe.recorded | ({} if recipe.height is None else {"height": recipe.height})
    changed = {key: value for key, value in was.items() if key in now and now[key] != value}
    if not is_remade((*baked.decisions, *baked.warnings)) and not changed.keys() - {"height"}:
        return ()
    details = "".join(
        f" Its {key} was {_shown(value)} and is {_shown(now[key])}." for key, value in changed.items()
    )
    text = (
        f"This release makes it differently than the one that ingested it.{details} "
        f"To see and record that, run `monster-block ingest --id {character_id}`."
    )
    return (Finding("remade", text),)


def _shown(value: Value) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
