"""Errors and findings as the page shows them: text, and what a button could change."""

from typing import TypedDict

from pipeline.cast.attempt import ChangedMeanwhileError
from pipeline.studio.uploads import as_dropped
from pipeline.studio.works import WorkGoneError
from pipeline.support.errors import MonsterBlockError
from pipeline.support.findings import ChoiceError, Finding, Value

POINT_OF_NO_RETURN = "Saving"
"""The phase from which a job changes the project, and can no longer be cancelled."""
CANCELLED = {"cancelled": True}
_CODES: dict[type[Exception], str] = {ChangedMeanwhileError: "changed-meanwhile", WorkGoneError: "work-gone"}


class Note(TypedDict):
    code: str
    text: str
    advice: str
    key: str | None
    value: Value | None


CRASHED = Note(
    code="crashed",
    text="The work on it stopped unexpectedly. The terminal may say why.",
    advice="Try again. If memory ran out, close other programs, or bring a lighter model.",
    key=None,
    value=None,
)


def note_of(finding: Finding) -> Note:
    advice = finding.remedy(_as_words) if finding.advice else ""
    return Note(code=finding.code, text=finding.text, advice=advice, key=finding.key, value=finding.value)


def refusal_of(error: MonsterBlockError | OSError) -> Note:
    code = _CODES.get(type(error), "refused")
    if isinstance(error, OSError):
        text = f"{as_dropped(str(error.filename or 'The disk'))}: {error.strerror or error}."
        return note_of(Finding(code, text, advice="Check the disk's free space and the file's permissions."))
    text = f"{as_dropped(error.subject)}: {error.cause}"
    if isinstance(error, ChoiceError):
        return {**note_of(error.finding), "text": text}
    return note_of(Finding(code, text, advice=error.remedy))


def _as_words(key: str, value: Value | None) -> str:
    shown = (
        f"{value:g}" if isinstance(value, float) else ", ".join(value) if isinstance(value, list) else value
    )
    return f"{key} {shown or ''}".strip()
