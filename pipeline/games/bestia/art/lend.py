"""A species' model, as another game's ingest is to take it."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from pipeline.cast.options import IngestOptions
from pipeline.games.bestia.art.folder import MODEL, RECORD, SpeciesFolder
from pipeline.games.bestia.art.gather import species_command, species_files
from pipeline.project import Project
from pipeline.project.names import MAX_NAME_LENGTH
from pipeline.support.errors import InputError
from pipeline.support.scratch import scratch_folder


@contextmanager
def as_character(
    project: Project, species_id: str, names: Mapping[str, str], progress: Callable[[str], None]
) -> Iterator[IngestOptions]:
    """The options name a file that lasts until the block ends."""
    found, _ = species_files(project, species_id, progress)
    if MODEL not in found:
        raise InputError(species_id, "it has no model.", f"Give it one with {species_command(species_id)}.")
    record = SpeciesFolder(found[RECORD].parent).record() if RECORD in found else None
    with scratch_folder(project.cache_dir) as scratch:
        shutil.copyfile(found[MODEL], model := scratch / f"{species_id}.glb")
        yield IngestOptions(
            (model,),
            species_id,
            name=names["en"],
            stated={"names": {language: name[:MAX_NAME_LENGTH] for language, name in names.items()}},
            plan=record.plan if record else None,
            facing="+z",
        )
