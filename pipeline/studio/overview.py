"""What the studio's first screen lists: the roster, the work in hand and the kept copies."""

from collections.abc import Callable
from pathlib import Path

from pipeline.cast.character import PREVIEW
from pipeline.cast.kept import kept_copies
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.studio.choices import chinese_name
from pipeline.studio.works import works_in_hand
from pipeline.support.errors import InputError
from pipeline.support.text import decoded_name


def overview(project: Project, share: Callable[[Path], str]) -> dict[str, object]:
    """`share` gives a file an address."""

    def card(name: str, folder: Path) -> dict[str, object]:
        try:
            names = read_recipe(folder / RECIPE).names
        except InputError:
            names = {"en": name}  # Opening it says what is wrong.
        preview = share(folder / PREVIEW) if (folder / PREVIEW).is_file() else None
        return {
            "id": name,
            "name": decoded_name(names["en"]),
            "nameZh": chinese_name(names),
            "preview": preview,
        }

    return {
        "roster": [card(name, project.characters_dir / name) for name in project.roster()],
        "default": project.site.roster.default,
        "kept": [
            {**card(copy.id, copy.folder), "copy": copy.name, "time": copy.folder.stat().st_mtime}
            for copy in reversed(kept_copies(project))
        ],
        "works": [
            {"id": work.folder.name, "title": work.record.history.title, "character": work.record.character}
            for work in works_in_hand(project)
        ],
    }
