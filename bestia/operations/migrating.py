"""Applying migrations all together or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO

from django.core.management import call_command
from django.core.management.commands.migrate import Command as Migrate
from django.db import IntegrityError, connection, transaction
from django.db.migrations import Migration


@contextmanager
def schema_transaction() -> Iterator[None]:
    """A transaction in which migrations can run. Foreign keys are checked at its end."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # Kept in the file. With it, readers and the writer do not wait for each other.
            cursor.execute("PRAGMA journal_mode=WAL")
    # SQLite alters tables only with foreign keys off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield
        connection.check_constraints()


def migrate(*target: str) -> None:
    """To an app's migration, or else to the latest of all."""
    depth = len(connection.atomic_blocks)
    try:
        call_command(_MigrateInOneTransaction(), *target, verbosity=0, interactive=False, stdout=StringIO())
    except (transaction.TransactionManagementError, IntegrityError) as error:
        # SQLite's schema editor checks the foreign keys even of a migration that failed. If that raises,
        # it hides the cause and leaves its savepoint open, and ours would be undone in place of the whole.
        for block in reversed(connection.atomic_blocks[depth:]):
            block.__exit__(type(error), error, None)
        is_hiding = isinstance(error, transaction.TransactionManagementError)
        raise (error.__context__ if is_hiding and error.__context__ else error) from None


class _MigrateInOneTransaction(Migrate):
    def migration_progress_callback(
        self, action: str, migration: Migration | None = None, fake: bool = False
    ) -> None:
        # PostgreSQL alters no table whose new rows still await their checks.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()
