"""Copies of the characters that were removed or replaced: the artist's files may exist nowhere else.

The first copy of an id is a folder of that name, and later ones are ID.2, ID.3…
"""

import re
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.project.file_names import visible
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.support.errors import InputError
from pipeline.support.files import copy_folder, replacing_folder


@dataclass(frozen=True, order=True)
class KeptCopy:
    id: str
    number: int
    folder: Path

    @property
    def name(self) -> str:
        """What `restore` takes."""
        return f"{self.id}.{self.number}"


def kept_copies(project: Project) -> list[KeptCopy]:
    """Each id's oldest first."""

    def copy(folder: Path) -> KeptCopy:
        numbered = re.fullmatch(r"(.+)\.(\d+)", folder.name)
        return (
            KeptCopy(numbered[1], int(numbered[2]), folder) if numbered else KeptCopy(folder.name, 1, folder)
        )

    return sorted(copy(folder) for folder in visible(project.removed_dir) if folder.is_dir())


def keep_copy(project: Project, character_id: str) -> KeptCopy:
    """Hold the project's lock."""
    number = 1 + max((copy.number for copy in kept_copies(project) if copy.id == character_id), default=0)
    is_plain = number == 1 and "." not in character_id
    folder = project.removed_dir / (character_id if is_plain else f"{character_id}.{number}")
    with replacing_folder(folder) as draft:
        copy_folder(project.characters_dir / character_id, draft, keep_links=True)
    return KeptCopy(character_id, number, folder)


def find_copy(project: Project, name: str) -> KeptCopy:
    """An id alone, or a name that players saw, means its newest copy."""
    copies, wanted = kept_copies(project), Path(name).name.casefold()
    found = [copy for copy in copies if wanted in (copy.id.casefold(), copy.name.casefold())]
    found = found or [copy for copy in copies if name.strip().casefold() in _shown_names(copy)]
    found = [copy for copy in found if Path(name).name in (copy.id, copy.name)] or found
    if len({copy.id for copy in found}) > 1:
        remedy = f"Give one of {', '.join(copy.name for copy in found)}."
        raise InputError(name, "more than one kept character is called that.", remedy)
    if not found:
        remedy = f"The kept copies are {', '.join(copy.name for copy in copies)}."
        raise InputError(
            name, "no such copy is kept.", remedy if copies else f"{project.removed_dir} has none."
        )
    return found[-1]


def _shown_names(copy: KeptCopy) -> list[str]:
    try:
        return [name.casefold() for name in read_recipe(copy.folder / RECIPE).names.values()]
    except InputError:
        return []
