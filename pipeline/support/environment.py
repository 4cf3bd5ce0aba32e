"""The environment of every program that the pipeline starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

KEY_VARIABLE = "TRIPO_API_KEY"


def child_environment(**added: str) -> dict[str, str]:
    """This process's own, without the key that spends credits."""
    return {name: value for name, value in os.environ.items() if name != KEY_VARIABLE} | added


@contextmanager
def key_hidden() -> Iterator[None]:
    """Around a library that starts a program, and takes no environment for it."""
    key = os.environ.pop(KEY_VARIABLE, None)
    try:
        yield
    finally:
        if key is not None:
            os.environ[KEY_VARIABLE] = key
