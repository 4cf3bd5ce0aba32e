"""The slow start of a bake, on which no choice of clip or height bears: reading the files, and rigging."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.cast.bake_result import SourceFile
from pipeline.cast.recent import Recent
from pipeline.cast.rigging import Rigging, rig_if_bare
from pipeline.gltf.model import Model
from pipeline.project.recipe import CLIP_KEYS, RIG, Recipe
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.keep import SOURCE
from pipeline.sources.load import load_models
from pipeline.stages.drop_unrigged import can_move
from pipeline.support.cache import digest
from pipeline.support.files import files_under
from pipeline.support.findings import Notes

LATER_KEYS = (*CLIP_KEYS, "height", "posture", "hand", "names", "file_stem", "static_model")
"""Of character.toml: those that the rigger does not read."""


@dataclass(frozen=True)
class Sources:
    files: tuple[SourceFile, ...]
    models: Sequence[Model]
    """As they were read."""
    recipe: Recipe
    rigging: Rigging


def open_sources(
    folder: Path, recipe: Recipe, recent: Recent | None, notes: Notes, progress: Callable[[str], None]
) -> Sources:
    # Alone, a bake finds nothing kept whatever the key, and need not hash its files again.
    files_key = digest([recipe.files, folder / SOURCE, folder / CONVERTED]) if recent else ""
    recent = recent or Recent()

    def read(found: Notes) -> list[Model]:
        progress("Reading the models")
        return load_models(folder, recipe.files, found)

    def rigged(phase: str, wanted: Recipe, kept: bytes | None, into: Notes) -> Rigging:
        def make(found: Notes) -> Rigging:
            if wanted.rig or not any(map(can_move, models)):
                progress("Rigging")
            return rig_if_bare(models, wanted, kept, found)

        key = [files_key, wanted.model_dump(exclude=set(LATER_KEYS)), kept]
        return recent.result(phase, key, make, into)

    models = recent.result("models", [files_key], read, notes)
    kept = (folder / RIG).read_bytes() if (folder / RIG).is_file() else None
    if kept is None and recipe.joints:
        # In two steps, so that moving one more joint does not place them all again.
        placed = rigged("placed", recipe.changed(joints=None), None, Notes()).made
        kept = placed.archive if placed else None
    rigging = rigged("placed" if kept is None else "weighted", recipe, kept, notes)
    carried_on = rigging.recipe.changed(**{key: getattr(recipe, key) for key in LATER_KEYS})
    files = tuple(SourceFile(file.name, file.stat().st_size) for file in files_under(folder / SOURCE))
    return Sources(files, models, recipe, replace(rigging, recipe=carried_on))
