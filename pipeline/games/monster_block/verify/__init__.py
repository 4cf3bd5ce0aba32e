"""Checking a built or deployed game in a real browser."""

from pipeline.games.monster_block.verify.visit import verify_site

__all__ = ["verify_site"]
