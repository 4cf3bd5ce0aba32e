"""Bestia's server with 1,000 and 10,000 chiefs."""
