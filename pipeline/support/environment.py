"""The environment of every program that the pipeline starts."""

import os

KEY_VARIABLE = "TRIPO_API_KEY"


def child_environment(**added: str) -> dict[str, str]:
    """This process's own, without the key that spends credits."""
    return {name: value for name, value in os.environ.items() if name != KEY_VARIABLE} | added
