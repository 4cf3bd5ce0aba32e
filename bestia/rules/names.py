"""A chief's name: which are allowed, and which count as the same."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import regex
from anyascii import anyascii

SHORTEST, LONGEST = 3, 16
# One character as it is seen may be many code points, and the database counts those.
_LONGEST_STORED, _LONGEST_KEY = 128, 255

# What draws nothing, but for the joiners and selectors that shape an emoji, or a word in Persian or Hindi.
_INVISIBLE = regex.compile(
    r"""(?xV1)
    (?: \p{Extended_Pictographic} [\ufe0f\p{Emoji_Modifier}]?
        (?: \u200d \p{Extended_Pictographic} [\ufe0f\p{Emoji_Modifier}]? )*
        (?: (?<=\U0001f3f4) [\U000e0061-\U000e007a]{5} \U000e007f )?
      | (?<=[\p{Arabic}\p{Indic_Syllabic_Category=Virama}]) [\u200c\u200d] (?=\p{L})
    ) (*SKIP)(*FAIL)
    | [\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U0001d159]
    """
)
# Control, private and unassigned characters, a mark on nothing, and marks piled over the lines around.
_UNREADABLE = regex.compile(r"[\p{Cc}\p{Co}\p{Cs}\p{Cn}]|(?:^| )\p{M}|\p{M}{5}")
_ALPHABETS_ALIKE = ("Latin", "Greek", "Cyrillic", "Armenian", "Coptic", "Cherokee", "Lisu", "Cans")
# In the other scripts a mark is a vowel or a voicing, and tells one name from another.
_ACCENTS = regex.compile(
    r"""(?xV1)
    (?<=^|[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Han}\p{Common}]) [\p{M}\p{Cf}]+
    | [[\p{Inherited}\p{Cf}]--[\u3099\u309a]] | \p{Script_Extensions=Arabic}(?<=\p{Lm})
    """
)
_LATIN = regex.compile(r"[\p{Latin}0-9\U0001f130-\U0001f189\U0001f1e6-\U0001f1ff]+")
_SIGN = r"[^\p{L}\p{M}\p{N}]"
_STAND_INS = {
    "a": "4@",
    "b": "8",
    "e": "3€",
    "g": "69",
    "i": "1!|",
    "l": "1|",
    "o": "0",
    "s": "5$",
    "t": "7+",
}


class BadName(ValueError):  # noqa: N818
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class Name:
    text: str
    key: str
    """Equal for names that differ only by case, accents, signs or look-alike characters."""


def read_name(typed: str, forbidden: Iterable[tuple[str, bool]]) -> Name:
    """Tidies a name, or raises `BadName`. Each forbidden word comes with whether it is `whole`."""
    text = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", typed).split()))
    if _UNREADABLE.search(text):
        raise BadName("unreadable")
    key = comparison_key(text)
    seen = len(regex.findall(r"\X", text))
    if not SHORTEST <= seen <= LONGEST or len(text) > _LONGEST_STORED or len(key) > _LONGEST_KEY:
        raise BadName("length")
    if not key:
        raise BadName("no_letter")
    readings = _readings(text)
    if any(_holds(reading, word, whole) for word, whole in forbidden for reading in readings):
        raise BadName("forbidden")
    if sum(bool(regex.search(rf"\p{{{script}}}", text)) for script in _ALPHABETS_ALIKE) > 1:
        raise BadName("alphabets")
    return Name(text, key)


def comparison_key(text: str) -> str:
    # A capital I is drawn as an l, and case is ignored, so i and l must be one letter.
    plain = regex.sub(_SIGN, "", _plain(text).replace("|", "l"))
    return plain.translate(str.maketrans("i10", "llo")).replace("rn", "m")


def _readings(text: str) -> set[str]:
    """The name as it is written, with each I read as an l, and with an l among capitals read as an I."""
    variants = (text, text.replace("I", "l"), regex.sub(r"(?<=\p{Lu})l(?!\p{Ll})", "I", text))
    return {_plain(variant) for variant in variants}


def _holds(reading: str, word: str, whole: bool) -> bool:
    pattern = _pattern(word, whole)
    # A number is not read as a word: "Wolf 455" is honest.
    return pattern is not None and any(
        not found[0].isdigit() or not regex.search(r"\p{L}", word)
        for found in pattern.finditer(reading, overlapped=True)
    )


@lru_cache(maxsize=4096)
def _pattern(word: str, whole: bool) -> regex.Pattern[str] | None:
    letters = regex.sub(_SIGN, "", _plain(word))
    if not letters:
        return None
    spelt = f"{_SIGN}*".join(f"[{regex.escape(letter + _STAND_INS.get(letter, ''))}]" for letter in letters)
    return regex.compile(rf"(?<!\p{{L}}){spelt}(?!\p{{L}})" if whole else spelt)


def _plain(text: str) -> str:
    """In lower case, without accents, and with the Latin letter in place of each that looks like one."""
    # These would decompose into letters that they do not look like.
    text = text.translate(str.maketrans("ϲϹſ", "cCf"))
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(map(_look, _ACCENTS.sub("", folded)))


@lru_cache(maxsize=4096)
def _look(character: str) -> str:
    if character.isascii():
        return character
    # Case is already folded, so a small letter stands for its capital too: "в" for "В", which is a B.
    shapes = (_prototype(character.upper()), _prototype(character), character)
    latin = [anyascii(shape.replace("ĸ", "k")).lower() for shape in shapes if _LATIN.fullmatch(shape)]
    letters = [shape for shape in latin if shape.isalnum()]
    if letters:
        # The capitals of "і" and "ι" are filed under l.
        return "i" if "i" in letters else letters[0]
    return shapes[1].casefold() if len(shapes[1]) == 1 and character.isalpha() else character


def _prototype(character: str) -> str:
    """What Unicode's list of confusable characters files it under."""
    # Late, since the list takes a tenth of a second to read and most names are ASCII.
    from confusable_homoglyphs.confusables import confusables_data as alike

    # The list links both ways, and puts direction marks around right-to-left letters.
    links = alike.get(character) or alike.get(f"\u200e{character}\u200e")
    if not links or len(links) > 1:
        return character
    other: str = links[0]["c"]
    bare = other.strip("\u200e")
    if _LATIN.match(bare):
        return _ACCENTS.sub("", bare)
    return bare if len(alike[other]) > 1 else min(character, bare)
