"""What the pipeline has to say about a character, as data. Each interface words it in its own way."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from pipeline.support.errors import InputError

SETTING = "{setting}"
"""In a finding's advice, stands for its key with the value that it suggests."""

Value = float | str | list[str]
Wording = Callable[[str, Value | None], str]
"""Writes a key of character.toml, with a value if there is one."""


def as_line(key: str, value: Value | None) -> str:
    if value is None:
        return f"`{key}`"
    return f"`{key} = {f'{value:g}' if isinstance(value, float) else json.dumps(value, ensure_ascii=False)}`"


@dataclass(frozen=True)
class Finding:
    code: str
    text: str
    """Whole sentences, which name no flag."""
    key: str | None = None
    """The key of character.toml that it concerns."""
    value: Value | None = None
    """For that key: what a warning suggests, or what a decision chose."""
    advice: str = ""

    def remedy(self, wording: Wording) -> str:
        if self.key is None:
            return self.advice
        return (self.advice or f"Change it with {SETTING}.").replace(SETTING, wording(self.key, self.value))

    def worded(self, wording: Wording) -> str:
        return f"{self.text} {self.remedy(wording)}".rstrip()


class ChoiceError(InputError):
    """A refusal that another value of one key would avoid."""

    def __init__(self, subject: object, finding: Finding) -> None:
        super().__init__(subject, finding.text, finding.remedy(as_line))
        self.finding = finding


class Notes:
    """Gathers findings on the way, in the order of the phases."""

    def __init__(self) -> None:
        self._entries: list[tuple[Literal["warning", "decision"], Finding] | Notes] = []
        self._by_clip: dict[int, Finding] = {}

    def warn(
        self, code: str, text: str, key: str | None = None, value: Value | None = None, advice: str = ""
    ) -> None:
        self._entries.append(("warning", Finding(code, text, key, value, advice)))

    def decide(self, code: str, text: str, key: str | None = None, value: Value | None = None) -> None:
        self._entries.append(("decision", Finding(code, text, key, value)))

    def warn_if_played(self, clip: int, code: str, text: str) -> None:
        self._by_clip[clip] = Finding(code, text)

    def played(self, clip: int) -> None:
        if clip in self._by_clip:
            self._entries.append(("warning", self._by_clip[clip]))

    def section(self, notes: "Notes | None" = None) -> "Notes":
        """Other notes, whose findings stand here whenever they come, as from a phase on another thread."""
        self._entries.append(section := notes or Notes())
        return section

    def chosen(self, key: str) -> Value | None:
        return next((each.value for each in self.decisions if each.key == key), None)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple({finding.text: finding for finding in self._of_kind("warning")}.values())

    @property
    def decisions(self) -> tuple[Finding, ...]:
        return tuple(self._of_kind("decision"))

    def _of_kind(self, kind: str) -> Iterator[Finding]:
        for entry in self._entries:
            if isinstance(entry, Notes):
                yield from entry._of_kind(kind)
            elif entry[0] == kind:
                yield entry[1]
