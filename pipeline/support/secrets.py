"""Keys that must never be published."""

import os
import re

from pipeline.support.environment import KEY_VARIABLE

_PATTERNS = {
    "a private PostHog key": rb"ph[xsar]_[A-Za-z0-9_-]{16,}",
    "a Tripo key": rb"tsk_[A-Za-z0-9_-]{16,}",
    "a private key": rb"-----BEGIN [A-Z ]*PRIVATE KEY",
}
# Anything shorter is no key, and would turn up in some file by chance.
_SHORTEST_KEY = 8


def secret_in(content: bytes) -> str | None:
    """Its kind, never the secret itself."""
    found = [kind for kind, pattern in _PATTERNS.items() if re.search(pattern, content)]
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if len(key) >= _SHORTEST_KEY and os.fsencode(key) in content:
        found.append(f"the value of {KEY_VARIABLE}")
    return next(iter(found), None)
