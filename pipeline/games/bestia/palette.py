"""Bestia's colours."""

from pipeline.project import Project
from pipeline.project.palette import Palette, read_palette

_FILE = "bestia/palette.toml"


def bestia_palette(project: Project) -> Palette:
    return project.read(_FILE, lambda path: read_palette(path, _FILE))


def css_variables(palette: Palette) -> dict[str, str]:
    return {
        (name if table == "ui" else f"{table}-{name}").replace("_", "-"): colour
        for table, colours in palette.items()
        if not table.startswith("workshop")
        for name, colour in colours.items()
    }
