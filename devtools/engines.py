"""Starting Chromium, Firefox and WebKit through WebDriver, with no traffic of their own."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from pipeline.support.browser import FLAGS, find_browser
from pipeline.support.environment import child_environment
from pipeline.support.resources import DEFAULTS

CONDA_PREFIX = DEFAULTS / ".nox" / "conda"
_SCREEN = "1280x1024x24"
_FIREFOX_PREFERENCES: dict[str, str | int | bool] = {
    # Software rendering is on Firefox's list of blocked drivers.
    "webgl.force-enabled": True,
    "intl.accept_languages": "en-US",
    # The tests' servers are reached by number, so nothing needs a name looked up.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}

Environment = Mapping[str, str]


@dataclass(frozen=True)
class Engine:
    name: str
    programs: Mapping[str, str]
    """What it needs, and where each comes from."""
    start: Callable[[Environment], WebDriver]

    def lacks(self) -> str:
        """Why it cannot run here, or nothing."""
        absent = [f"{name} ({source})" for name, source in self.programs.items() if not find_program(name)]
        return f"{self.name} is not tested without {', '.join(absent)}" if absent else ""

    @contextmanager
    def running(self) -> Iterator[WebDriver]:
        # Selenium would otherwise look for drivers online, and report its use.
        os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
        with ExitStack() as stack:
            home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            environment = child_environment()
            if "Xvfb" in self.programs:
                environment.pop("WAYLAND_DISPLAY", None)
                environment |= {f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA")}
                environment |= {"HOME": home, "DISPLAY": stack.enter_context(_virtual_screen())}
            yield stack.enter_context(self.start(environment))


def find_program(name: str) -> str | None:
    if name == "chromium":
        return find_browser()
    if name == "firefox":
        return shutil.which("firefox-esr") or shutil.which(name)
    if name == "MiniBrowser":
        return next(map(str, sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))), None)
    return shutil.which(name) or shutil.which(name, path=CONDA_PREFIX / "bin")


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", _SCREEN, "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _chromium(environment: Environment) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium") or ""
    is_root = sys.platform != "win32" and os.geteuid() == 0
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    for flag in (*FLAGS, *offline, "--headless", "--accept-lang=en-US", *["--no-sandbox"] * is_root):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(find_program("chromedriver"), env=environment))


def _firefox(environment: Environment) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox") or ""
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(find_program("geckodriver"), env=environment))


def _webkit(environment: Environment) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find_program("MiniBrowser") or ""
    options.add_argument("--automation")
    service = WebKitService(find_program("WebKitWebDriver") or "", env=environment)
    return webdriver.WebKitGTK(options, service)


ENGINES = (
    Engine(
        "Chromium", {"chromium": "Debian: chromium", "chromedriver": "Debian: chromium-driver"}, _chromium
    ),
    Engine(
        "Firefox",
        {"firefox": "Debian: firefox-esr", "geckodriver": "conda-forge, or Mozilla", "Xvfb": "Debian: xvfb"},
        _firefox,
    ),
    Engine(
        "WebKit",
        {"WebKitWebDriver": "Debian: webkit2gtk-driver", "MiniBrowser": "the same", "Xvfb": "Debian: xvfb"},
        _webkit,
    ),
)
