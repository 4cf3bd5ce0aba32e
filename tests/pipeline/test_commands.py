"""Exit statuses and first messages, from the command line and from dev.py."""

import os
import socket
import subprocess
import sys

import httpx
import pytest

from pipeline.support.resources import DEFAULTS


def test_init_never_overwrites_a_project(project, cli):
    (project.assets_dir / "tuning.toml").write_text("# mine")
    done = cli("init", project.root)
    assert done.returncode == 1
    assert "Nothing was changed" in done.stderr
    assert (project.assets_dir / "tuning.toml").read_text() == "# mine"


def test_a_folder_that_is_no_project_is_refused(tmp_path, cli):
    done = cli("build", cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "monster-block init" in done.stderr


@pytest.mark.parametrize("arguments", [["smash"], ["build", "--fast"], ["init"], ["play", "--port", "many"]])
def test_wrong_usage_exits_with_2(cli, arguments):
    assert cli(*arguments).returncode == 2


def test_a_port_that_is_taken_is_named(warm_project, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("play", "--port", port, cwd=warm_project.root)
    assert done.returncode == 1
    assert f"port {port}" in done.stderr


def test_the_server_stays_inside_its_folder(tmp_path, serve):
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "index.html").write_text("home")
    (tmp_path / "private.txt").write_text("private")
    address = serve(tmp_path / "dist", "/game/")
    assert httpx.get(address, trust_env=False).text == "home"
    assert httpx.get(f"{address}%2e%2e/private.txt", trust_env=False).status_code == 404


@pytest.mark.parametrize("command", [["dev.py", "play"], ["-m", "pipeline", "build", "--project"]])
def test_a_missing_node_says_what_to_install(project, tmp_path, command):
    without_node = os.environ | {"PATH": str(tmp_path)}
    arguments = [sys.executable, *command, str(project.root)]
    done = subprocess.run(arguments, cwd=DEFAULTS, env=without_node, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("Install Node 20.19+")
    assert "Traceback" not in done.stderr
