"""Making the names inside a file fit to print and to store."""

import re

_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_CONTROL_PICTURES = 0x2400


def printable(name: str) -> str:
    """Each control character and lone surrogate gets a mark of its own, so that names stay distinct."""
    return name if name.isprintable() else _UNFIT.sub(lambda match: _mark(ord(match[0])), name)


def _mark(code: int) -> str:
    return chr(_CONTROL_PICTURES + code) if code < 0x20 else f"[{code}]"
