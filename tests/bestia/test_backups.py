import json
import zipfile

import pytest
from django.db import DatabaseError
from django.db.models import F

from bestia.accounts.models import ForbiddenWord
from bestia.installation.models import stored
from bestia.operations import backups, database
from bestia.operations.deploy import deploy
from bestia.operations.passes import run_pass
from bestia.world.models import Territory
from pipeline.support.errors import InputError
from tests.bestia.databases import connected_to
from tests.bestia.operating import every_row, in_another_thread, new_chiefs, played_chiefs


@pytest.fixture(scope="module")
def saved(sqlite_databases, tmp_path_factory):
    file = tmp_path_factory.mktemp("backups") / "saved.zip"
    with connected_to(sqlite_databases.deployed()):
        played_chiefs(3)
        run_pass("tick")
        ForbiddenWord.objects.first().delete()
        backups.back_up(file)
        return file, every_row()


def rewritten(file, target, changes):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, changes.get(name, lambda content: content)(old.read(name)))
    return target


def test_a_backup_restores_whole_from_sqlite_into_postgresql_and_back(
    saved, sqlite_databases, postgresql_databases, tmp_path
):
    file, rows = saved
    assert all(rows[f"world.{table}"] for table in ("Territory", "Receipt", "Report", "Cell"))
    for turn, databases in enumerate((postgresql_databases, sqlite_databases)):
        with connected_to(databases.empty()):
            assert backups.restore(file) == sum(map(len, rows.values()))
            assert every_row() == rows
            assert deploy() == []
            backups.back_up(file := tmp_path / f"{turn}.zip")
            assert new_chiefs(1)[0].pk > max(row["id"] for row in rows["world.Territory"])
            with pytest.raises(DatabaseError):
                Territory.objects.update(computed_until=F("computed_until") - 1)


def test_a_backup_is_of_one_instant_while_the_game_goes_on(transactional_db, tmp_path, monkeypatch):
    write_table, born = backups._write_table, []

    def write_then_sign_up(*arguments):
        table = write_table(*arguments)
        if not born:
            born.extend(in_another_thread(lambda: new_chiefs(1)))
        return table

    monkeypatch.setattr(backups, "_write_table", write_then_sign_up)
    backups.back_up(tmp_path / "saved.zip")
    with zipfile.ZipFile(tmp_path / "saved.zip") as archive:
        tables = json.loads(archive.read("manifest.json"))["tables"]
    assert (tables["world.territory"]["rows"], tables["accounts.account"]["rows"]) == (0, 0)
    assert Territory.objects.count() == 1


def test_a_backup_replaces_no_file_and_is_never_of_nothing(sqlite_databases, tmp_path):
    (tmp_path / "thesis.zip").write_text("mine")
    with connected_to(sqlite_databases.shared), pytest.raises(InputError, match="already exists"):
        backups.back_up(tmp_path / "thesis.zip")
    with connected_to(sqlite_databases.empty()), pytest.raises(InputError, match="it is empty"):
        backups.back_up(tmp_path / "new.zip")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"thesis.zip": "mine"}


def test_a_restore_needs_an_empty_database(saved, transactional_db):
    before = every_row()
    with pytest.raises(InputError, match="not empty"):
        backups.restore(saved[0])
    assert every_row() == before


def test_a_wrong_or_damaged_file_leaves_the_database_empty(saved, databases, tmp_path):
    file = saved[0]
    (tmp_path / "cut").write_bytes(file.read_bytes()[:5000])
    zipfile.ZipFile(tmp_path / "other", "w").close()
    rewritten(file, tmp_path / "short", {"accounts.account.jsonl": lambda rows: rows.partition(b"\n")[2]})
    later = {"manifest.json": lambda text: json.dumps(json.loads(text) | {"version": 2})}
    rewritten(file, tmp_path / "later", later)
    causes = dict.fromkeys(("cut", "other", "short"), "not a backup") | {
        "later": "later",
        "absent": "no such",
    }
    with connected_to(databases.empty()):
        for name, cause in causes.items():
            with pytest.raises(InputError, match=f"(?s){name}: .*{cause}.*Nothing was changed"):
                backups.restore(tmp_path / name)
            assert database.is_empty()


def test_only_a_restore_in_production_is_marked_as_productions(saved, sqlite_databases, settings, tmp_path):
    file = saved[0]
    for is_production in (True, False):
        settings.BESTIA_IS_PRODUCTION = is_production
        with connected_to(sqlite_databases.empty()):
            backups.restore(file)
            assert stored().is_production is is_production
            backups.back_up(file := tmp_path / f"{is_production}.zip")
