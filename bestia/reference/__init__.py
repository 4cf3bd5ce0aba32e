"""Reading the reference data and the figures: the packaged ones, with a project's own laid over them."""

from pathlib import Path

from bestia.reference.coherence import check_coherence, oddities
from bestia.reference.lists import read_list
from bestia.rules.reference import LISTS, Rules
from bestia.rules.tuning import Tuning
from pipeline.project.reading import read_settings
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS

__all__ = ["load", "oddities", "species_ids"]

_DATA = Path("source_assets", "bestia", "data")
_TUNING = "bestia/tuning.toml"


def load(project: Path) -> Rules:
    """Raises an `InputError` for the first fault."""
    _refuse_misnamed(project / _DATA)
    tuning = read_settings(Tuning, project / "source_assets" / _TUNING, _TUNING)
    files = {name: _files(project, name) for name in LISTS}
    lists = {name: read_list(name, files[name]) for name in LISTS}
    check_coherence(tuning, lists, {name: paths[-1] for name, paths in files.items()})
    return Rules.of(tuning, lists)


def species_ids(project: Path) -> list[str]:
    return [entry.id for entry in read_list("species", _files(project, "species"))]


def _files(project: Path, name: str) -> list[Path]:
    packaged, own = (root / _DATA / f"{name}.yaml" for root in (DEFAULTS, project))
    return [packaged, own] if own.exists() and not own.samefile(packaged) else [packaged]


def _refuse_misnamed(folder: Path) -> None:
    """Such as species.yml or species.yaml.txt, whose edits would be lost without a word."""
    for file in folder.glob("*"):
        name, _, ending = file.name.lower().partition(".")
        meant = folder / f"{name}.yaml"
        is_misnamed = ending in ("yml", "yaml", "yaml.txt") and not (meant.exists() and file.samefile(meant))
        if name in LISTS and is_misnamed:
            remedy = f"Move its entries into {meant.name}." if meant.exists() else f"Name it {meant.name}."
            raise InputError(file, "a file of this name is not read.", remedy)
