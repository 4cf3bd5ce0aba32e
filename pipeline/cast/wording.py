"""Findings in the words of the command line, or of character.toml."""

import re
import shlex
from pathlib import Path

from pipeline.project.reading import read_text
from pipeline.project.recipe import RECIPE, Recipe
from pipeline.support.errors import InputError
from pipeline.support.findings import ChoiceError, Value, as_line

_WITHOUT_FLAG = ("hand",)


def flag_for(key: str | None) -> str | None:
    return None if key is None or key in _WITHOUT_FLAG else f"--{key}"


def as_flag(key: str, value: Value | None) -> str:
    if (flag := flag_for(key)) is None:
        return f"{as_line(key, value)} in {RECIPE}"
    values = [] if value is None else value if isinstance(value, list) else [value]
    return (
        " ".join(
            f"{flag} {each:g}" if isinstance(each, float) else f"{flag} {_as_argument(each)}"
            for each in values
        )
        or flag
    )


def _as_argument(text: str) -> str:
    return shlex.quote(text) if re.search(r"[\s|&;()'\"<>]|^#", text) else text


def with_flags(error: Exception) -> str:
    return error.with_remedy(error.finding.remedy(as_flag)) if isinstance(error, ChoiceError) else str(error)


def blaming_recipe(error: ChoiceError, path: Path, recipe: Recipe) -> InputError | None:
    """The error as a mistake on a line of character.toml, if the file states the key that it concerns."""
    key = error.finding.key or ""
    if (stated := getattr(recipe, key, None)) is None:
        return None
    lines = read_text(path).split("\n")
    numbers = [number for number, line in enumerate(lines, 1) if re.match(rf"\s*{key}\s*=", line)]
    place = f"{path}, line {numbers[-1]}" if numbers else path
    cause = f"{as_line(key, stated)} does not suit {error.subject}: {error.cause}"
    return InputError(place, cause, error.finding.remedy(as_line))
