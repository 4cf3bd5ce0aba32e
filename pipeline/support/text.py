"""Text from outside, made safe to store and to print."""

import re
from contextlib import suppress

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def decoded_name(name: str) -> str:
    """A file's name or an argument that is not UTF-8, as Chinese Windows leaves them, as proper text."""
    if _SURROGATE.search(name):
        for encoding in ("utf-8", "gbk"):
            with suppress(UnicodeError):
                return name.encode(errors="surrogateescape").decode(encoding)
    return _SURROGATE.sub("_", name)


def without_controls(text: str) -> str:
    """Spells out what a terminal would obey."""
    return _CONTROL.sub(lambda found: ascii(found[0]).strip("'"), text)
