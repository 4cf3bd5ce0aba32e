"""locales/bestia/LANGUAGE/*.toml, checked and joined. A project's files are laid over the packaged ones."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter

from pipeline.games.bestia.fonts import require_glyphs
from pipeline.project import Project
from pipeline.project.locales import Strings
from pipeline.project.reading import read_flat, unknown_key
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS

LANGUAGES = ("en", "fr")
PACKAGED = DEFAULTS / "locales" / "bestia"

_FORM = re.compile(r"(\.[mf])?(\.one|\.other)?$")
_COUNTERPARTS = {"m": "f", "f": "m", "one": "other", "other": "one"}
_FRENCH_SPACE = re.compile(r" (?=[:;!?»%])|(?<=«) ")

_Stated = dict[str, tuple[str, Path]]
"""Each text and its file, by dotted key."""


def read_strings(project: Project) -> dict[str, Strings]:
    """By language, then by dotted key. A key may end with a gender, a plural form, or both."""
    packaged = {language: _read_folder(PACKAGED / language) for language in LANGUAGES}
    reference = _placeholders_by_message(packaged[LANGUAGES[0]])
    strings = {}
    for language in LANGUAGES:
        own = _read_folder(project.locales_dir / "bestia" / language)
        replaced = set(map(_message, own)) - {_message(key) for key in own if key in packaged[language]}
        stated = {key: each for key, each in packaged[language].items() if _message(key) not in replaced}
        stated |= own
        _require_whole(PACKAGED / language, stated, reference)
        strings[language] = {key: _typeset(text, language) for key, (text, _) in stated.items()}
    return strings


def _read_folder(folder: Path) -> _Stated:
    stated: _Stated = {}
    for path in sorted(folder.glob("[!.]*.toml")):
        for key, text in read_flat(path).items():
            if not isinstance(text, str) or not text.strip():
                raise InputError(path, f"{key} cannot be {text!r}.", "Write some text, in quotes.")
            if key in stated:
                raise InputError(path, f"{key} is also in {stated[key][1].name}.", "Keep one of them.")
            require_glyphs(text, f"{path}, {key}")
            stated[key] = text, path
    return stated


def _require_whole(folder: Path, stated: _Stated, reference: Mapping[str, set[str]]) -> None:
    found = _placeholders_by_message(stated)
    for key, (_, path) in stated.items():
        message = _message(key)
        if message not in reference:
            raise unknown_key(path, key, reference)
        if found[message] != reference[message]:
            wanted = _listed(reference[message])
            raise InputError(path, f"{key} has {_listed(found[message])}.", f"It takes {wanted}.")
        for counterpart in _counterparts(key):
            if counterpart not in stated:
                raise InputError(path, f"{key} stands without {counterpart}.", "Add that form.")
    if missing := sorted(reference.keys() - found.keys()):
        more = f" (and {len(missing) - 1} more)" if missing[1:] else ""
        raise InputError(folder, f"{missing[0]}{more} has no translation.", "Translate it.")


def _message(key: str) -> str:
    return _FORM.sub("", key, count=1)


def _counterparts(key: str) -> Iterator[str]:
    message = _message(key)
    forms = key.removeprefix(message).split(".")[1:]
    for changed in forms:
        yield ".".join([message, *(_COUNTERPARTS[form] if form == changed else form for form in forms)])


def _placeholders_by_message(stated: _Stated) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for key, (text, path) in stated.items():
        try:
            fields = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
        except ValueError:
            fields = [(None, None, None)]
        if not all(name and name.isidentifier() and not (spec or how) for name, spec, how in fields):
            raise InputError(path, f"{key} has a stray brace.", "Write a placeholder as {name}.")
        found.setdefault(_message(key), set()).update(str(field[0]) for field in fields)
    return found


def _listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names)) or "no placeholder"


def _typeset(text: str, language: str) -> str:
    return _FRENCH_SPACE.sub("\u00a0", text) if language == "fr" else text
