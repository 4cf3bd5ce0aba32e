"""Bringing an output folder up to date, where other files may stand beside ours."""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.site.earlier import written_earlier
from pipeline.site.version import VERSION
from pipeline.support.cache import digest, sha256_of
from pipeline.support.errors import InputError
from pipeline.support.files import clear_drafts, draft_beside, unused, write_atomically, write_files

_HOME_PAGES = ("index.htm", "index.php", "default.htm", "default.html")
_LAST = ("index.html", VERSION)
"""So that a visitor is never sent to a file that is not there yet."""


@dataclass(frozen=True)
class Published:
    changed: bool
    notices: list[str]


def publish(project: Project, folder: Path, files: Mapping[str, bytes]) -> Published:
    """Deletes only what a build wrote and nobody has edited. Hold the project's lock."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "it is not a folder.", "Move it elsewhere. Nothing was changed.")
    if folder.is_symlink() and not folder.exists():
        _make_link_target(folder)
    clear_drafts(folder)
    clear_drafts(folder.parent, folder.name)
    # It lists what a build is putting in place, in case that build is killed halfway.
    journal = project.cache_dir / f"publishing-{digest([str(folder)])[:12]}.json"
    ours = _known_hashes(folder, journal)
    wanted = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    found = {name: sha256_of(folder / name) for name in {*wanted, *ours} if (folder / name).is_file()}
    outdated = [name for name in wanted if found.get(name) != wanted[name]]
    _refuse_foreign_files(folder, [name for name in outdated if name not in ours], is_ours=bool(ours))
    edited = [name for name in outdated if name in found and found[name] not in ours[name]]
    surplus = [name for name in found if name not in wanted and found[name] in ours[name]]
    if not outdated and not surplus:
        return Published(False, [])

    draft = _draft_for(folder)
    try:
        write_files({name: files[name] for name in outdated}, draft)
        notices = _keep_copies(project, folder, edited)
        known = {name: [*ours.get(name, []), wanted.get(name)] for name in {*ours, *wanted}}
        write_atomically(journal, json.dumps(known))
        for name in sorted(outdated, key=lambda name: name in _LAST):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft / name, folder / name)
        for name in surplus:
            (folder / name).unlink()
        journal.unlink()
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return Published(True, notices)


def _make_link_target(link: Path) -> None:
    try:
        Path(os.path.realpath(link)).mkdir()
    except OSError:
        cause = f"it is a link to {link.readlink()}, where there is no folder and none can be made."
        raise InputError(link, cause, "Correct the link, or delete it. Nothing was changed.") from None


def _known_hashes(folder: Path, journal: Path) -> dict[str, list[str | None]]:
    known = {name: [sha] for name, sha in written_earlier(folder).items()}
    with suppress(OSError, ValueError):
        for name, hashes in json.loads(journal.read_bytes()).items():
            known.setdefault(name, []).extend(hashes)
    return known


def _refuse_foreign_files(folder: Path, new: list[str], *, is_ours: bool) -> None:
    places = [folder / name for name in (*new, *(() if is_ours else _HOME_PAGES))]
    taken = [place for place in places if os.path.lexists(place)]
    taken += [place.parent for place in places if place.parent.is_file()]
    if taken:
        raise InputError(
            min(taken, key=lambda place: place.name != "index.html"),
            "no build wrote it, and this one would take its place.",
            f"Move {'it' if is_ours else 'that site'} elsewhere, or make the project in a folder of its own. "
            "Nothing was changed.",
        )


def _draft_for(folder: Path) -> Path:
    """On the folder's own file system, and outside it if that is sure to be so."""
    is_apart = folder.is_symlink() or os.path.ismount(folder)
    return draft_beside(folder / folder.name if is_apart else folder)


def _keep_copies(project: Project, folder: Path, names: list[str]) -> list[str]:
    if not names:
        return []
    kept = unused(project.overwritten_dir / folder.name)
    write_files({name: (folder / name).read_bytes() for name in names}, kept)
    return [f"Wrote {', '.join(sorted(names))} afresh. In case of edits, what was there is kept in {kept}."]
