"""The space that a game gives a character, and how large a body can be in it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Room:
    """In the game's units."""

    circle: float
    """Across the circle that a character should keep within."""
    longest: float
    widest: float
    """With `longest`: the most that it may take, where the circle would make it too small."""
    lowest: float
    highest: float
    reach: float
    """How far a blow should go beyond the front of the stance."""
    height: float | None = None
    """Where the artist has fixed both it and the posture, so that only the motion can give way."""
