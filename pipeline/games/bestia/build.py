"""Building Bestia's static files, and bringing the folder that its server reads up to date."""

import json
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.site.audit import refuse_secrets
from pipeline.site.game import Progress
from pipeline.support.cache import Cache
from pipeline.support.files import read_files, write_atomically, write_files
from pipeline.support.resources import DEFAULTS, TEMPLATES, game_sources

MANIFEST, PUBLIC = "manifest.json", "public"
_PLACE = ".monster-block/bestia/"


@dataclass(frozen=True)
class Built:
    folder: Path
    """Holds the manifest, which is the server's alone, and the folder of public files."""
    warnings: list[str]


def build_static(project: Project, progress: Progress = lambda step: None) -> Built:
    with project.lock(progress):
        entry = Cache(project.cache_dir).entry(
            "bestia-static", _inputs(project), lambda folder: _make(project.root, folder, progress)
        )
        files, manifest = read_files(entry / PUBLIC), (entry / MANIFEST).read_bytes()
        # Never cached: what counts as a secret depends on the environment.
        refuse_secrets({MANIFEST: manifest, **files}, _PLACE)
        folder = project.root / _PLACE
        _publish(files, manifest, folder)
        return Built(folder, json.loads((entry / "warnings.json").read_bytes()))


def _inputs(project: Project) -> list[Path]:
    names = ("source_assets/bestia", "source_assets/palette.toml", "locales/bestia")
    settings = [root / name for root in dict.fromkeys([DEFAULTS, project.root]) for name in names]
    templates = [TEMPLATES / "bestia" / "tokens.css.jinja", TEMPLATES / "licences.txt.jinja"]
    return [*settings, *templates, *game_sources()]


def _make(root: Path, folder: Path, progress: Progress) -> None:
    """Opens the project itself, so that nothing is read before the cache has taken its key."""
    from pipeline.games.bestia.assemble import assemble

    project = Project(root)
    site = assemble(project, _PLACE, progress)
    write_files(site.files, folder / PUBLIC)
    (folder / MANIFEST).write_bytes(site.manifest)
    (folder / "warnings.json").write_text(json.dumps([*site.warnings, *project.near_misses]))


def _publish(files: dict[str, bytes], manifest: bytes, folder: Path) -> None:
    """The last build's files stay for one more, as a running server or an open page may still name them."""
    present = read_files(folder / PUBLIC)
    for name, content in files.items():
        if present.get(name) != content:
            write_atomically(folder / PUBLIC / name, content)
    earlier = (folder / MANIFEST).read_bytes() if (folder / MANIFEST).is_file() else b""
    if earlier != manifest:
        write_atomically(folder / MANIFEST, manifest)
        for name in present.keys() - files.keys():
            if name.removesuffix(".gz").encode() not in earlier:
                (folder / PUBLIC / name).unlink()
