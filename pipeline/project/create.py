"""Making a new project from the packaged defaults."""

import os
from pathlib import Path

from pipeline.project.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import files_under, read_files, replacing_folder, write_atomically, write_files
from pipeline.support.resources import DEFAULTS

# source_assets is last because it is what makes a folder a project.
_FOLDERS = ("locales", "source_assets")
_IGNORED = ".monster-block/\ndist/\nmonster-block.zip\nwizard-battle.zip\nverify-screenshots/\n"
_LEFT_PACKAGED = (
    # Megabytes of art, which a project uses where it is unless it has its own.
    "source_assets/workshop/",
    "source_assets/bestia/species/",
    "source_assets/bestia/pictures/",
    "source_assets/wizard-battle/characters/",
    # A copy would hold a server's pages to the words of the release that made the project.
    "locales/bestia/",
)


def create_project(root: Path) -> Project:
    if root.exists() and not root.is_dir():
        raise InputError(root, "it is a file.", "Name a folder. Nothing was changed.")
    defaults = {name: _defaults(DEFAULTS / name) for name in _FOLDERS}
    present = [name for name in _FOLDERS if os.path.lexists(root / name)]
    for name in present:
        is_from_a_failed_run = name != _FOLDERS[-1] and read_files(root / name) == defaults[name]
        if not is_from_a_failed_run:
            raise InputError(root, f"it already has a {name} folder.", "Name a new one. Nothing was changed.")
    if not (root / ".gitignore").exists():
        write_atomically(root / ".gitignore", _IGNORED)
    for name in (name for name in _FOLDERS if name not in present):
        with replacing_folder(root / name) as draft:
            write_files(defaults[name], draft)
    return Project(root)


def _defaults(folder: Path) -> dict[str, bytes]:
    names = (file.relative_to(folder) for file in files_under(folder))
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not f"{folder.name}/{name.as_posix()}".startswith(_LEFT_PACKAGED)
        and not any(part.startswith((".", "__")) for part in name.parts)
    }
