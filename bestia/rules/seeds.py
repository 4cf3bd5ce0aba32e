"""Chance. A draw depends only on what it is about, never on how many were made before it."""

from collections.abc import Sequence
from hashlib import blake2b


def draw(*parts: int | str) -> int:
    """64 bits."""
    return int.from_bytes(blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest())


def pick_weighted(drawn: int, weights: Sequence[int]) -> int:
    """The index of a weight, with odds in proportion to it."""
    left = drawn % sum(weights)
    for index, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return index
    raise AssertionError
