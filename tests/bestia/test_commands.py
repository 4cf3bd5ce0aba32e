"""The commands, as an operator types them."""

import json
import shutil
import signal
import socket
import subprocess
import sys

import httpx
import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher

from bestia.accounts.models import Account
from bestia.installation.models import stored
from bestia.operations import database
from bestia.operations.staff import make_staff
from bestia.world.models import Cell, World
from devtools.bestia_server import running_bestia
from devtools.postgresql import free_port
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS
from tests.bestia.databases import connected_to
from tests.bestia.operating import PRODUCTION, bestia, every_row, refusal, said, wait_until


@pytest.fixture
def deployed(sqlite_databases):
    with connected_to(sqlite_databases.deployed()) as url:
        yield {"DATABASE_URL": url}


def get(address, **options):
    return httpx.get(address, trust_env=False, timeout=60, **options)


def test_the_command_line_starts_without_importing_django_or_bestia():
    listing = (
        "import sys, pipeline.cli; print([name for name in ('django', 'bestia') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", listing], text=True, cwd=DEFAULTS) == "[]\n"


def test_a_second_deploy_changes_nothing(databases):
    with connected_to(databases.deployed()) as url:
        before = every_row()
        assert said(bestia("deploy", DATABASE_URL=url)).endswith("already up to date.\n")
        assert every_row() == before


def test_check_gives_the_species_before_any_deploy_and_writes_nothing(databases):
    with connected_to(databases.empty()) as url:
        found = json.loads(said(bestia("check", "--json", DATABASE_URL=url)))
        assert database.is_empty()
    assert url.startswith(found["database"]["engine"])
    assert found["deployed"] is False
    mouse = next(each for each in found["species"] if each["id"] == "mouse")
    assert mouse.keys() == {"id", "grams", "rarity", "health", "attack", "places"}
    assert [mouse[key] for key in ("grams", "rarity", "health", "places")] == [20, "common", 473, 1]


def test_invalid_data_is_refused_with_nothing_changed(deployed, project):
    folder = project.root / "source_assets" / "bestia" / "data"
    folder.mkdir(parents=True, exist_ok=True)
    species = (DEFAULTS / "source_assets/bestia/data/species.yaml").read_text(encoding="utf-8")
    heavier = species.replace("grams: 20\n", "grams: 25\n", 1)
    (folder / "species.yaml").write_text(
        heavier.replace("rarity: mythic", "rarity: mithic"), encoding="utf-8"
    )
    before = every_row()
    assert "species.yaml" in refusal(bestia("deploy", project=project.root, **deployed))
    (folder / "species.yaml").write_text(heavier, encoding="utf-8")
    assert "The data has changed" in said(bestia("check", project=project.root, **deployed))
    assert every_row() == before


def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{not_listening.getsockname()[1]}/game"
        error = refusal(bestia("check", DATABASE_URL=url))
    assert "PostgreSQL database game" in error
    assert "hunter2" not in error
    (tmp_path / "notes").write_text("mine, and not a database")
    assert "not a database" in refusal(bestia("deploy", DATABASE_URL=f"sqlite:///{tmp_path}/notes"))
    assert (tmp_path / "notes").read_text() == "mine, and not a database"


def test_admin_makes_a_staff_account_with_a_password_that_works(deployed):
    printed = said(bestia("admin", "Me@Example.org", **deployed))
    account = Account.objects.get(email="me@example.org", is_staff=True)
    assert Argon2PasswordHasher().verify(printed.split("Password: ")[1].split()[0], account.password)
    with pytest.raises(InputError, match="not an e-mail address"):
        make_staff("me", str)
    with pytest.raises(InputError, match="12"):
        make_staff("you@example.org", lambda: "short")
    make_staff("me@example.org", lambda: "is never asked for")
    assert Account.objects.get().password == account.password


def test_the_crown_widens_and_never_narrows(deployed):
    cells = list(Cell.objects.order_by("pk").values_list())
    assert "8 rings" in said(bestia("widen", "aube", 8, **deployed))
    assert "Aube" in refusal(bestia("widen", "Aube", 7, **deployed))
    assert World.objects.get().crown == 8
    assert list(Cell.objects.order_by("pk").values_list()) == cells


def test_serve_runs_passes_at_its_speed_keeps_its_port_and_stops_on_ctrl_c(deployed, tmp_path):
    port = free_port()
    with running_bestia(DEFAULTS, "--port", str(port), BESTIA_TIME_SPEED="100", **deployed) as server:
        wait_until(lambda: get(f"{server.url}health").json()["last_pass"])
        assert "already running" in refusal(bestia("serve", "--port", port, **deployed))
        assert "Caught up" in said(bestia("tick", **deployed))
        assert stored().speed == 100
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log()
    file_alone = shutil.copy(deployed["DATABASE_URL"].removeprefix("sqlite:///"), tmp_path)
    with connected_to(f"sqlite:///{file_alone}"):
        assert stored().speed == 100
    with socket.create_server(("127.0.0.1", port)):
        assert "another program" in refusal(bestia("serve", "--port", port, **deployed))


def test_production_marks_its_database_ignores_the_speed_and_believes_its_proxy(deployed, settings):
    settings.BESTIA_IS_PRODUCTION = True
    with running_bestia(BESTIA_TIME_SPEED="100", **PRODUCTION, **deployed) as server:
        assert get(f"{server.url}health").json()["production"] is True
        assert get(f"{server.url}sign-in").headers["Location"].startswith("https://")
        page = get(f"{server.url}sign-in", headers={"X-Forwarded-Proto": "https"})
        assert "Secure" in page.headers["Set-Cookie"]
        token, origin = page.cookies["csrftoken"], server.url.replace("http", "https").rstrip("/")
        form = {"X-Forwarded-Proto": "https", "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        sent = httpx.post(
            f"{server.url}sign-in", headers=form | {"Origin": origin}, trust_env=False, timeout=60
        )
        assert sent.status_code == 200
        forwarded = {"X-Forwarded-For": "198.51.100.1, 192.0.2.7"}
        assert get(f"{server.url}tasks/time", headers=forwarded).status_code == 401
        assert "from '192.0.2.7'" in server.log()
        assert "BESTIA_TIME_SPEED is ignored" in server.log()
    assert (stored().is_production, stored().speed) == (True, 1)
    assert "it is production's" in refusal(bestia("tick", **deployed))
    assert "production needs" in refusal(bestia("serve", BESTIA_ENV="production", **deployed))
