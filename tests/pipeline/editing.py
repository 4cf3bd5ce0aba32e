"""Editing a project as its owner would, and building it again."""

import json

from pipeline.cast.removal import restore
from pipeline.cast.wording import as_flag
from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.tuning import read_tuning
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
    return build_site(Project(project.root), GAME, progress)


def shipped_data(built):
    script = next(content for name, content in built.files.items() if name.endswith(".js"))
    return json.loads(script.decode().rpartition("\n})(")[2].removesuffix(");\n"))


def shipped(built, character_id):
    return next(entry for entry in shipped_data(built)["roster"] if entry["id"] == character_id)


def worded(finding):
    return finding.worded(as_flag)


def restored(project, name, replace=False):
    return restore(project, monster_profile(read_tuning(project)), name, replace=replace)
