"""Bestia's pictures, silhouettes and models: making a species' own, and finding them all for the build."""

from pipeline.games.bestia.art.gather import Art, gather_art

__all__ = ["Art", "gather_art"]
