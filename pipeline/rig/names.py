"""Reading the names that exporters give to bones and clips."""

import re
import unicodedata

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\dA-Za-z_]+")
_NAMESPACE = re.compile(r"^.*[:|]|^(mixamorig\d*|armature|bip\d+|cc_base|def)(?=[-_ .])|^mixamorig\d*", re.I)
_SIDES = {"l": "left", "left": "left", "r": "right", "right": "right"}


def words(name: str) -> list[str]:
    """Lower-case words without digits or accents: "Armature|runFast_02" gives armature, run, fast."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFC", plain))]


def side_of(name: str) -> str | None:
    """ "left" or "right", if the name says which."""
    return next((_SIDES[word] for word in words(name.rpartition(":")[2]) if word in _SIDES), None)


def bone_key(name: str) -> str:
    """The same for one bone in any export: "mixamorig:Left_Arm" and "LeftArm" both give leftarm."""
    return re.sub(r"[\W_]", "", _NAMESPACE.sub("", name)).casefold()


def listed(names: list[str], limit: int = 8) -> str:
    shown = ", ".join(names[:limit])
    return shown if len(names) <= limit else f"{shown} and {len(names) - limit} more"
