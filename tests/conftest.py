import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from devtools.samples import SAMPLES
from pipeline.games.monster_block.game import GAME
from pipeline.project.create import create_project
from pipeline.site.build import build_site
from pipeline.support.browser import launch
from pipeline.support.memory import reuse_freed_memory
from pipeline.support.serve import serving

reuse_freed_memory()


@pytest.fixture(autouse=True)
def _no_real_key_or_window(monkeypatch):
    monkeypatch.delenv("TRIPO_API_KEY", raising=False)
    monkeypatch.setenv("BROWSER", "true")


@pytest.fixture(scope="session")
def samples():
    if not SAMPLES.is_dir():
        pytest.skip("no real character files: name their folder in MONSTER_BLOCK_SAMPLES")
    return SAMPLES


@pytest.fixture
def project(tmp_path):
    return create_project(tmp_path / "project")


@pytest.fixture(scope="session")
def default_project(tmp_path_factory):
    """Built once and shared, so never changed by a test."""
    made = create_project(tmp_path_factory.mktemp("default") / "project")
    build_site(made, GAME)
    return made


@pytest.fixture(scope="session")
def played_trials(tmp_path_factory):
    """A full ingest has the bot play the whole cast. A trial is cached by its inputs, so tests share it."""
    return tmp_path_factory.mktemp("trials")


@pytest.fixture
def warm_project(project, default_project, played_trials):
    """A project of the test's own, whose next build or playtest redoes only what the test changes."""
    shutil.copytree(default_project.cache_dir, project.cache_dir)
    shutil.copytree(played_trials, project.cache_dir / "trials", dirs_exist_ok=True)
    yield project
    for trial in list(project.cache_dir.glob("trials/*")):
        if not (played_trials / trial.name).exists():
            trial.rename(played_trials / trial.name)


@pytest.fixture(scope="session")
def default_dist(default_project):
    return default_project.dist_dir


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, timeout=300, **options):
        command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)

    return run


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda folder, prefix="/", **options: servers.enter_context(serving(folder, prefix, **options))


@pytest.fixture(scope="session")
def site_url(default_dist):
    with serving(default_dist, "/games/monster/") as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page in a context of its own. It is small unless asked, since WebGL runs in software."""
    with ExitStack() as contexts:

        def open_page(**options):
            defaults = {"viewport": {"width": 800, "height": 500}, "locale": "en-US"}
            context = contexts.enter_context(browser.new_context(**defaults | options))
            context.set_default_timeout(60_000)
            return context.new_page()

        yield open_page
