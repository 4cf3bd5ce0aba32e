"""The record of what Tripo has been asked for one character, kept beside the files that were paid for."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import write_atomically
from pipeline.tripo.subject import Picture, Subject

FORMAT = 1
RECORD = "job.json"


class Entry(BaseModel):
    """One step. "sent" is written before its request leaves, so that a lost answer leaves a trace."""

    state: Literal["sent", "running", "done"]
    request: dict[str, Any]
    sent_at: str
    task: str | None = None
    credits: float | None = None
    files: list[str] = Field(default_factory=list)
    rig_type: str | None = None
    riggable: bool | None = None


class Record(BaseModel):
    format: int = FORMAT
    prompt: str | None = None
    picture: str | None = None
    picture_sha256: str | None = None
    steps: dict[str, Entry] = Field(default_factory=dict)


@dataclass(frozen=True)
class Job:
    folder: Path
    record: Record
    picture: Picture | None = None
    replaces_another: bool = False

    def begin(self) -> None:
        """The first write, once the artist has agreed to spend."""
        if self.replaces_another:
            aside = (self.folder.with_name(f"{self.folder.name}.{number}") for number in count(1))
            self.folder.rename(next(path for path in aside if not path.exists()))
        if self.picture:
            write_atomically(self.folder / self.picture.file_name, self.picture.data)
        self.save()

    def save(self) -> None:
        text = self.record.model_dump_json(indent=2, exclude_none=True)
        write_atomically(self.folder / RECORD, f"{text}\n")

    def note(self, step: str, entry: Entry) -> None:
        self.record.steps[step] = entry
        self.save()

    def forget(self, step: str) -> None:
        self.record.steps.pop(step, None)
        self.save()

    def files(self, step: str) -> list[Path]:
        """What a finished step delivered; nothing if any of it has gone."""
        entry = self.record.steps.get(step)
        paths = [self.folder / name for name in entry.files] if entry else []
        return paths if all(path.is_file() for path in paths) else []

    @property
    def credits(self) -> float:
        return sum(entry.credits or 0 for entry in self.record.steps.values())


def job_folder(project: Project, character_id: str) -> Path:
    return project.assets_dir / "tripo" / character_id


@contextmanager
def open_job(project: Project, character_id: str, subject: Subject | None, restart: bool) -> Iterator[Job]:
    """The job to resume, or a new one. Two runs at once would each pay, so the second is refused."""
    locks = project.cache_dir / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    lock = FileLock(locks / f"generate-{character_id}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        cause = "another generate command is making this character now."
        raise InputError(character_id, cause, "Wait for it to finish, or choose another --id.") from None
    try:
        yield _find_job(job_folder(project, character_id), subject, restart)
    finally:
        lock.release()


def _find_job(folder: Path, subject: Subject | None, restart: bool) -> Job:
    if subject and restart:
        return _new_job(folder, subject, replaces_another=folder.exists())
    record = _read_record(folder / RECORD)
    if subject is None:
        if record is None or not record.steps:
            cause = "nothing has been generated under this id, so there is nothing to resume."
            raise InputError(folder.name, cause, "Give a prompt, or --image FILE.")
        return Job(folder, record)
    if record is None or not record.steps:
        # Files that have lost their record may have been paid for, so they are set aside, not overwritten.
        return _new_job(folder, subject, replaces_another=any(folder.glob("*.glb")))
    if (record.prompt, record.picture_sha256) != (subject.prompt, subject.picture_sha256):
        origin = f'the prompt "{record.prompt}"' if record.prompt else "another picture"
        remedy = (
            f"Resume that with `monster-block generate --id {folder.name}`, choose another --id, "
            "or add --restart to set it aside and pay for a new model."
        )
        raise InputError(folder, f"this id was begun from {origin}.", remedy)
    return Job(folder, record, subject.picture)


def _new_job(folder: Path, subject: Subject, replaces_another: bool) -> Job:
    picture = subject.picture.file_name if subject.picture else None
    record = Record(prompt=subject.prompt, picture=picture, picture_sha256=subject.picture_sha256)
    return Job(folder, record, subject.picture, replaces_another)


def _read_record(path: Path) -> Record | None:
    if not path.exists():
        return None
    try:
        data = json.loads(path.read_bytes())
        if data["format"] != FORMAT:
            cause = f"it has format {data['format']}, and this version reads format {FORMAT}."
            raise InputError(path, cause, "Upgrade monster-block.")
        return Record.model_validate(data)
    except (ValueError, TypeError, KeyError, ValidationError):
        remedy = "Restore it, or give the prompt with --restart to set it aside and pay for a new model."
        raise InputError(path, "it is damaged, so what was paid for is unknown.", remedy) from None
