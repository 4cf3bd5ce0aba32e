"""One list of reference data, from its YAML files."""

import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from bestia.rules.entries import Entry
from bestia.rules.reference import LISTS
from pipeline.project.reading import read_text, unknown_key
from pipeline.support.errors import InputError

FORMAT = 1
Fields = dict[str, Any]


def read_list(name: str, files: list[Path]) -> list[Entry]:
    """A later file adds entries, or changes the keys that it states of an earlier one."""
    merged: dict[str, Fields] = {}
    entries: dict[str, Entry] = {}
    for file in files:
        for key, fields in _by_id(name, file).items():
            merged[key] = _overlay(merged.get(key, {}), fields)
            entries[key] = _validated(LISTS[name], merged[key], file)
    return list(entries.values())


def _by_id(name: str, file: Path) -> dict[str, Fields]:
    found: dict[str, Fields] = {}
    for rank, fields in enumerate(_listed(name, file), 1):
        if not isinstance(fields, dict) or not isinstance(key := fields.get("id"), str):
            raise InputError(file, f"entry {rank} has no id.", "Begin each entry with `- id: NAME`.")
        if key in found:
            raise InputError(file, f"two entries have the id {key}.", "Give each its own.")
        found[key] = fields
    return found


def _listed(name: str, file: Path) -> list[Any]:
    document, shape = _parse(file), f"Begin the file with `format: {FORMAT}`, then `{name}:` and the entries."
    if not isinstance(document, dict):
        raise InputError(file, f"it has no `{name}:`.", shape)
    stated = str(document.get("format", FORMAT))
    if stated.isdecimal() and int(stated) > FORMAT:
        raise InputError(file, f"format {stated} is newer than this release reads.", "Upgrade monster-block.")
    if stated != str(FORMAT):
        raise InputError(file, f"format cannot be {stated!r}.", shape)
    for key in document.keys() - {"format", name}:
        raise unknown_key(file, str(key), ["format", name])
    listed = document.get(name)
    if listed != "" and not isinstance(listed, list):
        raise InputError(file, f"it has no list under `{name}:`.", shape)
    return listed or []


def _parse(file: Path) -> object:
    """Every value is read as text, so `no`, `null` and `1984` are names like any other."""
    text = read_text(file)
    try:
        return YAML(typ="base", pure=True).load(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}" if mark else "it"
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        if "\\t" in problem or "\u00a0" in text:
            remedy = "Indent and separate with plain spaces, not tabs or no-break spaces."
        elif text.lstrip().startswith("```"):
            remedy = "Delete the lines that start with ```."
        elif "duplicate key" in problem:
            remedy = "Keep one of the two, or begin the new entry with `- id:`."
        else:
            remedy = 'Indent it like the entries above, and put text with a colon in "quotes".'
        raise InputError(file, f"{where} is not valid YAML: {problem}.", remedy) from None
    except RecursionError:
        raise InputError(file, "it is nested too deeply.", "Write it like the packaged list.") from None


def _overlay(base: Fields, own: Fields) -> Fields:
    both = [key for key in own if isinstance(own[key], dict) and isinstance(base.get(key), dict)]
    return base | own | {key: base[key] | own[key] for key in both}


def _validated(kind: type[Entry], fields: Fields, file: Path) -> Entry:
    optional = {key for key, field in kind.model_fields.items() if not field.is_required()}
    stated = {
        key: value for key, value in fields.items() if key not in optional or value not in ("", "~", "null")
    }
    # Elsewhere 2.000 is two thousand, and it would pass for 2.
    for key, value in stated.items():
        if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}\.\d00", value):
            remedy = f"Write {value.replace('.', '')} or {float(value):g}."
            raise InputError(file, f"{fields['id']}: {key} {value} can be read in two ways.", remedy)
    try:
        return kind.model_validate(stated)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the more useful to name.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise _explain(kind, fields["id"], first, file) from None


def _explain(kind: type[Entry], entry: str, problem: ErrorDetails, file: Path) -> InputError:
    key = ".".join(str(part) for part in problem["loc"] if isinstance(part, str) and part != "[key]")
    if problem["type"] == "extra_forbidden":
        unknown = unknown_key(file, key, [*kind.model_fields, "name.en", "name.fr"])
        has_comma = problem["input"] == "" and len(problem["loc"]) > 1
        remedy = 'Put text with a comma in "quotes".' if has_comma else unknown.remedy
        return InputError(file, f"{entry}: {unknown.cause}", remedy)
    if problem["type"] == "missing":
        return InputError(file, f"{entry}: {key} is missing.", "Add that key.")
    remedies = {
        "int_parsing": "Write a whole number, with no unit, space or comma.",
        "float_parsing": "Write a plain number, such as 2.5, with no unit, space or comma.",
        "model_type": f"Write both languages, as in {key}: {{ en: Wolf, fr: Loup }}.",
        "tuple_type": f"Write a list, as in {key}: [forest, tundra].",
        "string_pattern_mismatch": "Use lower-case letters without accents, digits and hyphens.",
    }
    remedy = remedies.get(problem["type"], f"{problem['msg'].replace('Input', 'It', 1)}.")
    return InputError(file, f"{entry}: {key} cannot be {problem['input']!r}.", remedy)
