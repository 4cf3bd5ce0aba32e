"""Typed, validated reading and writing of a project's files."""

from pipeline.project.project import Project

__all__ = ["Project"]
