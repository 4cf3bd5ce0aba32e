"""Bestia: a persistent world of beasts to find, tame and breed."""
