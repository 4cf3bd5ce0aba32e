"""What the tests of running Bestia share."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from django.apps import apps
from django.db import connection

from devtools.bestia_chiefs import play_for
from devtools.bestia_server import environment
from pipeline.support.resources import DEFAULTS
from tests.bestia.chiefs import new_chief

CRON_SECRET = "sixteen-characters-or-more"
SCHEDULER = {"Authorization": f"Bearer {CRON_SECRET}"}
PRODUCTION = {
    "BESTIA_ENV": "production",
    "BESTIA_SECRET_KEY": os.urandom(32).hex(),
    "BESTIA_HOSTS": "127.0.0.1",
    "CRON_SECRET": CRON_SECRET,
    "EMAIL_HOST": "127.0.0.1",
    "EMAIL_FROM": "bestia@example.org",
}


def bestia(*arguments, project=DEFAULTS, typed="", **variables):
    """The checkout's own database is never used."""
    assert project != DEFAULTS or "DATABASE_URL" in variables
    command = [sys.executable, "-m", "pipeline", "bestia", *map(str, arguments), "--project", str(project)]
    options = {"cwd": DEFAULTS, "env": environment(**variables), "timeout": 300}
    return subprocess.run(command, input=typed, capture_output=True, text=True, **options)


def said(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(done):
    assert done.returncode == 1, done.stdout
    assert "Traceback" not in done.stderr
    return done.stderr


def new_chiefs(count):
    return [new_chief() for _ in range(count)]


def played_chiefs(count):
    rows = new_chiefs(count)
    play_for(rows, days=2)
    return rows


def in_another_thread(work):
    """And so on another connection."""

    def then_close():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(then_close).result()


def every_row():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }


def every_column():
    with connection.cursor() as cursor:
        described = connection.introspection.get_table_description
        return {
            table: [column.name for column in described(cursor, table)]
            for table in connection.introspection.table_names(cursor)
        }


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)
