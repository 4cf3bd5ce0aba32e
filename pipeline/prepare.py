"""A character's folder, made into what ships. The work is cached, and a hit imports none of the stages."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from pipeline.cache import Cache
from pipeline.character import Character, Footprint
from pipeline.errors import InputError
from pipeline.findings import Findings
from pipeline.project import Project
from pipeline.project.recipe import CHOICES, RECIPE, Recipe, read_recipe
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.keep import SOURCE, doubtful_conversions

PREVIEW = "preview.png"
_ANIMATED, _STATIC, _FACTS = "animated.glb", "static.glb", "facts.json"


@dataclass(frozen=True)
class Facts:
    height: float
    footprint: Footprint
    run_speed: float | None
    hand: str
    over_budget: tuple[str, ...]
    findings: Findings


def prepare_character(project: Project, character_id: str) -> Character:
    folder = project.characters_dir / character_id
    recipe = read_recipe(folder / RECIPE, project.slips, literal=project.literal)
    try:
        return prepare(project, character_id, folder, recipe)[0]
    except InputError as error:
        error.add_note(f"The character's files and choices are set in {folder / RECIPE}.")
        raise


def prepare(project: Project, character_id: str, folder: Path, recipe: Recipe) -> tuple[Character, Facts]:
    """`folder` holds source/, and need not be on the roster yet."""

    def make(entry: Path) -> None:
        from pipeline.journey import make_character

        animated, static, facts = make_character(folder, recipe, project.tuning)
        (entry / _ANIMATED).write_bytes(animated)
        (entry / _FACTS).write_bytes(_facts_json().dump_json(facts))
        if static is not None:
            (entry / _STATIC).write_bytes(static)

    doubts = doubtful_conversions(folder, recipe.files)
    entry = Cache(project.cache_dir).entry("characters", [*_inputs(project, folder, recipe), doubts], make)
    facts = _facts_json().validate_json((entry / _FACTS).read_bytes())
    character = Character(
        id=character_id,
        names=recipe.names,
        height=facts.height,
        file_stem=recipe.file_stem or character_id,
        model=entry / _ANIMATED,
        static_model=entry / _STATIC if recipe.static_model else None,
        preview=folder / PREVIEW if (folder / PREVIEW).is_file() else None,
        footprint=facts.footprint,
        run_speed=facts.run_speed,
        warnings=(*facts.over_budget, *doubts),
    )
    return character, facts


def _inputs(project: Project, folder: Path, recipe: Recipe) -> list[object]:
    tuning = project.tuning
    choices = {key: getattr(recipe, key) for key in (*CHOICES, "files", "static_model")}
    files = [folder / SOURCE, folder / CONVERTED]
    return [choices, tuning.character.model_dump(), tuning.streets, tuning.claw.interval, *files]


@cache
def _facts_json() -> TypeAdapter[Facts]:
    return TypeAdapter(Facts)
