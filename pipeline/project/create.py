"""Making a new project from the packaged defaults."""

import shutil
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import files_under, replacing_folder
from pipeline.project.project import Project
from pipeline.resources import DEFAULTS

# source_assets is last because it is what makes a folder a project.
_FOLDERS = ("locales", "source_assets")
_IGNORED = ".monster-block/\ndist/\nmonster-block.zip\nverify-screenshots/\n"


def create_project(root: Path) -> Project:
    if root.exists() and not root.is_dir():
        raise InputError(root, "it is a file.", "Name a folder. Nothing was changed.")
    for name in _FOLDERS:
        if (root / name).exists():
            raise InputError(root, f"it already has a {name} folder.", "Name a new one. Nothing was changed.")
    root.mkdir(parents=True, exist_ok=True)
    for name in _FOLDERS:
        with replacing_folder(root / name) as draft:
            _copy_defaults(DEFAULTS / name, draft)
    if not (root / ".gitignore").exists():
        (root / ".gitignore").write_text(_IGNORED)
    return Project(root)


def _copy_defaults(source: Path, target: Path) -> None:
    for file in files_under(source):
        name = file.relative_to(source)
        if name.parts[0] != "workshop" and not any(part.startswith((".", "__")) for part in name.parts):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            # Content only: an installed package's files may be read-only.
            shutil.copyfile(file, target / name)
