"""Editing a project as its owner would, and building it again."""

import json

from pipeline.project import Project
from pipeline.site.build import build_site


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def append(file, text):
    file.write_text(f"{file.read_text(encoding='utf-8')}{text}\n", encoding="utf-8")


def retitle(project, title):
    edit(project.locales_dir / "en.toml", 'title = "Monster Block"', f'title = "{title}"')


def rebuilt(project, progress=lambda _: None):
    return build_site(Project(project.root), progress)


def shipped_data(built):
    script = next(content for name, content in built.files.items() if name.endswith(".js"))
    return json.loads(script.decode().rpartition("\n})(")[2].removesuffix(");\n"))


def shipped(built, character_id):
    return next(entry for entry in shipped_data(built)["roster"] if entry["id"] == character_id)
