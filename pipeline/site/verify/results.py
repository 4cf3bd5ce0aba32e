"""What a check comes to."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Result:
    verdict: Literal["pass", "FAIL", "skip"]
    place: str
    """Where the game was played: "direct", "iframe" or "CMS page"."""
    check: str
    detail: str


class CheckError(Exception):
    """The game did not do what a player would expect of it."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckError(otherwise)
