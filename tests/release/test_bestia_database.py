"""The first Bestia's database and backup still open whole, by its commands and pages. Never edit them."""

import json
import lzma
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from devtools.bestia_server import environment, running_bestia
from pipeline.support.resources import DEFAULTS

DATA = Path(__file__).parent / "data" / "bestia-1"
KEPT = json.loads((DATA / "kept.json").read_bytes())
PAGES = ("home", "map", "outings", "reports", "beasts", "bestiary", "rankings", "inhabitants", "buildings")
MONTH = 30 * 86400
# Its reference rows follow the project's files, and a pass is kept for a week.
REWRITTEN = ("world_entry", "operations_pass", "sqlite_sequence", "django_migrations")


def bestia(file, *arguments):
    command = [sys.executable, "-m", "pipeline", "bestia", *map(str, arguments)]
    variables = environment(DATABASE_URL=f"sqlite:///{file}")
    done = subprocess.run(command, cwd=DEFAULTS, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def query(file, sql, *values):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql, values).fetchall()


def unpacked(file):
    file.write_bytes(lzma.decompress((DATA / "bestia.sqlite3.xz").read_bytes()))
    return file


def set_game_time(file, instant):
    query(
        file,
        "UPDATE installation_installation SET game_anchor = ?, real_anchor = ?",
        instant,
        int(time.time()),
    )


def sign_in(client, email):
    client.cookies.clear()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get("sign-in").text)[1]
    form = {"csrfmiddlewaretoken": token, "username": email, "password": KEPT["password"]}
    return client.post("sign-in", data=form).headers["Location"]


@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_deploy_keeps_every_row(source, tmp_path):
    kept, file = unpacked(tmp_path / "kept"), tmp_path / "opened"
    if source == "database":
        unpacked(file)
    else:
        bestia(file, "restore", DATA / "backup.zip")
    bestia(file, "deploy")
    for (table,) in query(kept, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table not in REWRITTEN:
            columns = ", ".join(f'"{each[1]}"' for each in query(kept, f"PRAGMA table_info({table})"))
            reading = f"SELECT {columns} FROM {table}"
            assert set(query(kept, reading)) <= set(query(file, reading)), table
    with pytest.raises(sqlite3.IntegrityError, match="cannot go back"):
        query(file, "UPDATE world_territory SET computed_until = 0")


def test_its_chiefs_sign_in_find_what_they_left_and_play_on(tmp_path):
    file = unpacked(tmp_path / "kept")
    query(file, "UPDATE accounts_session SET expire_date = '9999-01-01 00:00:00'")
    # An hour early, so that nothing moves however long the test takes.
    set_game_time(file, KEPT["game_time"] - 3600)
    with (
        running_bestia(DATABASE_URL=f"sqlite:///{file}", BESTIA_SECRET_KEY=KEPT["secret_key"]) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        assert "Élan Gris" in client.get("control", headers={"Cookie": f"sessionid={KEPT['session']}"}).text
        for email, left in KEPT["chiefs"].items():
            assert sign_in(client, email) == "/home"
            chief = client.get("account/export").json()["chief"]
            chief |= {"seen": len(chief["seen"]), "reports": len(chief["reports"])}
            assert {key: chief[key] for key in left} == left
            assert {client.get(page).status_code for page in PAGES} == {200}
        set_game_time(file, KEPT["game_time"] + MONTH)
        bestia(file, "tick")
        assert {client.get(page).status_code for page in PAGES} == {200}
    assert query(file, "SELECT min(computed_until) FROM world_territory")[0][0] >= KEPT["game_time"] + MONTH
