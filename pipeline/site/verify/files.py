"""Whether a host serves every file that a build wrote, byte for byte."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.site.earlier import UNHASHED, stays_inside
from pipeline.site.output import fingerprint, short_hash
from pipeline.site.verify.results import expect
from pipeline.site.verify.upload import PAGE, Upload
from pipeline.site.version import VERSION, is_as_written, version_in

_HOST_SETTINGS = "_headers"
"""Cloudflare Pages and Netlify read it and never serve it, and GitHub Pages hides it."""
_CHANGED = "stale or altered"


def check_files(upload: Upload, built: Path | None, *, is_local: bool = False) -> str:
    """Says what it saw, or raises CheckError with a line for each faulty file.

    `built` is the folder that the upload should equal, if there is one. `is_local` says that the upload is
    that folder itself. Otherwise the upload can only be held to its own list of files.
    """
    latest = _version_file_in(None if is_local else built)
    served = upload.reply(VERSION).body
    stated = version_in(latest or (served if is_as_written(served) else b""))
    # A list from another build than the page's says nothing of the files that the page needs.
    hashes = _hashes_in(stated) if latest or upload.build in ("", stated.get("build")) else {}
    names = {*(hashes or (*UNHASHED, *upload.referred))}
    is_hidden = not is_local and bool(upload.absence(_HOST_SETTINGS))
    names -= {_HOST_SETTINGS} if is_hidden else set()

    faults = {name: fault for name in sorted(names) if (fault := _fault(upload, name, hashes.get(name)))}
    faults |= _version_faults(upload, latest)
    if not (faults or hashes or is_hidden):
        faults |= _unlisted_faults(upload, names)
    remedy = (
        "Run `monster-block build` again."
        if is_local
        else "Upload all of dist/ again, and clear the host's cache."
    )
    lines = [f"{name}: {fault}" for name, fault in faults.items()]
    if latest and upload.build not in ("", stated["build"]):
        lines.insert(0, f"The page is of build {upload.build}, and {built} holds build {stated['build']}.")
        remedy += " To check it by itself, run verify outside the project."
    total = len(names) + 1
    expect(not faults, "\n".join([f"{len(faults)} of {total} files are not as built.", *lines, remedy]))
    notes = [f"all {total} files are as built"]
    if not is_local:
        notes.append(
            "it is the build in dist/" if latest else "there is no dist/ here to show it is the latest"
        )
    if is_hidden:
        notes.append(f"{_HOST_SETTINGS} is not served, as some hosts keep it to themselves")
        notes += [] if hashes else [f"without it, {', '.join(UNHASHED)} cannot be held to a hash"]
    return "; ".join(notes)


def _version_file_in(built: Path | None) -> bytes | None:
    content = (built / VERSION).read_bytes() if built and (built / VERSION).is_file() else b""
    return content if is_as_written(content) else None


def _hashes_in(stated: Mapping[str, object]) -> dict[str, str]:
    listed = stated.get("files")
    return (
        {name: sha for name, sha in listed.items() if stays_inside(name)} if isinstance(listed, dict) else {}
    )


def _fault(upload: Upload, name: str, sha256: str | None) -> str | None:
    reply = upload.reply(name)
    # Whatever the status: a host may give 404.html that of its name.
    if sha256 != hashlib.sha256(reply.body).hexdigest():
        if absence := upload.absence(name):
            return f"missing ({absence})"
        in_address = upload.referred.get(name)
        if sha256 or (in_address and in_address.short_hash != short_hash(reply.body)):
            return _CHANGED
    if name.endswith(".css") and not reply.content_type.lower().startswith("text/css"):
        return f"served as {reply.content_type or 'no type'}, and browsers take only text/css"
    return None


def _version_faults(upload: Upload, latest: bytes | None) -> Iterator[tuple[str, str]]:
    served = upload.reply(VERSION).body
    if absence := upload.absence(VERSION):
        yield VERSION, f"missing ({absence})"
    elif served != latest if latest else not is_as_written(served):
        yield VERSION, _CHANGED
    elif (build := version_in(served)["build"]) != upload.build and not upload.absence(PAGE):
        if latest or not upload.build:
            yield PAGE, _CHANGED
        else:
            yield PAGE, f"it is of build {upload.build} and {VERSION} is of {build}, so one of them is stale"


def _unlisted_faults(upload: Upload, names: set[str]) -> Iterator[tuple[str, str]]:
    """The first release listed no files, but its build's name hashes them all, with two values blank."""
    files = {name: upload.reply(name).body for name in names}
    blanked = rb'(<meta (?:http-equiv="Content-Security-Policy"|name="version") content=")[^"]*'
    if fingerprint(files | {PAGE: re.sub(blanked, rb"\1", files[PAGE])}) != upload.build:
        yield f"one of {', '.join(UNHASHED)}", _CHANGED
