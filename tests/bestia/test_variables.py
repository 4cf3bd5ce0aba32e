import re
import subprocess
import sys

import pytest

from bestia.accounts.rates import DEFAULT_RATES
from bestia.server.storage import database_settings
from bestia.server.variables import NEEDED_IN_PRODUCTION, read_variables
from devtools.bestia_server import environment
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS
from tests.bestia.operating import PRODUCTION

WHOLE = PRODUCTION | {"DATABASE_URL": "sqlite:///bestia.sqlite3"}


@pytest.mark.parametrize("name", NEEDED_IN_PRODUCTION)
def test_production_names_the_variable_that_it_lacks(name):
    assert read_variables(WHOLE).is_production
    with pytest.raises(InputError, match=rf"production needs {name}\."):
        read_variables(WHOLE | {name: " "})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BESTIA_ENV", "prod"),
        ("BESTIA_SECRET_KEY", "a" * 60),
        ("CRON_SECRET", "short"),
        ("BESTIA_HOSTS", "https://example.org"),
        ("BESTIA_HOSTS", "*"),
        ("EMAIL_PORT", "smtp"),
    ],
)
def test_a_wrong_value_is_refused_by_its_name(name, value):
    with pytest.raises(InputError, match=f"^{name}: "):
        read_variables(WHOLE | {name: value})


@pytest.mark.parametrize("speed", ["0", "-1", "1.5", "fast", "1e9"])
def test_a_wrong_speed_is_refused_but_production_ignores_any(speed):
    with pytest.raises(InputError, match=r"^BESTIA_TIME_SPEED: "):
        read_variables({"BESTIA_TIME_SPEED": speed})
    read = read_variables(WHOLE | {"BESTIA_TIME_SPEED": speed})
    assert (read.time_speed, read.ignores_time_speed) == (None, True)


@pytest.mark.parametrize(
    "url", ["mysql://u:hunter2@127.0.0.1/b", "postgresql://u:hunter2@127.0.0.1", "hunter2"]
)
def test_a_wrong_database_address_is_refused_without_its_password(url, tmp_path):
    with pytest.raises(InputError, match=r"^DATABASE_URL: ") as refused:
        database_settings(url, tmp_path)
    assert "hunter2" not in str(refused.value)


def test_the_example_and_the_manual_list_every_variable_and_the_example_no_value():
    source = "".join(file.read_text() for file in (DEFAULTS / "bestia" / "server").glob("*.py"))
    read = set(re.findall(r'"((?:BESTIA|EMAIL|CRON|DATABASE)_[A-Z_]+)"', source))
    limits = {f"BESTIA_LIMIT_{name}" for name in DEFAULT_RATES}
    lines = (DEFAULTS / ".env.example").read_text().splitlines()
    assert {line for line in lines if line and line[0] != "#"} == {f"{name}=" for name in read | limits}
    manual = (DEFAULTS / "docs" / "bestia-operators.md").read_text(encoding="utf-8")
    assert [name for name in (*NEEDED_IN_PRODUCTION, *limits) if name not in manual] == []


def test_djangos_checks_for_production_are_clean(tmp_path):
    command = [sys.executable, DEFAULTS / "manage.py", "check", "--deploy", "--fail-level=DEBUG"]
    done = subprocess.run(command, env=environment(**WHOLE), cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr
    assert not list(tmp_path.iterdir())
