"""Where the database and the secret key are."""

import secrets
from pathlib import Path
from typing import Any

import dj_database_url
from filelock import FileLock

from pipeline.support.errors import InputError
from pipeline.support.files import write_atomically

DATA_FOLDER = "bestia-data"
SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
_OPTIONS: dict[str, dict[str, Any]] = {
    # A transaction takes the write lock as it begins, and so waits its turn instead of failing halfway.
    SQLITE: {"transaction_mode": "IMMEDIATE", "timeout": 20},
    POSTGRESQL: {"connect_timeout": 3},
}
_KEEP_CONNECTION_SECONDS = 600


def data_folder(project: Path) -> Path:
    """It ignores itself, whatever the project's own .gitignore says."""
    folder = project / DATA_FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n")
    return folder


def local_secret_key(project: Path) -> str:
    file = data_folder(project) / "secret-key"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists() or not file.read_text().strip():
            write_atomically(file, secrets.token_urlsafe(50))
            file.chmod(0o600)
        return file.read_text().strip()


def database_settings(url: str, project: Path) -> dict[str, Any]:
    found: dict[str, Any]
    found = _parse(url) if url else {"ENGINE": SQLITE, "NAME": data_folder(project) / "bestia.sqlite3"}
    if found["ENGINE"] == SQLITE:
        found["NAME"] = str(project / found["NAME"])
    options = _OPTIONS[found["ENGINE"]] | found.get("OPTIONS", {})
    return found | {"OPTIONS": options, "CONN_MAX_AGE": _KEEP_CONNECTION_SECONDS, "CONN_HEALTH_CHECKS": True}


def _parse(url: str) -> dict[str, Any]:
    try:
        found: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        found = {}
    if found.get("ENGINE") not in _OPTIONS or found.get("NAME") in ("", ":memory:"):
        # The address is not repeated, since it holds a password.
        raise InputError(
            "DATABASE_URL",
            "it names no PostgreSQL or SQLite database.",
            "Write postgresql://USER:PASSWORD@HOST:PORT/NAME, with signs in the password percent-encoded, "
            "or sqlite:///FILE.",
        )
    return found
