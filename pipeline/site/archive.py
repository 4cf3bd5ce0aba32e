"""The site as one ZIP, with index.html at its root as itch.io wants."""

import io
import zipfile
from collections.abc import Mapping

_UNIX = 3
_READABLE_FILE = 0o100644 << 16


def archive(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            # No date, and the same system and mode everywhere, so that the same site gives the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            zipped.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
