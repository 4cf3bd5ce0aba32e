"""Reading lesson files with the page's own reader, run in Node."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.project.reading import read_flat
from pipeline.support.errors import InputError
from pipeline.support.node import bundle, run
from pipeline.support.resources import DEFAULTS

# Past the reader's own limit, so that it refuses a huge file without being sent all of it.
_MOST_BYTES = 6 * 2**20
_MOST_NAMED = 20


@dataclass(frozen=True)
class Reading:
    title: str
    sentences: list[dict[str, Any]]
    problems: list[str]
    """One for each row that cannot be used."""
    notes: list[str]


def read_lessons(files: Sequence[Path]) -> list[Reading]:
    """Refuses a file that cannot be played."""
    stdin = json.dumps([base64.b64encode(_start_of(file)).decode() for file in files]).encode()
    results = json.loads(run(bundle("src/wizard-battle/lessons/headless.ts"), stdin=stdin))
    strings = read_flat(DEFAULTS / "locales" / "wizard-battle" / "en.toml")
    return [_reading(file, result, strings) for file, result in zip(files, results, strict=True)]


def _start_of(file: Path) -> bytes:
    if not file.is_file():
        cause = "it is a folder." if file.is_dir() else "there is no such file."
        raise InputError(file, cause, "Name a CSV, TSV, XLSX, JSON or text file.")
    with file.open("rb") as opened:
        return opened.read(_MOST_BYTES)


def _reading(file: Path, result: Mapping[str, Any], strings: Mapping[str, object]) -> Reading:
    def worded(fault: Mapping[str, Any]) -> str:
        cause = str(strings[f"lessons.fault.{fault['code']}"]).format_map(fault.get("values", {}))
        row = fault.get("row")
        return cause if row is None else str(strings["lessons.row_fault"]).format(row=row, cause=cause)

    problems = [worded(problem) for problem in result["problems"]]
    if "refusal" in result:
        # Each refusal is worded as its cause, then its remedy.
        cause, _, remedy = worded(result["refusal"]).rpartition(". ")
        more = [f"And {len(problems) - _MOST_NAMED} more rows."] if problems[_MOST_NAMED:] else []
        raise InputError(file, "\n".join([f"{cause}.", *problems[:_MOST_NAMED], *more]), remedy)
    notes = [worded(result["note"])] if "note" in result else []
    return Reading(result["title"], result["sentences"], problems, notes)
