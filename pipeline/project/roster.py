"""Editing the roster in site.toml, with its comments kept. Hold the project's lock."""

from pathlib import Path

from pipeline.project.project import Project
from pipeline.project.reading import FORMAT, read_settings, read_text
from pipeline.project.site import Site
from pipeline.support.errors import InputError
from pipeline.support.files import write_atomically


def add_to_order(project: Project, character_id: str) -> None:
    """Lists a character last, unless it has a place. Call it once the character's folder is there."""
    roster = _current(project)
    if character_id not in roster.site.roster.order:
        others = [name for name in roster.roster() if name != character_id]
        _write(project, list(dict.fromkeys([*roster.site.roster.order, *others, character_id])))


def remove_from_order(project: Project, character_id: str) -> None:
    """If it was the default, the first of the others takes over. Call it before its folder goes."""
    roster = _current(project)
    others = [name for name in roster.roster() if name != character_id]
    _write(project, others, others[0] if roster.site.roster.default == character_id else None)


def arrange(project: Project, order: list[str] | None, default: str | None) -> None:
    """None leaves the order, or the default, as it is."""
    present = _current(project).roster()
    if sorted(order or present) != sorted(present) or default not in (None, *present):
        raise InputError(
            "site.toml", "the roster was changed meanwhile.", "Look at it again, and repeat that."
        )
    _write(project, order or present, default)


def _current(project: Project) -> Project:
    """Another process may have edited the file since this one first read it."""
    return Project(project.root)


def _checked(path: Path) -> Path:
    read_settings(Site, path, "site.toml")
    return path


def _write(project: Project, order: list[str], default: str | None = None) -> None:
    import tomlkit

    path = _current(project).read("site.toml", _checked)
    document = tomlkit.parse(read_text(path) if path.exists() else f"format = {FORMAT}\n")
    roster = document.setdefault("roster", tomlkit.table())
    roster["order"] = order
    if default is not None:
        roster["default"] = default
    write_atomically(path, tomlkit.dumps(document))
    vars(project).pop("site", None)
