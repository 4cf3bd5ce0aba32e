"""The errors that a user can act on."""

from collections.abc import Iterator
from contextlib import contextmanager

_NOTHING_CHANGED = "Nothing was changed."


class MonsterBlockError(Exception):
    """Names what is wrong, why, and what to do about it."""

    def __init__(self, subject: object, cause: str, remedy: str) -> None:
        super().__init__(subject, cause, remedy)
        self.subject = str(subject)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return self.with_remedy(self.remedy)

    def with_remedy(self, remedy: str) -> str:
        """The message. What was noted on the way up follows the remedy, on its line or on the next."""
        notes = (note if note.startswith("\n") else f" {note}" for note in getattr(self, "__notes__", ()))
        return f"{self.subject}: {self.cause}\n{remedy}{''.join(notes)}"


class InputError(MonsterBlockError):
    """A file, setting or argument was refused."""


class ToolError(MonsterBlockError):
    """Node, Blender or the browser is missing, or failed."""


class ServiceError(MonsterBlockError):
    """A remote service refused or failed."""


@contextmanager
def changing_nothing() -> Iterator[None]:
    """Around work that is done whole or not at all: its errors say so."""
    try:
        yield
    except MonsterBlockError as error:
        if _NOTHING_CHANGED not in str(error):
            error.add_note(_NOTHING_CHANGED)
        raise
