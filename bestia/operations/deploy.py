"""Bringing a database up to this version."""

from importlib.util import find_spec

from django.core.management import call_command


def deploy() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    if find_spec("bestia.world.worlds"):
        from bestia.world.worlds import ensure_world

        ensure_world()
