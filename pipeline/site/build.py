"""Building a project's site, and bringing dist/ up to date with it."""

import json
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.site.audit import refuse_secrets
from pipeline.site.game import Game, Progress
from pipeline.site.publish import publish
from pipeline.support.cache import Cache
from pipeline.support.errors import InputError
from pipeline.support.files import read_files, write_atomically, write_files
from pipeline.support.resources import DEFAULTS, GAME_JS, TEMPLATES, game_sources


@dataclass(frozen=True)
class Built:
    files: dict[str, bytes]
    warnings: list[str]
    changed: bool
    notices: list[str]
    other_games: list[str]
    """As site.toml lists them, so that a build with nothing to do need not read it."""


def build_site(project: Project, game: Game, progress: Progress = lambda step: None) -> Built:
    from pipeline import blender

    with project.lock(progress):
        key = [
            game.folder,
            game.entry,
            *_packaged_inputs(game),
            *input_folders(project, game),
            blender.available(),
        ]
        entry = Cache(project.cache_dir).entry(
            "site", key, lambda folder: _make(project.root, game, folder, progress)
        )
        files = read_files(entry / "site")
        # Never cached: what counts as a secret depends on the environment.
        refuse_secrets(files)
        published = publish(project, project.dist_dir / game.folder, files)
        if project.root == DEFAULTS and (entry / "data.ts").exists():
            # In the repository, the type checker, Vitest and editors read this copy.
            write_atomically(
                GAME_JS / "generated" / game.folder / "data.ts", (entry / "data.ts").read_bytes()
            )
        warnings, other_games = json.loads((entry / "notes.json").read_bytes())
        return Built(files, warnings, published.changed, published.notices, other_games)


def input_folders(project: Project, game: Game) -> list[Path]:
    return list(dict.fromkeys([project.assets_dir, project.locales_dir, TEMPLATES, game.templates]))


def _packaged_inputs(game: Game) -> list[Path]:
    settings = sorted(DEFAULTS.glob("source_assets/*.toml"))
    own = [DEFAULTS / "source_assets" / game.folder] if game.folder else []
    return [*settings, DEFAULTS / "source_assets" / "brand", game.locales, *own, *game_sources()]


def _make(root: Path, game: Game, folder: Path, progress: Progress) -> None:
    """Opens the project itself, so that nothing is read before the cache has taken its key."""
    from pipeline.site.assemble import assemble

    project = Project(root)
    try:
        site = assemble(project, game, progress)
    except InputError as error:
        if not project.near_misses:
            raise
        # What was once ignored must not stop a project from building, now that it is understood.
        try:
            site = assemble(Project(root, literal=True), game, progress)
        except InputError:
            raise error from None
        text = "Misnamed files and misplaced keys were left out, as the build fails with them."
        site.warnings.append(f"{text} {error}")
    write_files(site.files, folder / "site")
    (folder / "notes.json").write_text(json.dumps([site.warnings, site.other_games]))
    if site.data_module is not None:
        (folder / "data.ts").write_text(site.data_module, encoding="utf-8")
