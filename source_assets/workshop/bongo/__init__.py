"""Bongo, a gorilla who is mostly fists."""
