"""What a process that bakes one character many times keeps in memory between the bakes."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from pipeline.support.cache import digest
from pipeline.support.findings import Notes

_Result = TypeVar("_Result")


class Recent:
    """The last result of each phase, with its findings."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, Any, Notes]] = {}

    def result(
        self, phase: str, key_parts: Sequence[object], make: Callable[[Notes], _Result], notes: Notes
    ) -> _Result:
        key = digest(key_parts)
        if phase not in self._kept or self._kept[phase][0] != key:
            # Dropped first, so that two heavy models are never held at once.
            self._kept.pop(phase, None)
            self._kept[phase] = key, make(found := Notes()), found
        _, result, found = self._kept[phase]
        notes.section(found)
        return cast(_Result, result)
