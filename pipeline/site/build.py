"""Writing dist/, whole or not at all."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.cache import Cache
from pipeline.files import files_under, replacing_folder, write_atomically
from pipeline.project import Project
from pipeline.resources import DEFAULTS, GAME_JS, TEMPLATES, game_sources
from pipeline.site.audit import audit


@dataclass(frozen=True)
class Built:
    files: dict[str, bytes]
    warnings: list[str]
    changed: bool


def build_site(project: Project, progress: Callable[[str], None] = lambda step: None) -> Built:
    with project.lock():
        entry = Cache(project.cache_dir).entry(
            "site", _inputs(project), lambda folder: _make(project, folder, progress)
        )
        files = _read(entry / "site")
        # Never cached: what counts as a secret depends on the environment.
        audit(files)
        changed = files != _read(project.dist_dir)
        if changed:
            with replacing_folder(project.dist_dir) as draft:
                _write(files, draft)
        if project.root == DEFAULTS:
            # In the repository, the type checker, Vitest and editors read this copy.
            write_atomically(GAME_JS / "generated" / "data.ts", (entry / "data.ts").read_bytes())
        return Built(files, json.loads((entry / "warnings.json").read_bytes()), changed)


def input_folders(project: Project) -> list[Path]:
    return [folder for folder in (project.assets_dir, project.locales_dir, TEMPLATES) if folder.is_dir()]


def _inputs(project: Project) -> list[object]:
    defaults = [
        *(DEFAULTS / "source_assets").glob("*.toml"),
        *(DEFAULTS / "locales").glob("*.toml"),
        project.logo,
    ]
    named = [
        (file.relative_to(folder).as_posix(), file)
        for folder in input_folders(project)
        for file in files_under(folder)
    ]
    return [*sorted(defaults), *game_sources(), *(part for pair in named for part in pair)]


def _make(project: Project, folder: Path, progress: Callable[[str], None]) -> None:
    from pipeline.prepare import prepare_character
    from pipeline.site.assemble import assemble
    from pipeline.site.cast import checked_roster

    progress("Reading the settings")
    _ = project.tuning, project.palette
    ids, warnings = checked_roster(project)
    warnings += project.locales.warnings
    cast = []
    for character_id in ids:
        progress(f"Preparing {character_id}")
        cast.append(prepare_character(project, character_id))
        warnings += [f"{character_id}: {warning}" for warning in cast[-1].warnings]
    files, data = assemble(project, cast, progress)
    # Also here, so that a secret is not left in the cache as a finished site.
    audit(files)
    _write(files, folder / "site")
    (folder / "data.ts").write_text(data, encoding="utf-8")
    (folder / "warnings.json").write_text(json.dumps(warnings))


def _read(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_under(folder)}


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
