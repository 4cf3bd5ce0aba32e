"""Refusing a migration that would drop or empty data."""

import re
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from django.core import checks
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState, StateApps

from pipeline.support.errors import InputError

_REMEDY = "A World is never reset: add a table or a column, and leave the old one. Nothing was changed."
_KEEPS_DATA = r"(?:TRIGGER|INDEX|FUNCTION|VIEW|CONSTRAINT|DEFAULT|NOT\s+NULL|IDENTITY|EXPRESSION)\b"
_LOSES_DATA = re.compile(
    rf"\bDROP\s+(?!\s|{_KEEPS_DATA})|\bTRUNCATE\s+(?!\s|ON\b|OR\b)|\bDELETE\s+FROM\b"
    r"|\bUPDATE\b.*\bSET\b.*=\s*(?:NULL\b|''(?!'))(?!.*\bWHERE\b)",
    re.IGNORECASE | re.DOTALL,
)
# Each kind of column holds whatever those before it in its row can.
_WIDENINGS = (
    (
        "PositiveSmallIntegerField",
        "SmallIntegerField",
        "PositiveIntegerField",
        "IntegerField",
        "AutoField",
        "PositiveBigIntegerField",
        "BigIntegerField",
        "BigAutoField",
    ),
    ("SlugField", "CharField", "TextField"),
    ("OneToOneField", "ForeignKey", "OneToOneField"),
)


def check_migrations(**_: Any) -> list[checks.CheckMessage]:
    loader = MigrationLoader(None)
    return [
        checks.Error(f"Migration {migration} {loss}.", hint=_REMEDY, id="bestia.E001")
        for migration in loader.disk_migrations.values()
        for loss in _losses(migration, loader)
    ]


def refuse_losses(plan: list[tuple[migrations.Migration, bool]], **_: Any) -> None:
    """Before the first of the plan is applied."""
    loader = MigrationLoader(None)
    for migration, is_backwards in plan:
        if is_backwards:
            raise InputError(f"Migration {migration}", "undoing it could drop data.", _REMEDY)
        for loss in _losses(migration, loader):
            raise InputError(f"Migration {migration}", f"it {loss}.", _REMEDY)
        for operation in _database_operations(migration):
            if isinstance(operation, migrations.RunPython) and not isinstance(operation.code, _WatchedCode):
                operation.code = _WatchedCode(operation.code, str(migration))


class _WatchedCode:
    """Reading Python does not show all that it will do, so its SQL is read as it runs."""

    def __init__(self, code: Callable[..., None], migration: str) -> None:
        self._code, self._migration = code, migration

    def __call__(self, apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
        with schema_editor.connection.execute_wrapper(self._execute):
            self._code(apps, schema_editor)

    def _execute(self, execute: Callable[..., Any], sql: str, parameters: Any, *others: Any) -> Any:
        is_blank = isinstance(parameters, list | tuple) and all(each in ("", None) for each in parameters)
        if loss := _loss_in_sql(sql.replace("%s", "NULL") if is_blank else sql):
            raise InputError(f"Migration {self._migration}", f"it {loss}.", _REMEDY)
        return execute(sql, parameters, *others)


def _database_operations(migration: migrations.Migration) -> Iterator[Operation]:
    # Django's own history drops a column, in a table that is still empty.
    waiting = [] if type(migration).__module__.startswith("django.") else list(migration.operations)
    while waiting:
        operation = waiting.pop(0)
        if isinstance(operation, migrations.SeparateDatabaseAndState):
            waiting[:0] = operation.database_operations
        else:
            yield operation


def _losses(migration: migrations.Migration, loader: MigrationLoader) -> Iterator[str]:
    operations = list(_database_operations(migration))
    yield from filter(None, map(_loss, operations))
    if any(isinstance(operation, migrations.AlterField) for operation in operations):
        state = loader.project_state((migration.app_label, migration.name), at_end=False)
        for operation in operations:
            if isinstance(operation, migrations.AlterField) and _narrows(
                operation, migration.app_label, state
            ):
                yield f"narrows {operation.model_name}.{operation.name}, which could cut its values"
            operation.state_forwards(migration.app_label, state)


def _loss(operation: Operation) -> str | None:
    match operation:
        case migrations.DeleteModel():
            return f"drops the table of {operation.name}"
        case migrations.RemoveField():
            return f"drops the column {operation.model_name}.{operation.name}"
        case migrations.RunSQL():
            parts = [operation.sql] if isinstance(operation.sql, str) else operation.sql
            return _loss_in_sql(";".join(part if isinstance(part, str) else part[0] for part in parts))
        case migrations.RunPython() if hasattr(operation.code, "__code__"):
            return _loss_in_code(operation.code.__code__)
    return None


def _loss_in_sql(sql: str) -> str | None:
    if not re.search("DROP|TRUNCATE|DELETE|UPDATE", sql, re.IGNORECASE):
        return None
    statements = re.sub(r"--[^\n]*|/\*.*?\*/", " ", sql, flags=re.DOTALL).split(";")
    found = next(filter(_LOSES_DATA.search, statements), None)
    return found and f"drops or empties data with `{' '.join(found.split())[:80]}`"


def _loss_in_code(code: CodeType) -> str | None:
    if {"delete", "_raw_delete", "delete_model", "remove_field"} & set(code.co_names):
        return f"deletes data in {code.co_name}()"
    inner = (_loss_in_code(each) for each in code.co_consts if isinstance(each, CodeType))
    # A docstring is not SQL.
    texts = (each for each in code.co_consts[1:] if isinstance(each, str) and "execute" in code.co_names)
    return next(filter(None, [*inner, *map(_loss_in_sql, texts)]), None)


def _narrows(operation: migrations.AlterField, app_label: str, state: ProjectState) -> bool:
    old: models.Field[Any, Any] = state.models[app_label, operation.model_name.lower()].fields[operation.name]
    new = operation.field
    before, after = old.get_internal_type(), new.get_internal_type()
    if before != after and not any(before in row and after in row[row.index(before) :] for row in _WIDENINGS):
        return True
    sizes = (
        (getattr(old, name, None), getattr(new, name, None)) for name in ("max_length", "decimal_places")
    )
    return any(size is not None and (was is None or size < was) for was, size in sizes)
