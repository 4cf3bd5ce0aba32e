"""Bestia's beasts: a few bodies, the motion that they share, and a short script for each species."""
