"""The names of the reference data, which a designer writes once, fitted into sentences."""

import unicodedata
from collections.abc import Mapping
from typing import Protocol

from bestia.display.strings import language, t
from bestia.rules.entries import Text


class Named(Protocol):
    @property
    def name(self) -> Text: ...


def written(text: Text) -> str:
    return text[language()]


def named(entry: Named) -> str:
    name = entry.name[language()]
    return name[:1].upper() + name[1:]


def in_sentence(entry: Named) -> str:
    """Without its first capital, unless that is an initial."""
    name = entry.name[language()]
    return name[0].lower() + name[1:] if name[1:2].islower() else name


def some(entry: Named) -> str:
    """What follows an amount: "de bois", but "d’or"."""
    return _after_article("words.some", in_sentence(entry))


def one(trade: Named) -> str:
    """Either "a builder" or "an explorer"."""
    return _after_article("words.article", in_sentence(trade))


def _after_article(key: str, name: str) -> str:
    has_vowel_first = unicodedata.normalize("NFD", name)[0].lower() in "aeiouœ"
    return t(f"{key}_before_vowel" if has_vowel_first else key, name=name)


def counted(entries: Mapping[str, Named], counts: Mapping[str, int]) -> str:
    """As "Mouse × 3, Hen", which needs no plural of a name."""
    return ", ".join(
        t("words.counted", name=named(entries[key]), n=count) for key, count in counts.items() if count
    )


def amounts(resources: Mapping[str, Named], units: Mapping[str, int]) -> str:
    return joined([t("words.amount", n=amount, of=some(resources[key])) for key, amount in units.items()])


def joined(parts: list[str]) -> str:
    return t("words.and", first=", ".join(parts[:-1]), last=parts[-1]) if parts[1:] else "".join(parts)
