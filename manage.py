"""Django's own commands, on the project in BESTIA_PROJECT or else in this folder."""

import os
import sys

from django.core.management import execute_from_command_line

from pipeline.support.errors import MonsterBlockError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bestia.server.settings")
    try:
        execute_from_command_line(sys.argv)
    except MonsterBlockError as error:
        sys.exit(str(error))
