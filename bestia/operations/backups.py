"""A backup is a ZIP of manifest.json, and of one file a table with a JSON list a row, for either engine."""

import base64
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.db import IntegrityError, connection, models
from django.db.migrations.loader import MigrationLoader
from pydantic import BaseModel

from bestia.operations import database, deploy
from bestia.operations.migrating import migrate, schema_transaction
from bestia.world import clock
from pipeline import __version__
from pipeline.support.errors import InputError, changing_nothing
from pipeline.support.files import draft_beside

_VERSION = 1
_MANIFEST = "manifest.json"
_ROWS_AT_ONCE = 2000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, FieldDoesNotExist, ValidationError)

_Migration = tuple[str, str]


class _Table(BaseModel):
    fields: list[str]
    rows: int


class _Format(BaseModel):
    format: Literal["bestia-backup"]
    version: int


class _Manifest(_Format):
    bestia: str
    made_at: int
    migrations: list[_Migration]
    """Those applied, which say what the tables were."""
    tables: dict[str, _Table]


def back_up(file: Path) -> int:
    """Returns how many rows. The database may be of an earlier version, as it is before an upgrade."""
    if database.is_empty():
        remedy = "Check --project and DATABASE_URL. No backup was made."
        raise InputError(database.describe(), "it is empty, or does not exist.", remedy)
    with _new_file(file) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive, _snapshot():
        database.pending_migrations()
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        if not any(app == "world" for app, _ in applied):
            raise InputError(database.describe(), "it is not Bestia's.", "Check DATABASE_URL.")
        tables = {
            label: _write_table(archive, label, model) for label, model in _models(loader, applied).items()
        }
        manifest = _Manifest(
            format="bestia-backup",
            version=_VERSION,
            bestia=__version__,
            made_at=clock.real_now(),
            migrations=applied,
            tables=tables,
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=2))
    return sum(table.rows for table in tables.values())


def restore(file: Path) -> int:
    """Returns how many rows. They go into the tables of their day, which are then migrated."""
    loader = MigrationLoader(None)
    with changing_nothing(), _opened(file, loader) as (archive, manifest), database.deploy_lock():
        if not database.is_empty():
            remedy = "Name a new database in DATABASE_URL, or stop the server and move the SQLite file away."
            raise InputError(database.describe(), "it is not empty.", remedy)
        with schema_transaction():
            for app, name in _latest_of_each_app(loader, manifest.migrations):
                migrate(app, name)
            _read_tables(archive, manifest, _models(loader, manifest.migrations))
            connection.check_constraints()
            migrate()
            deploy.mark_environment()
    return sum(table.rows for table in manifest.tables.values())


@contextmanager
def _new_file(file: Path) -> Iterator[Path]:
    taken = InputError(file, "it already exists.", "Name a new file. Nothing was changed.")
    if os.path.lexists(file):
        raise taken
    if not file.parent.is_dir():
        raise InputError(file, "its folder does not exist.", "Make it, or name another.")
    draft = draft_beside(file)
    try:
        # It holds addresses and the hashes of passwords.
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        if os.path.lexists(file):
            raise taken
        draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as it was at one instant, with no writer kept waiting."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        connection.close()


def _models(loader: MigrationLoader, applied: list[_Migration]) -> dict[str, type[models.Model]]:
    found = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in found if not model._meta.proxy and model._meta.managed
    }


def _latest_of_each_app(loader: MigrationLoader, applied: list[_Migration]) -> list[_Migration]:
    """Only those that no other brings with it, since asking for an earlier one would mean undoing."""
    needed = {parent.key for node in applied for parent in loader.graph.node_map[node].parents}
    return [node for node in applied if node not in needed]


def _write_table(archive: zipfile.ZipFile, label: str, model: type[models.Model]) -> _Table:
    table = _Table(fields=[field.attname for field in model._meta.concrete_fields], rows=0)
    rows = model._base_manager.order_by("pk").values_list(*table.fields).iterator(_ROWS_AT_ONCE)
    with archive.open(f"{label}.jsonl", "w", force_zip64=True) as entry:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            entry.write("".join(f"{json.dumps(row, default=_as_text)}\n" for row in batch).encode())
            table.rows += len(batch)
    return table


def _as_text(value: object) -> str:
    """In the form that a field's `to_python` reads."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


@contextmanager
def _opened(file: Path, loader: MigrationLoader) -> Iterator[tuple[zipfile.ZipFile, _Manifest]]:
    remedy = "Name a file that `monster-block bestia backup` wrote."
    if not file.is_file():
        raise InputError(file, "it is a folder." if file.is_dir() else "there is no such file.", remedy)
    later = InputError(file, "a later version of Bestia wrote it.", "Restore it with that version.")
    try:
        with zipfile.ZipFile(file) as archive:
            if _Format.model_validate_json(archive.read(_MANIFEST)).version > _VERSION:
                raise later
            manifest = _Manifest.model_validate_json(archive.read(_MANIFEST))
            if not set(manifest.migrations) <= set(loader.graph.nodes):
                raise later
            yield archive, manifest
    except (*_DAMAGE, IntegrityError) as error:
        raise InputError(file, "it is not a backup of Bestia, or is damaged.", remedy) from error


def _read_tables(
    archive: zipfile.ZipFile, manifest: _Manifest, tables: dict[str, type[models.Model]]
) -> None:
    # The migrations wrote first rows, such as the forbidden words, that the backup may have changed.
    filled = [model._meta.db_table for model in tables.values() if model._base_manager.exists()]
    with connection.cursor() as cursor:
        for name in filled:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
        for label, model in tables.items():
            _read_table(archive, label, model, manifest.tables[label])
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def _read_table(archive: zipfile.ZipFile, label: str, model: type[models.Model], table: _Table) -> None:
    fields: dict[str, Any] = {name: model._meta.get_field(name) for name in table.fields}
    with archive.open(f"{label}.jsonl") as entry:
        while lines := list(islice(entry, _ROWS_AT_ONCE)):
            rows = (zip(fields.items(), json.loads(line), strict=True) for line in lines)
            model._base_manager.bulk_create(
                model(**{name: field.to_python(value) for (name, field), value in row}) for row in rows
            )
    if model._base_manager.count() != table.rows:
        raise ValueError(label)
