"""Bolt, a cheerful wind-up robot."""
