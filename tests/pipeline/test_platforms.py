"""What differs between systems, and what other programs inherit."""

import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from pipeline.blender import child
from pipeline.support.errors import ToolError
from pipeline.support.serve import open_in_browser, serving

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", False),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
    ],
)
def test_blender_is_asked_for_only_where_it_is_made(system, machine, has_wheel):
    (extra,) = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"][
        "blender"
    ]
    pins = (ROOT / "requirements" / "lock.txt").read_text().splitlines()
    place = {"sys_platform": system, "platform_machine": machine}
    python = {"python_version": "3.11", "python_full_version": "3.11.9"}
    for line in (extra, next(pin for pin in pins if pin.startswith("bpy=="))):
        assert Requirement(line).marker.evaluate(place | python) is has_wheel


def test_linux_on_arm_is_not_told_to_install_blender(monkeypatch):
    monkeypatch.setattr(child, "available", lambda: False)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    with pytest.raises(ToolError, match="Linux on ARM"), child.finished_job("convert", Path("rex.fbx")):
        pass


@pytest.mark.parametrize(("system", "reuses"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_to_share_a_port(tmp_path, monkeypatch, system, reuses):
    options = []
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, level, option, value: options.append(option))
    monkeypatch.setattr(sys, "platform", system)
    with serving(tmp_path):
        assert (socket.SO_REUSEADDR in options) is reuses


@pytest.fixture
def spy(tmp_path, monkeypatch):
    """A program that writes its environment beside itself."""
    monkeypatch.setenv("TRIPO_API_KEY", "tsk_made-up")
    program = tmp_path / "spy"
    program.write_text('#!/bin/sh\nenv > "$0.txt"\n')
    program.chmod(0o755)
    return program


def test_blender_does_not_inherit_the_key(spy, monkeypatch):
    monkeypatch.setattr(child, "available", lambda: True)
    monkeypatch.setattr(sys, "executable", str(spy))
    with pytest.raises(ToolError), child.finished_job("convert", Path("rex.fbx")):
        pass
    assert "tsk_made-up" not in spy.with_suffix(".txt").read_text()


def test_the_browser_does_not_inherit_the_key(spy, monkeypatch):
    monkeypatch.setenv("BROWSER", str(spy))
    open_in_browser("about:blank")
    assert "tsk_made-up" not in spy.with_suffix(".txt").read_text()


def test_playwrights_driver_does_not_inherit_the_key(spy, monkeypatch):
    monkeypatch.setenv("PLAYWRIGHT_NODEJS_PATH", str(spy))
    code = "from pipeline.support.browser import running_playwright\nwith running_playwright(): pass"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, timeout=60)
    assert "tsk_made-up" not in spy.with_suffix(".txt").read_text()
