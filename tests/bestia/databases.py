"""Pointing this process's Django at one database or another."""

import shutil
from contextlib import contextmanager
from itertools import count

from django.conf import settings
from django.db import connections

from bestia.server.storage import database_settings


@contextmanager
def connected_to(url):
    """Threads that start meanwhile connect to it too."""
    before = connections.settings["default"]
    _switch(
        connections.configure_settings({"default": database_settings(url, settings.BESTIA_PROJECT)})[
            "default"
        ]
    )
    try:
        yield url
    finally:
        _switch(before)


def _switch(chosen):
    connections.close_all()
    connections.settings["default"] = chosen
    connections["default"] = connections.create_connection("default")


class SQLite:
    """Makes databases as devtools.postgresql.PostgreSQL does."""

    def __init__(self, folder):
        self._files = (folder / f"bestia-{number}.sqlite3" for number in count(1))

    def create(self, copy_of=None):
        file = next(self._files)
        if copy_of:
            shutil.copyfile(copy_of.removeprefix("sqlite:///"), file)
        return f"sqlite:///{file}"


class Databases:
    """One engine's. The first is deployed once, and the others are copies of it."""

    def __init__(self, engine):
        from bestia.operations.deploy import deploy

        self.empty = engine.create
        with connected_to(self.empty()) as self._template:
            deploy()
        self.shared = self.deployed()

    def deployed(self):
        return self.empty(copy_of=self._template)
