"""Building a project's site, and bringing dist/ up to date with it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pipeline.cache import Cache
from pipeline.errors import InputError
from pipeline.files import read_files, write_atomically, write_files
from pipeline.project import Project
from pipeline.resources import DEFAULTS, GAME_JS, TEMPLATES, game_sources
from pipeline.site.audit import audit, refuse_secrets
from pipeline.site.publish import publish

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Built:
    files: dict[str, bytes]
    warnings: list[str]
    changed: bool
    notices: list[str]


def build_site(project: Project, progress: Progress = lambda step: None) -> Built:
    from pipeline import blender

    with project.lock(progress):
        key = [*_packaged_inputs(), *input_folders(project), blender.available()]
        entry = Cache(project.cache_dir).entry(
            "site", key, lambda folder: _make(project.root, folder, progress)
        )
        files = read_files(entry / "site")
        # Never cached: what counts as a secret depends on the environment.
        refuse_secrets(files)
        published = publish(project, project.dist_dir, files)
        if project.root == DEFAULTS:
            # In the repository, the type checker, Vitest and editors read this copy.
            write_atomically(GAME_JS / "generated" / "data.ts", (entry / "data.ts").read_bytes())
        warnings = json.loads((entry / "warnings.json").read_bytes())
        return Built(files, warnings, published.changed, published.notices)


def input_folders(project: Project) -> list[Path]:
    return [project.assets_dir, project.locales_dir, TEMPLATES]


def _packaged_inputs() -> list[Path]:
    settings = sorted(DEFAULTS.glob("source_assets/*.toml"))
    return [*settings, DEFAULTS / "source_assets" / "brand", DEFAULTS / "locales", *game_sources()]


def _make(root: Path, folder: Path, progress: Progress) -> None:
    """Opens the project itself, so that nothing is read before the cache has taken its key."""
    project = Project(root)
    try:
        files, data, warnings = _assembled(project, progress)
    except InputError as error:
        if not project.slips:
            raise
        # What was once ignored must not stop a project from building, now that it is understood.
        try:
            files, data, warnings = _assembled(Project(root, literal=True), progress)
        except InputError:
            raise error from None
        warnings.append(
            f"Misnamed files and misplaced keys were left out, as the build fails with them. {error}"
        )
    write_files(files, folder / "site")
    (folder / "data.ts").write_text(data, encoding="utf-8")
    (folder / "warnings.json").write_text(json.dumps(warnings))


def _assembled(project: Project, progress: Progress) -> tuple[dict[str, bytes], str, list[str]]:
    from pipeline.prepare import prepare_character
    from pipeline.reports import delete_outdated_report
    from pipeline.site.assemble import assemble
    from pipeline.site.cast import checked_roster, name_warnings

    progress("Reading the settings")
    _ = project.tuning, project.palette
    ids, warnings = checked_roster(project)
    warnings += project.locales.warnings
    cast = []
    for character_id in ids:
        progress(f"Preparing {character_id}")
        cast.append(character := prepare_character(project, character_id))
        delete_outdated_report(project, character)
        warnings += [
            f"{character_id}: {text}" for text in (*character.warnings, *name_warnings(project, character))
        ]
    files, data = assemble(project, cast, progress)
    prose = [text for table in project.locales.strings.values() for text in table.values()]
    audit(files, [*prose, *(name for character in cast for name in character.names.values())])
    return files, data, warnings + project.warnings()
