"""Monster Block: from rigged characters to a static Three.js game."""

__version__ = "0.1.0"
