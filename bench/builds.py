"""Cold and repeated builds."""

import shutil
import uuid
from pathlib import Path

from bench.timing import MONSTER_BLOCK, Cost, against, in_turn, run, show_table
from pipeline.project import Project
from pipeline.project.create import create_project


def build(project: Project) -> Cost:
    return run(*MONSTER_BLOCK, "build", "--project", project.root)


def cold_build(project: Project) -> Cost:
    for folder in (project.cache_dir, project.dist_dir):
        shutil.rmtree(folder, ignore_errors=True)
    return build(project)


def measure_builds(scratch: Path, rounds: int) -> None:
    project = create_project(scratch / "project")
    strings = project.locales_dir / "en.toml"
    original = strings.read_text(encoding="utf-8")

    def with_one_string_changed() -> Cost:
        strings.write_text(original.replace('"Smash!"', f'"Smash {uuid.uuid4().hex[:4]}!"'), encoding="utf-8")
        return build(project)

    jobs = {
        "cold": lambda: cold_build(project),
        "same": lambda: build(project),
        "string": with_one_string_changed,
    }
    cold, same, string = (cost.seconds for cost in in_turn(jobs, rounds).values())
    rows = [
        ["Cold", f"{cold:.2f}", ""],
        ["Nothing changed", f"{same:.2f}", against(same / cold, 0.1)],
        ["One string changed", f"{string:.2f}", against(string / cold, 0.4)],
    ]
    show_table("Build time", ["Build", "Seconds", "To cold"], rows)
