"""Skeletons and motion: what a rig is, what its clips do, and how to make the ones it lacks."""
