"""Reading the TOML files that people edit, with errors that name the file and the line or key."""

import codecs
import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS

FORMAT = 1

Toml = dict[str, Any]
_Model = TypeVar("_Model", bound=BaseModel)


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True)


def read_text(path: Path) -> str:
    """Takes UTF-8, with or without a BOM, and the UTF-16 that Windows tools write."""
    try:
        raw = path.read_bytes()
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return raw.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise InputError(path, f"it cannot be read ({error.strerror}).", "Restore the file.") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(path, f"line {line} is not UTF-8.", "Save the file as UTF-8.") from None


def read_toml(path: Path) -> Toml:
    """Refuses a `format` that this release does not know."""
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, f"it is not valid TOML: {error}.", _syntax_remedy(text, str(error))) from None
    stated = data.get("format", FORMAT)
    if type(stated) is not int or stated < 1:
        raise InputError(path, f"format cannot be {stated!r}.", f"Write format = {FORMAT}.")
    if stated > FORMAT:
        raise InputError(path, f"format {stated} is newer than this release reads.", "Upgrade monster-block.")
    return data


def read_settings(model: type[_Model], path: Path, packaged: str) -> _Model:
    """A project's file in source_assets/, laid over the packaged one."""
    own = read_toml(path) if path.exists() else {}
    return validated(model, _overlay(read_toml(DEFAULTS / "source_assets" / packaged), own), path)


def validated(model: type[_Model], data: Mapping[str, Any], path: Path | str) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the more useful to name.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise _explain(model, first, path) from None


def read_flat(path: Path) -> dict[str, object]:
    """Every value but `format`, by its dotted key."""
    return _flatten({key: value for key, value in read_toml(path).items() if key != "format"})


def unknown_key(path: Path | str, key: str, known: Iterable[str]) -> InputError:
    close = get_close_matches(key, list(known), n=1)
    remedy = f"Did you mean {close[0]}?" if close else "Remove it, or check the table that it stands under."
    return InputError(path, f"{key} is not a known key.", remedy)


def _syntax_remedy(text: str, error: str) -> str:
    number = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().rpartition("\n")[2]
    if comma := re.match(r"\s*([\w.-]+)\s*=\s*([-+]?\d+)[,，](\d+)", line):
        key, whole, rest = comma.groups()
        or_thousands = f", or {whole}{rest} with no separator" if len(rest) == 3 else ""
        return f"Write a decimal point, as in {key} = {whole}.{rest}{or_thousands}."
    if re.search(r"overwrite|twice", error):
        return "That key or table is stated twice. Keep one of them."
    if re.match(r"[^\"'#]*[＝：，［］\u3000\u00a0]", line):
        return "Type that line's punctuation and spaces again, with an English keyboard."
    if line.startswith("```"):
        return "Delete the lines that start with ```."
    if re.search(r"=\s*[-+]?[\d.]", line):
        return "Write a plain number, such as 0.5, with no unit after it."
    if re.search(r"=\s*(True|TRUE|False|FALSE)\b", line):
        return "Write true or false in lower case."
    if "\\" in line:
        return "Write / in a path, and double any other backslash."
    return 'Mend that line. Text goes in straight quotes, as in name = "Munch".'


def _flatten(table: Toml, prefix: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def _overlay(base: Toml, own: Toml) -> Toml:
    both = [key for key in own if isinstance(own[key], dict) and isinstance(base.get(key), dict)]
    return base | own | {key: _overlay(base[key], own[key]) for key in both}


def _explain(model: type[BaseModel], problem: ErrorDetails, path: Path | str) -> InputError:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return unknown_key(path, key, _keys(model))
    if problem["type"] == "missing":
        return InputError(path, f"{key} is missing.", "Add that key.")
    if problem["type"] == "value_error":
        # The value is left out, since a validator may have refused it for being a secret.
        cause = problem["msg"].removeprefix("Value error, ").rstrip(".")
        return InputError(path, f"{key}: {cause}." if key else f"{cause}.", "Correct the value.")
    wanted = "Input should be a table" if problem["type"] == "model_type" else problem["msg"]
    return InputError(path, f"{key} cannot be {problem['input']!r}.", f"{wanted.replace('Input', 'It', 1)}.")


def _keys(model: type[BaseModel]) -> Iterable[str]:
    for name, field in model.model_fields.items():
        key = field.alias or name
        yield key
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                yield from (f"{key}.{inner}" for inner in _keys(kind))
