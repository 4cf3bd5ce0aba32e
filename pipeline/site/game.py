"""What the builder needs to know of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.project import Project
from pipeline.site.output import Output

if TYPE_CHECKING:
    from pipeline.project.locales import Locales
    from pipeline.site.bundle import Bundle

Progress = Callable[[str], None]
Names = Mapping[Path, Mapping[str, str]]
"""Text that is shown besides the strings, by the file that states it and by language."""


@dataclass(frozen=True)
class FontFace:
    family: str
    weights: str
    address: str
    unicode_range: str


@dataclass(frozen=True)
class Content:
    data: Mapping[str, object] = field(default_factory=dict)
    """What the script imports from "#data", besides the strings, palette, fonts and site settings."""
    page_values: Mapping[str, object] = field(default_factory=dict)
    names: Names = field(default_factory=dict)
    first_screen: tuple[str, ...] = ("",)
    """How the keys of the first screen's strings begin. Other hanzi are fetched when first shown."""
    previews: Sequence[Path] = ()
    """For the icons and the link preview. The first is the face of the game."""
    warnings: Sequence[str] = ()
    types: Mapping[str, object] | None = None
    """Values for its data.ts.jinja, if it has one: the same data as a typed module."""
    add_last: Callable[[Bundle, Sequence[FontFace]], None] | None = None
    """Adds the files that are made from the bundle or name the fonts."""


@dataclass(frozen=True)
class Game:
    entry: Path
    """Its TypeScript entry point."""
    templates: Path
    """Holds its index.html.jinja."""
    locales: Path
    """Holds its packaged strings, with at least the tables `language` and `page`."""
    content: Callable[[Project, Locales, Output, Progress], Content]
    """Reads the project, and adds the game's own files to the output."""
    folder: str = ""
    """Its subfolder of dist/, and of a project's locales/."""

    @property
    def prefix(self) -> str:
        return self.folder and f"{self.folder}/"
