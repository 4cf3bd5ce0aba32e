"""locales/*.toml. The packaged English file is the list of keys and of their placeholders."""

import re
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError
from pipeline.project.reading import read_flat, unknown_key
from pipeline.resources import DEFAULTS

_PACKAGED = DEFAULTS / "locales"
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")

Strings = dict[str, str]


@dataclass(frozen=True)
class Locales:
    strings: dict[str, Strings]
    """By language, English first, then by dotted key."""
    warnings: tuple[str, ...]


def placeholders(text: str) -> list[str]:
    return sorted(set(re.findall(r"\{([^{}]*)\}", text)))


def read_locales(folder: Path) -> Locales:
    reference = {key: str(text) for key, text in read_flat(_PACKAGED / "en.toml").items()}
    own = _read_folder(folder, reference)
    packaged = _read_folder(_PACKAGED, reference)
    english = reference | own.get("en", {})
    strings, warnings = {"en": english}, []
    for language in sorted((packaged | own).keys() - {"en"}):
        path = folder / f"{language}.toml"
        translated = packaged.get(language, {}) | own.get(language, {})
        missing = [key for key in reference if key not in translated]
        # A key that the project's own English lacks came with a later release, and must not break it.
        owed = [key for key in missing if key in own.get("en", reference)]
        if owed:
            more = f" (and {len(owed) - 1} more)" if owed[1:] else ""
            raise InputError(path, f"{owed[0]}{more} has no translation.", f"Translate {english[owed[0]]!r}.")
        if missing:
            warnings.append(f"{path.name} shows English for {', '.join(missing)}. Add the translations.")
        strings[language] = english | translated
    return Locales(strings, tuple(warnings))


def _read_folder(folder: Path, reference: Strings) -> dict[str, Strings]:
    files = [path for path in sorted(folder.glob("*.toml")) if not path.name.startswith(".")]
    for path in files:
        if not _LANGUAGE_TAG.fullmatch(path.stem):
            raise InputError(path, "its name is not a language tag.", "Name it like fr.toml or pt-BR.toml.")
    return {
        path.stem: {key: _checked(path, key, text, reference) for key, text in read_flat(path).items()}
        for path in files
    }


def _checked(path: Path, key: str, text: object, reference: Strings) -> str:
    if key not in reference:
        raise unknown_key(path, key, reference)
    if not isinstance(text, str) or not text.strip():
        raise InputError(path, f"{key} cannot be {text!r}.", "Write some text, in quotes.")
    found, wanted = placeholders(text), placeholders(reference[key])
    if found != wanted:
        raise InputError(path, f"{key} has {_listed(found)}.", f"It takes {_listed(wanted)}.")
    return text


def _listed(names: list[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in names) or "no placeholder"
