"""Holds every game, as it ships, to the oldest browsers that game_js/tools/floor/floor.json names."""

import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from pipeline.games.bestia import bundles as bestia
from pipeline.games.bestia.build import MANIFEST, PUBLIC, build_static
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.site.game import Game
from pipeline.support.files import write_files
from pipeline.support.node import run_tool
from pipeline.support.resources import DEFAULTS, GAME_JS, PACKAGE, TEMPLATES

DESK_TOOLS = ("report", "studio")


def all_games() -> list[Game]:
    modules = sorted(PACKAGE.glob("games/*/game.py"))
    return [import_module(f"pipeline.games.{module.parent.name}.game").GAME for module in modules]


def faults_in(project: Project, game: Game) -> list[str]:
    build_site(project, game)
    return run_tool("floor.mjs", project.dist_dir / game.folder, game.entry).decode().splitlines()


def faults_in_bestia(project: Project) -> list[str]:
    """Each bundle is checked as a site of its own. The templates stand in for the pages that they make."""
    built = build_static(project).folder
    addresses = json.loads((built / MANIFEST).read_bytes())["files"]
    faults = []
    for name, entry in bestia.entry_points().items():
        own = addresses.keys() & {f"{name}.js", f"{name}.css"}
        files = {file: (built / PUBLIC / addresses[file]).read_bytes() for file in own}
        for template in (TEMPLATES / "bestia").rglob("*.html.jinja") if name == "main" else ():
            files[template.relative_to(TEMPLATES).with_suffix("").as_posix()] = template.read_bytes()
        with tempfile.TemporaryDirectory() as site:
            listing = json.dumps({"files": dict.fromkeys(files)}).encode()
            write_files(files | {"version.json": listing}, Path(site))
            faults += run_tool("floor.mjs", site, entry).decode().splitlines()
    return faults


def unchecked_folders(sources: Path, games: list[Game]) -> list[Path]:
    """Code for players that is no game's, and so would ship unchecked."""
    known = {game.entry.parent for game in games} | {sources / name for name in (*DESK_TOOLS, "shared")}
    return sorted({folder for folder in sources.iterdir() if folder.is_dir()} - known - {bestia.SOURCES})


def main() -> None:
    games = all_games()
    faults = [fault for game in games for fault in faults_in(Project(DEFAULTS), game)]
    faults += faults_in_bestia(Project(DEFAULTS))
    faults += [
        f"{folder}: no GAME in pipeline/games/*/game.py has its entry point here"
        for folder in unchecked_folders(GAME_JS / "src", games)
    ]
    if faults:
        remedy = (
            "Use something older, test for it first, or give it a fallback. "
            "If it does no harm, say why in game_js/tools/floor/allowed.mjs."
        )
        sys.exit("\n".join([*faults, remedy]))


if __name__ == "__main__":
    main()
