"""Munch, an eager little dinosaur."""
