"""The same as the other wizard's, so that neither team looks the stronger."""

from ..battle.wizard_clips import CLIPS

__all__ = ["CLIPS"]
