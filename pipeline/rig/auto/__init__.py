"""Rigs a bare mesh. It imports scipy, so import it only once a mesh is known to need it."""
