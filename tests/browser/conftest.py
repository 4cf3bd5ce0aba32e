import os
import tomllib
from pathlib import Path

import pytest

from devtools.engines import ENGINES
from pipeline.support.resources import DEFAULTS
from tests.browser.game import DESK, PHONES, Game
from tests.browser.tab import Tab


@pytest.fixture(scope="module", params=ENGINES, ids=lambda engine: engine.name)
def tab(request, tmp_path_factory):
    """A test that takes it runs in Chromium, Firefox and WebKit."""
    engine = request.param
    if reason := engine.lacks():
        pytest.skip(reason)
    pictures = Path(os.environ.get("MONSTER_BLOCK_SCREENSHOTS") or tmp_path_factory.mktemp("screenshots"))
    pictures.mkdir(parents=True, exist_ok=True)
    with engine.running() as driver:
        yield Tab(engine.name, driver, pictures)


@pytest.fixture
def open_game(new_page, site_url):
    """Opens the home screen. Options are page parameters; a script error on the page fails the test."""
    games = []

    def open_(page=None, url=site_url, **query):
        games.append(Game.open(page or new_page(), url, **query))
        return games[-1]

    yield open_
    assert [error for game in games for error in game.errors] == []


@pytest.fixture
def game(open_game):
    return open_game()


@pytest.fixture
def device(new_page):
    """A page of that size, with a touch screen unless it is the desk's."""

    def open_page(width, height, **options):
        is_phone = (width, height) != DESK
        viewport = {"width": width, "height": height}
        return new_page(viewport=viewport, has_touch=is_phone, is_mobile=is_phone, **options)

    return open_page


@pytest.fixture(params=[DESK, *PHONES], ids=str)
def size(request):
    return request.param


@pytest.fixture(params=["en", "zh-Hans"])
def language(request):
    return request.param


@pytest.fixture
def words(language):
    return tomllib.loads((DEFAULTS / "locales" / f"{language}.toml").read_text(encoding="utf-8"))
