"""The work in hand: each character that is open, with its uploads and its history of choices."""

import re
import secrets
import shutil
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError, model_validator

from pipeline.cast.collect import own_hashes
from pipeline.cast.options import IngestOptions, find_on_roster
from pipeline.project import Project
from pipeline.project.reading import Table
from pipeline.studio.choices import Choices, as_options, choices_in
from pipeline.studio.uploads import uploaded_paths
from pipeline.support.errors import InputError
from pipeline.support.files import write_atomically

FORMAT = 1
_RECORD = "work.json"
_ID = re.compile(r"[0-9a-f]{12}")
_UNTOUCHED_SECONDS = 7 * 24 * 3600
"""After which a work that holds no change is cleared away."""
_writing = threading.Lock()


class History(Table):
    """The first step is what the character was when it was opened."""

    title: Annotated[str, Field(max_length=200)] = ""
    steps: Annotated[list[Choices], Field(min_length=1)]
    position: Annotated[int, Field(ge=0)] = 0

    @model_validator(mode="after")
    def _is_on_a_step(self) -> Self:
        if self.position >= len(self.steps):
            raise ValueError("position is past the last step")
        return self


class Record(Table):
    format: int = FORMAT
    character: str | None = None
    """Its id, if it is on the roster."""
    seen: dict[str, str] | None = None
    history: History


class WorkGoneError(InputError):
    def __init__(self) -> None:
        super().__init__("This work", "it was saved or discarded.", "Open the character from the roster.")


@dataclass(frozen=True)
class Work:
    folder: Path
    record: Record

    @property
    def has_changes(self) -> bool:
        history = self.record.history
        return self.record.character is None or history.steps[history.position] != history.steps[0]

    def options(self, choices: Choices, *, quick: bool = True) -> IngestOptions:
        uploads = [uploaded_paths(self.folder, number) for number in choices.uploads]
        if not uploads and self.record.character is None:
            raise InputError("This work", "it has no files.", "Drop the character's files again.")
        return replace(as_options(choices, uploads, self.record.character, self.record.seen), quick=quick)

    def with_history(self, history: History) -> "Work":
        return _written(self.folder, self.record.model_copy(update={"history": history}))

    def discard(self) -> None:
        with _writing:
            shutil.rmtree(self.folder, ignore_errors=True)


def begin_work(project: Project, character: str | None) -> Work:
    record = (
        Record(history=History(steps=[Choices()])) if character is None else _as_it_is(project, character)
    )
    folder = _home(project) / secrets.token_hex(6)
    folder.mkdir(parents=True)
    return _written(folder, record)


def open_work(project: Project, work_id: str) -> Work:
    path = _home(project) / work_id / _RECORD
    if not _ID.fullmatch(work_id) or not path.is_file():
        raise WorkGoneError
    content = path.read_bytes()
    try:
        stated = TypeAdapter(dict[str, object]).validate_json(content).get("format")
        if isinstance(stated, int) and stated > FORMAT:
            raise InputError(
                path, f"format {stated} is newer than this release reads.", "Upgrade monster-block."
            )
        return Work(path.parent, Record.model_validate_json(content))
    except ValidationError:
        raise InputError(path, "it is damaged.", "Drop the character's files again.") from None


def works_in_hand(project: Project) -> list[Work]:
    """Those with something to lose, the latest first."""
    found = []
    for path in _home(project).glob(f"*/{_RECORD}"):
        with suppress(InputError, FileNotFoundError):
            work, written = open_work(project, path.parent.name), path.stat().st_mtime
            if work.has_changes:
                found.append((written, work))
            elif time.time() - written > _UNTOUCHED_SECONDS:
                work.discard()
    return [work for _, work in sorted(found, key=lambda each: -each[0])]


def caught_up(project: Project, work: Work) -> Work:
    """The same changes, made to the character as it now is on disk."""
    if work.record.character is None:
        return work
    history, record = work.record.history, _as_it_is(project, work.record.character)
    then, mine, now = (
        step.model_dump()
        for step in (history.steps[0], history.steps[history.position], record.history.steps[0])
    )
    merged = _merged(then, mine, now)
    merged["joints"] = _merged(*(step["joints"] or {} for step in (then, mine, now))) or None
    steps = [Choices(**now)] if merged == now else [Choices(**now), Choices(**merged)]
    history = History(title=history.title, steps=steps, position=len(steps) - 1)
    return _written(work.folder, record.model_copy(update={"history": history}))


def _merged(then: dict[str, Any], mine: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    changed = {key: value for key, value in mine.items() if value != then.get(key)}
    return {key: value for key, value in now.items() if key in mine or key not in then} | changed


def _as_it_is(project: Project, name: str) -> Record:
    home = project.characters_dir / find_on_roster(project, name)
    # Hashed first: an edit between the two then counts as a change.
    seen, choices = own_hashes(home), choices_in(home)
    history = History(title=choices.name or "", steps=[choices])
    return Record(character=home.name, seen=seen, history=history)


def _written(folder: Path, record: Record) -> Work:
    with _writing:
        if not folder.is_dir():
            raise WorkGoneError
        write_atomically(folder / _RECORD, record.model_dump_json())
    return Work(folder, record)


def _home(project: Project) -> Path:
    return project.cache_dir / "studio"
