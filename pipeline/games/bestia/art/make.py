"""From any model that ingest takes to a species' small model, picture and silhouette."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pipeline.cast.bake_result import BakeResult
from pipeline.cast.cached import bake_folder
from pipeline.cast.collect import collect
from pipeline.cast.options import IngestOptions
from pipeline.games.bestia.art.folder import MODEL, PICTURE, RECORD, SILHOUETTE, Record
from pipeline.games.bestia.art.pictures import picture_and_silhouette
from pipeline.games.bestia.art.profile import PROFILE
from pipeline.games.bestia.palette import bestia_palette
from pipeline.gltf.read import read_model
from pipeline.project import Project
from pipeline.project.reading import FORMAT
from pipeline.support.errors import InputError
from pipeline.support.findings import Finding, Notes
from pipeline.support.scratch import scratch_folder
from pipeline.support.secrets import secret_in


def make_art(
    project: Project, species_id: str, options: IngestOptions, target: Path, progress: Callable[[str], None]
) -> BakeResult[bool]:
    """Writes the stored files into the folder `target`."""
    with scratch_folder(project.cache_dir) as scratch:
        progress(f"Preparing {species_id}")
        (draft := scratch / species_id).mkdir()
        recipe = collect(draft, draft, options, notes := Notes())
        beast = bake_folder(project, PROFILE, species_id, draft, recipe, progress)
    if secret := secret_in(beast.model.read_bytes()):
        remedy = "Take it out of the model's names and textures, and revoke it."
        raise InputError(species_id, f"it would publish {secret}.", remedy)
    progress("Drawing its picture")
    picture, silhouette = picture_and_silhouette(
        read_model(beast.model), bestia_palette(project)["ui"]["ink_soft"]
    )
    shutil.copyfile(beast.model, target / MODEL)
    (target / PICTURE).write_bytes(picture)
    (target / SILHOUETTE).write_bytes(silhouette)
    record = Record.model_validate({"format": FORMAT, "plan": beast.baked.chosen["plan"]})
    (target / RECORD).write_text(record.as_toml(), encoding="utf-8", newline="\n")
    warnings = (*notes.warnings, *beast.baked.warnings)
    return replace(beast.baked, warnings=tuple(map(_for_bestia, warnings)))


def _for_bestia(warning: Finding) -> Finding:
    """Bestia's budget is not the one in tuning.toml."""
    if warning.code != "over-budget":
        return warning
    text = "Its model is heavy, so its sheet takes longer to move. Use fewer textures, bones or loose parts."
    return replace(warning, text=text)
