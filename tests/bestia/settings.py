"""Django's settings in the tests' own process, which no variable of the person's reaches."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from devtools.bestia_server import is_bestias
from pipeline.support.resources import DEFAULTS

for _name in list(filter(is_bestias, os.environ)):
    del os.environ[_name]
_project = Path(tempfile.mkdtemp(prefix="bestia-tests-"))
atexit.register(shutil.rmtree, _project, ignore_errors=True)
(_project / "source_assets").mkdir()
os.environ["BESTIA_PROJECT"] = str(_project)

from bestia.server.settings import *  # noqa: E402, F403

del os.environ["BESTIA_PROJECT"]
# The checkout's own, which the `static_files` fixture builds.
BESTIA_STATIC = DEFAULTS / ".monster-block" / "bestia"
(BESTIA_STATIC / "public").mkdir(parents=True, exist_ok=True)
STATICFILES_DIRS = [BESTIA_STATIC / "public"]
# Otherwise each test's client would list every static file.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
