"""A project folder. Its files are read when first asked for, so make a new Project to see an edit."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.errors import InputError
from pipeline.files import restore_folders
from pipeline.resources import DEFAULTS

if TYPE_CHECKING:
    from pipeline.project.locales import Locales
    from pipeline.project.palette import Palette
    from pipeline.project.site import Site
    from pipeline.project.tuning import Tuning


class Project:
    # The readers are imported late: a build with nothing to do needs none of them.

    def __init__(self, root: Path | str) -> None:
        self.root = Path(root).resolve()
        self.assets_dir = self.root / "source_assets"
        self.locales_dir = self.root / "locales"
        self.characters_dir = self.assets_dir / "characters"
        self.cache_dir = self.root / ".monster-block"
        self.dist_dir = self.root / "dist"
        if not self.assets_dir.is_dir():
            raise InputError(
                self.root,
                "this is not a project, as it has no source_assets folder.",
                "Name one with --project DIR, or make one with `monster-block init DIR`.",
            )

    @cached_property
    def tuning(self) -> Tuning:
        from pipeline.project.reading import read_settings
        from pipeline.project.tuning import Tuning

        return read_settings(Tuning, self.assets_dir / "tuning.toml")

    @cached_property
    def palette(self) -> Palette:
        from pipeline.project.palette import read_palette

        return read_palette(self.assets_dir / "palette.toml")

    @cached_property
    def site(self) -> Site:
        from pipeline.project.reading import read_settings
        from pipeline.project.site import Site

        return read_settings(Site, self.assets_dir / "site.toml")

    @cached_property
    def locales(self) -> Locales:
        from pipeline.project.locales import read_locales

        return read_locales(self.locales_dir)

    @property
    def logo(self) -> Path:
        own = self.assets_dir / "brand" / "logo.svg"
        return own if own.is_file() else DEFAULTS / own.relative_to(self.root)

    def roster(self) -> list[str]:
        """Every character's id, in the order of site.toml; those that it does not list come last."""
        folders = (recipe.parent.name for recipe in self.characters_dir.glob("*/character.toml"))
        present = sorted(name for name in folders if not name.startswith("."))
        listed = [name for name in self.site.roster.order if name in present]
        return list(dict.fromkeys([*listed, *present]))

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Waits until no other process is changing this project. Re-entrant."""
        from filelock import FileLock

        self.cache_dir.mkdir(exist_ok=True)
        with FileLock(self.cache_dir / "lock", is_singleton=True):
            restore_folders(self.characters_dir)
            yield
