"""The database as a whole: its name, its state, and who may use it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, ProgrammingError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from bestia.installation.models import Installation
from pipeline.support.errors import InputError, ServiceError

_DEPLOY_LOCK = int.from_bytes(b"bestia")


class WrongEnvironmentError(InputError):
    """Production's database was opened from another environment."""


def describe() -> str:
    """With no user or password."""
    found = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite file {found['NAME']}"
    server = ":".join(str(part) for part in (found["HOST"] or "localhost", found["PORT"]) if part)
    return f"PostgreSQL database {found['NAME']} on {server}"


def is_empty() -> bool:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return True
    return not connection.introspection.table_names()


def pending_migrations() -> list[str]:
    """Refuses a database that a later version, or another program, has migrated."""
    executor = MigrationExecutor(connection)
    if unknown := set(executor.loader.applied_migrations) - set(executor.loader.graph.nodes):
        raise InputError(
            describe(),
            f"it has migration {'.'.join(min(unknown))}, of a later Bestia or of another program.",
            "Use the version that last deployed it, or another database. Nothing was changed.",
        )
    return [str(migration) for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())]


def require_deployed() -> None:
    if is_empty() or pending_migrations():
        raise InputError(
            describe(), "this version is not deployed on it.", "Run `monster-block bestia deploy`."
        )


def refuse_other_environments(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """On each new connection, so that no command, shell or server gets round it."""
    if settings.BESTIA_IS_PRODUCTION:
        return
    table = Installation._meta.db_table
    with connection.cursor() as cursor:
        if table not in connection.introspection.table_names(cursor):
            return
        cursor.execute(f"SELECT 1 FROM {table} WHERE is_production")
        is_productions = cursor.fetchone() is not None
    if is_productions:
        connection.close()
        raise WrongEnvironmentError(
            describe(),
            f"it is production's, and BESTIA_ENV is {settings.BESTIA_ENVIRONMENT}.",
            "Set BESTIA_ENV=production, or use another database. Nothing was changed.",
        )


@contextmanager
def deploy_lock() -> Iterator[None]:
    """Servers that start together deploy one after the other."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_DEPLOY_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_DEPLOY_LOCK])


@contextmanager
def in_use() -> Iterator[None]:
    """Around a command: explains a failure of the database, and closes it."""
    try:
        yield
    except (DatabaseError, InterfaceError) as error:
        cause = f"{next(iter(str(error).splitlines()), type(error).__name__).rstrip('.')}."
        raise ServiceError(describe(), cause, _remedy(error)) from error
    finally:
        connection.close()


def empty_journal() -> None:
    """Into the SQLite file, so that whoever copies it alone, with the server stopped, has everything."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _remedy(error: Exception) -> str:
    if connection.vendor == "sqlite":
        if isinstance(error, OperationalError):
            return "Check that its folder exists, has room and may be written, then try again."
        return "If it is damaged or is not Bestia's, move it away; then restore a backup, or start afresh."
    if isinstance(error, ProgrammingError):
        return "Check that the user of DATABASE_URL owns the database, and that nothing else uses it."
    return "Check that it is running and may be written, and that DATABASE_URL is right, then try again."
