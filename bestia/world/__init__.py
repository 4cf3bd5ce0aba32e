"""The stored World, and what changes it."""
