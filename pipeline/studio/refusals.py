"""Errors and findings as the page shows them: text, and what a button could change."""

import re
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
_KINDS = {
    "too-big": "the limit is",
    "needs-blender": "needs Blender|Blender needs",
    "side-file": "side file|outside its folder|on the network",
    "format": r"not a glTF|is not glTF|only glTF 2|\.\w+ files cannot be read|no model that|not supported",
    "not-the-file": "is empty|LFS pointer|web page",
    "no-body": "no mesh|no body to",
    "damaged": "damaged|cut off",
}
"""The common refusals of a file, by their causes, so that the page can head them in the artist's language."""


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
    kinds = (f"refused-{kind}" for kind, words in _KINDS.items() if re.search(words, error.cause))
    return note_of(Finding(next(kinds, code) if code == "refused" else code, text, advice=error.remedy))


def _as_words(key: str, value: Value | None) -> str:
    shown = (
        f"{value:g}" if isinstance(value, float) else ", ".join(value) if isinstance(value, list) else value
    )
    return f"{key} {shown or ''}".strip()
