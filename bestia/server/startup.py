"""Starting Django outside a server."""

import os

import django

_OUR_SETTINGS = "bestia.server.settings"


def start_django() -> None:
    """BESTIA_SETTINGS may name a module that extends ours. DJANGO_SETTINGS_MODULE may be another site's."""
    os.environ["DJANGO_SETTINGS_MODULE"] = os.environ.get("BESTIA_SETTINGS") or _OUR_SETTINGS
    django.setup()
