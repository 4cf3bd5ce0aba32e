"""Settings files whose names are nearly right, as Windows and its Notepad leave them."""

from collections.abc import Iterator
from pathlib import Path


def meant_name(path: Path) -> str:
    """Tuning.TOML, tuning.toml.txt and tuning.toml.toml all mean tuning.toml."""
    return path.name.casefold().replace(" ", "").removesuffix(".txt").replace(".toml.toml", ".toml")


def misnamed(path: Path) -> list[Path]:
    """The other files in its folder that mean this one."""
    return [
        other
        for other in visible(path.parent)
        if other.name != path.name and meant_name(other) == meant_name(path) and other.is_file()
    ]


def visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))


def unread_files(assets_dir: Path, settings: list[str]) -> Iterator[str]:
    """Warnings for what looks as if it were meant for the build, which never reads it."""
    for path in visible(assets_dir):
        if meant_name(path).endswith(".toml") and meant_name(path) not in settings:
            yield f"{path.name} is not read. The settings files are {', '.join(settings)}."
    for path in visible(assets_dir / "characters"):
        recipe = path / "character.toml"
        if others := misnamed(recipe):
            yield f"characters/{path.name}/{others[0].name} is not read. Name it {recipe.name}."
        elif not recipe.exists() and (visible(path) or path.suffix.lower() not in ("", ".md", ".txt")):
            yield f"characters/{path.name} is not on the roster. Add it with `monster-block ingest`."
