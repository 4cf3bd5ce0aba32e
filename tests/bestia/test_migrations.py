"""A migration that loses data is refused, in the checks and when it is applied."""

import sys

import pytest
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

import bestia.operations.migrations
from bestia.operations.deploy import deploy
from bestia.operations.migration_guard import check_migrations
from bestia.operations.models import Pass
from pipeline.support.errors import InputError
from tests.bestia.operating import every_column, every_row

MIGRATION = """
from django.db import migrations, models
from django.db.migrations import *

def empty(apps, editor):
    apps.get_model("operations", "Pass").objects.all().delete()

def empty_unseen(apps, editor):
    getattr(apps.get_model("operations", "Pass").objects.all(), "del" + "ete")()

def fill(apps, editor):
    apps.get_model("operations", "Pass").objects.update(errors=7)

class Migration(migrations.Migration):
    dependencies = [("operations", {after!r})]
    operations = [{operation}]
"""
NEW_COLUMN = 'AddField("pass", "note", models.IntegerField(null=True))'
LOSSES = [
    'DeleteModel("Pass")',
    'RemoveField("pass", "errors")',
    'AlterField("pass", "source", models.CharField(max_length=2))',
    'AlterField("pass", "source", models.IntegerField())',
    'RunSQL("drop  table operations_pass")',
    'RunSQL(["SELECT 1", "TRUNCATE operations_pass"])',
    'RunSQL("ALTER TABLE operations_pass DROP errors")',
    'RunSQL("UPDATE operations_pass SET milliseconds = NULL")',
    'SeparateDatabaseAndState([RunSQL("DELETE FROM operations_pass")])',
    "RunPython(empty)",
]
HARMLESS = [
    NEW_COLUMN,
    'AlterField("pass", "source", models.TextField())',
    'RunSQL("DROP INDEX IF EXISTS old -- and never DROP TABLE")',
    "RunPython(fill)",
]


@pytest.fixture
def add_migrations(tmp_path, monkeypatch):
    package = bestia.operations.migrations
    names = []

    def add(*operations):
        ((_, after),) = MigrationLoader(None).graph.leaf_nodes("operations")
        for operation in operations:
            names.append(f"900{len(names)}_added")
            (tmp_path / f"{names[-1]}.py").write_text(MIGRATION.format(after=after, operation=operation))
            after = names[-1]
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
        # Django reloads the package, which would undo that.
        monkeypatch.setattr("django.db.migrations.loader.reload", lambda module: module)

    yield add
    for name in names:
        sys.modules.pop(f"{package.__name__}.{name}", None)


def test_no_migration_is_missing_and_none_loses_data(sqlite_db):
    call_command("makemigrations", check=True, dry_run=True)
    assert check_migrations() == []


@pytest.mark.parametrize("operation", [*LOSSES, *HARMLESS])
def test_the_checks_tell_a_loss_from_a_harmless_change(add_migrations, operation):
    add_migrations(operation)
    assert [error.id for error in check_migrations()] == (["bestia.E001"] if operation in LOSSES else [])


@pytest.mark.parametrize("loss", ['RemoveField("pass", "errors")', "RunPython(empty_unseen)"])
def test_a_deploy_with_a_loss_applies_not_even_the_migration_before_it(
    transactional_db, add_migrations, loss
):
    Pass.objects.create(started_at=1, source="tick")
    before = every_row(), every_column(), MigrationRecorder.Migration.objects.count()
    add_migrations(NEW_COLUMN, loss)
    with pytest.raises(InputError, match=r"(?s)9001_added.*Nothing was changed"):
        deploy()
    assert (every_row(), every_column(), MigrationRecorder.Migration.objects.count()) == before


def test_a_harmless_migration_is_applied_but_not_undone_nor_run_by_an_earlier_version(
    transactional_db, add_migrations, monkeypatch
):
    Pass.objects.create(started_at=1, source="tick")
    add_migrations("RunPython(fill)", NEW_COLUMN)
    assert deploy() == ["Migrations applied: 2."]
    with pytest.raises(InputError, match="undoing it"):
        call_command("migrate", "operations", "zero", verbosity=0)
    monkeypatch.undo()
    with pytest.raises(InputError, match="of a later Bestia"):
        deploy()
    assert Pass.objects.get().errors == 7
    assert "note" in every_column()["operations_pass"]
