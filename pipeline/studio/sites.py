"""Sites that the builder makes for the studio. Neither touches dist/."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.cast.attempt import Attempt
from pipeline.games.monster_block.game import GAME
from pipeline.project import Project
from pipeline.project.site import Roster
from pipeline.site.archive import write_archive
from pipeline.site.assemble import assemble
from pipeline.site.audit import refuse_secrets
from pipeline.support.cache import Cache
from pipeline.support.files import write_files

_ARCHIVE = "monster-block.zip"


def trial_site(
    project: Project, tried: Attempt[Any], progress: Callable[[str], None]
) -> tuple[Path, list[str]]:
    """The game with this character alone, and with no analytics: its folder, and its files' names."""
    trial, site, only = Project(project.root), project.site, tried.character.id
    trial.characters_dir = tried.draft.parent
    # A build deletes any report of another model than the one that it ships.
    trial.reports_dir = tried.draft.parent / ".reports"
    trial.site = site.model_copy(
        update={
            "roster": Roster(order=[only], default=only),
            "posthog": site.posthog.model_copy(update={"key": ""}),
            "pageview": site.pageview.model_copy(update={"domain": ""}),
        }
    )
    files = assemble(trial, GAME, progress).files
    entry = Cache(project.cache_dir).entry("trials", _key(files), lambda folder: write_files(files, folder))
    return entry, list(files)


def zipped_site(project: Project, progress: Callable[[str], None]) -> Path:
    """What `build --zip` would write."""
    with project.lock(progress):
        files = assemble(Project(project.root), GAME, progress).files
    refuse_secrets(files)
    entry = Cache(project.cache_dir).entry(
        "downloads", _key(files), lambda folder: write_archive(folder / _ARCHIVE, files)
    )
    return entry / _ARCHIVE


def _key(files: dict[str, bytes]) -> list[object]:
    return [part for file in sorted(files.items()) for part in file]
