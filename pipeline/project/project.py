"""A project folder. Its files are read when first asked for, so make a new Project to see an edit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pipeline.project.file_names import misnamed, unread_files
from pipeline.support.errors import InputError
from pipeline.support.files import clear_drafts, restore_folders
from pipeline.support.resources import DEFAULTS

if TYPE_CHECKING:
    from pipeline.project.locales import Locales
    from pipeline.project.palette import Palette
    from pipeline.project.site import Site

_Settings = TypeVar("_Settings")


class Project:
    # The readers are imported late: a build with nothing to do needs none of them.

    def __init__(self, root: Path | str, *, literal: bool = False) -> None:
        """A `literal` reading takes no nearly right name or misplaced key for what it seems to mean."""
        self.literal = literal
        self.near_misses: list[str] = []
        """A warning for each such name or key that has been met so far."""
        self.root = Path(root).resolve()
        self.assets_dir = self.root / "source_assets"
        self.locales_dir = self.root / "locales"
        self.characters_dir = self.assets_dir / "characters"
        self.cache_dir = self.root / ".monster-block"
        self.removed_dir = self.cache_dir / "removed"
        self.overwritten_dir = self.cache_dir / "overwritten"
        self.reports_dir = self.cache_dir / "reports"
        self.dist_dir = self.root / "dist"
        if not self.assets_dir.is_dir():
            raise InputError(
                self.root,
                "this is not a project, as it has no source_assets folder.",
                "Name one with --project DIR, or make one with `monster-block init DIR`.",
            )

    @cached_property
    def palette(self) -> Palette:
        from pipeline.project.palette import read_palette

        return self.read("palette.toml", read_palette)

    @cached_property
    def site(self) -> Site:
        from pipeline.project.reading import read_settings
        from pipeline.project.site import Site

        return self.read("site.toml", lambda path: read_settings(Site, path, "site.toml"))

    def locales(self, subfolder: str = "", defaults: Path = DEFAULTS / "locales") -> Locales:
        """One game's strings: those in its folder of locales/, laid over its packaged ones."""
        from pipeline.project.locales import language_meant, read_locales

        folder, offered = self.locales_dir / subfolder, self.site.languages.offered
        if subfolder:
            # The list is the root game's, and another game may lack one of its languages.
            present = [file.stem for place in (folder, defaults) for file in place.glob("*.toml")]
            offered = [tag for tag in offered if language_meant(tag, set(present))]
        return read_locales(folder, defaults, self.near_misses, offered=offered, literal=self.literal)

    @cached_property
    def logo(self) -> Path:
        from pipeline.project.logo import find_logo

        return find_logo(self.read("brand/logo.svg", Path))

    def read(self, name: str, reader: Callable[[Path], _Settings]) -> _Settings:
        """A file of source_assets/, which need not exist. One misnamed file stands in for it, if sound."""
        exact = self.assets_dir / name
        others = misnamed(exact)
        if len(others) == 1 and not exact.exists() and not self.literal:
            try:
                settings = reader(others[0])
            except InputError as error:
                self.near_misses.append(
                    f"{others[0].name} is not read, as its name is not {exact.name} and {error.cause}"
                )
            else:
                self.near_misses.append(f"{others[0].name} was read as {exact.name}. Give it that name.")
                return settings
        else:
            self.near_misses += [f"{other.name} is not read. Only {exact.name} is." for other in others]
        return reader(exact)

    def warnings(self) -> list[str]:
        """Ask once everything has been read."""
        from pipeline.project.logo import unread_logos

        unread = unread_files(
            self.assets_dir, [path.name for path in sorted(DEFAULTS.glob("source_assets/*.toml"))]
        )
        logos = unread_logos(self.assets_dir / "brand", self.logo)
        return list(dict.fromkeys([*self.near_misses, *unread, *logos]))

    def roster(self) -> list[str]:
        """Every character's id, in the order of site.toml; those that it does not list come last."""
        folders = (recipe.parent.name for recipe in self.characters_dir.glob("*/character.toml"))
        present = sorted(name for name in folders if not name.startswith("."))
        listed = [name for name in self.site.roster.order if name in present]
        return list(dict.fromkeys([*listed, *present]))

    @contextmanager
    def lock(self, progress: Callable[[str], None] = lambda _: None) -> Iterator[None]:
        """Waits until no other process is changing this project, and clears up after a killed one."""
        from filelock import FileLock, Timeout

        self.cache_dir.mkdir(exist_ok=True)
        lock = FileLock(self.cache_dir / "lock", is_singleton=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress("Waiting for another monster-block command to finish with this project")
            lock.acquire()
        try:
            if lock.lock_counter == 1:
                restore_folders(self.characters_dir)
                folders = (self.root, self.assets_dir, self.characters_dir, self.cache_dir)
                for folder in (*folders, self.removed_dir, self.reports_dir):
                    clear_drafts(folder)
            yield
        finally:
            lock.release()
