"""Errors, files, caches and outside programs: what every other layer stands on."""
