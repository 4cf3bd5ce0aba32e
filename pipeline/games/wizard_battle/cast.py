"""The two wizards, the Grammar Demon and the roster, baked for Team Wizard Battle."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pipeline.cast.cached import load_character, load_folder
from pipeline.cast.character import Character
from pipeline.games.wizard_battle.profile import PROFILE, Stature
from pipeline.project import Project
from pipeline.project.recipe import RECIPE
from pipeline.support.cache import Cache
from pipeline.support.findings import as_line
from pipeline.support.resources import DEFAULTS

Part = Literal["red", "blue", "boss"]
PARTS: dict[str, Part] = {"red-wizard": "red", "blue-wizard": "blue", "grammar-demon": "boss"}
FOLDER = Path("source_assets", "wizard-battle", "characters")
_STILL_SIDE = 512
_WORTH_REPEATING = ("over-budget", "texture-missing")


@dataclass(frozen=True)
class CastMember:
    id: str
    names: dict[str, str]
    part: Part | None
    """None for a character of the roster, which may stand in for any."""
    model: Path
    picture: Path
    span: float
    warnings: tuple[str, ...]


def load_cast(project: Project, progress: Callable[[str], None]) -> list[CastMember]:
    cast = []
    for name, part in PARTS.items():
        progress(f"Preparing {name}")
        own = project.root / FOLDER / name
        folder = own if (own / RECIPE).is_file() else DEFAULTS / FOLDER / name
        # The prefix keeps it apart from a character of the roster with the same id.
        cast.append(_member(project, load_folder(project, PROFILE, f"_{name}", folder), part))
    for name in project.roster():
        progress(f"Preparing {name}")
        cast.append(_member(project, load_character(project, PROFILE, name), None))
    return cast


def _member(project: Project, character: Character[Stature], part: Part | None) -> CastMember:
    repeated = (each for each in character.baked.warnings if each.code in _WORTH_REPEATING)
    return CastMember(
        character.id,
        character.names,
        part,
        character.model,
        character.preview or _drawn_still(project, character.model),
        character.details.span,
        tuple(f"{character.id}: {each.worded(as_line)}" for each in repeated),
    )


def _drawn_still(project: Project, model: Path) -> Path:
    """For a character that was ingested with no preview."""

    def make(folder: Path) -> None:
        from pipeline.gltf.portrait import portrait
        from pipeline.gltf.read import read_model
        from pipeline.stages.bake_static_mesh import bake_static_mesh

        portrait(bake_static_mesh(read_model(model)), _STILL_SIDE).save(folder / "still.png")

    return Cache(project.cache_dir).entry("stills", [model], make) / "still.png"
