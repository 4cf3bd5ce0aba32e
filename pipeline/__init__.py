"""Monster Block: from any 3D model to a playable character, and the games made with it."""

__version__ = "0.1.0"
