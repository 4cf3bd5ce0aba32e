"""A species' folder: the art that is stored there, and whatever a designer dropped beside it."""

from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.project.reading import FORMAT, Table, read_toml, validated
from pipeline.rig.plans import Plan
from pipeline.sources.find import MODEL_SUFFIXES
from pipeline.support.cache import digest
from pipeline.support.files import files_under
from pipeline.support.resources import DEFAULTS

SPECIES, PICTURES = Path("source_assets", "bestia", "species"), Path("source_assets", "bestia", "pictures")
MODEL, PICTURE, SILHOUETTE, RECORD = STORED = ("baked.glb", "picture.webp", "silhouette.webp", "art.toml")


class Record(Table):
    format: int
    plan: Plan
    supersedes: str = ""
    """The digest of the files that lay beside the art when it was stored. It stands until they change."""

    def as_toml(self) -> str:
        superseded = f'supersedes = "{self.supersedes}"\n' if self.supersedes else ""
        return f'format = {FORMAT}\nplan = "{self.plan}"\n{superseded}'


@dataclass(frozen=True)
class SpeciesFolder:
    path: Path

    def record(self) -> Record | None:
        file = self.path / RECORD
        return validated(Record, read_toml(file), file) if file.is_file() else None

    def dropped_files(self) -> list[Path]:
        """All that the pipeline did not write, but for notes. A model with no record may be anybody's."""
        stored = STORED if (self.path / RECORD).is_file() else (PICTURE, SILHOUETTE)
        names = (file.relative_to(self.path) for file in files_under(self.path))
        return [
            self.path / name
            for name in names
            if name.as_posix() not in stored
            and not _is_note(name)
            and not any(part.startswith(".") for part in name.parts)
        ]

    def dropped_digest(self) -> str:
        """Empty unless a model is among the dropped files."""
        files = self.dropped_files()
        has_model = any(file.suffix.lower() in (*MODEL_SUFFIXES, ".zip") for file in files)
        return digest(files)[:16] if has_model else ""

    def has_new_model(self) -> bool:
        dropped, record = self.dropped_digest(), self.record()
        return bool(dropped) and not (
            record and record.supersedes == dropped and (self.path / MODEL).is_file()
        )


def _is_note(file: Path) -> bool:
    return file.suffix.lower() in ("", ".txt", ".md", ".pdf", ".url", ".db", ".ini")


def layers(project: Project, folder: Path) -> list[Path]:
    """The packaged folder, then the project's, which is laid over it."""
    return list(dict.fromkeys([DEFAULTS / folder, project.root / folder]))
