"""locales/*.toml. The packaged English file is the list of keys and of their placeholders."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.project.file_names import meant_name, visible
from pipeline.project.reading import read_flat, unknown_key
from pipeline.support.errors import InputError

_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_TAGLINE = ".tagline"

Strings = dict[str, str]


@dataclass(frozen=True)
class Locales:
    folder: Path
    strings: dict[str, Strings]
    """By language, then by dotted key. The page is written in the first language."""
    warnings: tuple[str, ...]
    dropped: tuple[str, ...] = ()
    """The languages that have strings, but that site.toml does not offer."""

    @property
    def first(self) -> Strings:
        return next(iter(self.strings.values()))


def placeholders(text: str) -> list[str]:
    return sorted(set(re.findall(r"\{([^{}]*)\}", text)))


def language_meant(key: str, languages: Collection[str]) -> str | None:
    """The one language that a loosely written tag stands for: zh, zh-CN and zh_hans all mean zh-Hans."""
    if key in languages:
        return key
    parts = key.casefold().replace("_", "-").split("-")
    alike = [language for language in languages if language.casefold().split("-") == parts]
    if parts[0] == "zh" and {"hant", "tw", "hk", "mo"} & set(parts):
        alike = alike or [language for language in languages if language == "zh-Hant"]
    elif parts[0] == "zh":
        alike = alike or [language for language in languages if language == "zh-Hans"]
    else:
        alike = alike or [language for language in languages if language.split("-")[0] == parts[0]]
    return alike[0] if len(alike) == 1 else None


def read_locales(
    folder: Path,
    defaults: Path,
    near_misses: list[str],
    *,
    offered: Sequence[str] = (),
    literal: bool = False,
) -> Locales:
    reference = {key: str(text) for key, text in read_flat(defaults / "en.toml").items()}
    own = _read_folder(folder, reference)
    packaged = _read_folder(defaults, reference)
    # A key that the project's own English lacks came with a later release, and must not break it.
    known = {language: own.get("en", {}) for language in own}
    own |= _read_misnamed(folder, reference, near_misses, literal=literal)
    english = reference | own.get("en", {})
    present = ["en", *sorted((packaged | own).keys() - {"en"})]
    strings, warnings = {}, []
    for language in _chosen(offered, present):
        path = folder / f"{language}.toml"
        translated = packaged.get(language, {}) | own.get(language, {})
        _require_placeholders(path, own.get(language, {}), english)
        missing = [key for key in reference if key not in translated]
        owed = [key for key in missing if key in known.get(language, ())]
        if owed:
            more = f" (and {len(owed) - 1} more)" if owed[1:] else ""
            raise InputError(path, f"{owed[0]}{more} has no translation.", f"Translate {english[owed[0]]!r}.")
        if missing:
            some = ", ".join(missing[:8]) + (f" and {len(missing) - 8} more" if missing[8:] else "")
            warnings.append(f"{path.name} shows English for {some}. Add the translations.")
        strings[language] = english | translated
    return Locales(folder, strings, tuple(warnings), tuple(each for each in present if each not in strings))


def _chosen(offered: Sequence[str], present: Sequence[str]) -> Sequence[str]:
    chosen = []
    for tag in offered:
        if not (language := language_meant(tag, present)):
            cause = f"languages.offered lists {tag!r}, which has no file in locales/."
            raise InputError("site.toml", cause, f"Choose among {', '.join(present)}, or add {tag}.toml.")
        chosen.append(language)
    return list(dict.fromkeys(chosen)) or present


def _require_placeholders(path: Path, translated: Strings, english: Strings) -> None:
    """A tagline may do without its placeholders only if the project's English one does."""
    for key in (key for key in translated if key.endswith(_TAGLINE)):
        found, wanted = placeholders(translated[key]), placeholders(english[key])
        if not set(wanted) <= set(found):
            remedy = f"It takes {_listed(wanted)}, unless you also leave that out in en.toml."
            raise InputError(path, f"{key} has {_listed(found)}.", remedy)


def _read_folder(folder: Path, reference: Strings) -> dict[str, Strings]:
    files = [path for path in sorted(folder.glob("*.toml")) if not path.name.startswith(".")]
    for path in files:
        if not _LANGUAGE_TAG.fullmatch(path.stem):
            raise InputError(path, "its name is not a language tag.", "Name it like fr.toml or pt-BR.toml.")
    return {path.stem: _read_file(path, reference) for path in files}


def _read_misnamed(
    folder: Path, reference: Strings, near_misses: list[str], *, literal: bool
) -> dict[str, Strings]:
    """Files such as en.TOML and fr.toml.txt. A mistake in one only warns."""
    found: dict[str, Strings] = {}
    for path in (path for path in visible(folder) if path.suffix != ".toml" and path.is_file()):
        language = path.name.partition(".")[0]
        if not _LANGUAGE_TAG.fullmatch(language) and not meant_name(path).endswith(".toml"):
            continue
        is_taken = language in found or (folder / f"{language}.toml").exists()
        is_clear = _LANGUAGE_TAG.fullmatch(language) and meant_name(path) == f"{language.casefold()}.toml"
        if literal or is_taken or not is_clear:
            near_misses.append(
                f"locales/{path.name} is not read. A language has one file, named like fr.toml."
            )
            continue
        try:
            found[language] = _read_file(path, reference)
        except InputError as error:
            near_misses.append(
                f"locales/{path.name} is not read, as its name is not {language}.toml and {error.cause}"
            )
        else:
            near_misses.append(f"locales/{path.name} was read as {language}.toml. Give it that name.")
    return found


def _read_file(path: Path, reference: Strings) -> Strings:
    return {key: _checked(path, key, text, reference) for key, text in read_flat(path).items()}


def _checked(path: Path, key: str, text: object, reference: Strings) -> str:
    if key not in reference:
        raise unknown_key(path, key, reference)
    if not isinstance(text, str) or not text.strip():
        raise InputError(path, f"{key} cannot be {text!r}.", "Write some text, in quotes.")
    found, wanted = placeholders(text), placeholders(reference[key])
    if found != wanted and not (key.endswith(_TAGLINE) and set(found) < set(wanted)):
        raise InputError(path, f"{key} has {_listed(found)}.", f"It takes {_listed(wanted)}.")
    return text


def _listed(names: list[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in names) or "no placeholder"
