import pytest

from pipeline.games.wizard_battle.game import GAME
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.support.files import write_files
from pipeline.support.resources import DEFAULTS
from pipeline.support.serve import serving
from tests.browser.waiting import attached
from tests.browser.wizard_battle.board import Board


@pytest.fixture(scope="session")
def wizard_dist(tmp_path_factory):
    """The repository's own build, which the type checker needs anyway, copied alone as to a USB stick."""
    folder = tmp_path_factory.mktemp("stick") / "魔法 game"
    write_files(build_site(Project(DEFAULTS), GAME).files, folder)
    return folder


@pytest.fixture(scope="session")
def wizard_url(wizard_dist):
    with serving(wizard_dist, "/school/english/") as address:
        yield address


@pytest.fixture
def open_board(new_page, wizard_url):
    """Opens the home screen with a stepped clock. A script error fails the test."""
    errors = []

    def open_(query="&stills", script="", size=(1024, 768), **options):
        page = new_page(viewport={"width": size[0], "height": size[1]}, **options)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.add_init_script(script)
        page.goto(f"{wizard_url}?debug=frozen{query}")
        attached(page.locator("body[data-ready]"))
        return Board(page)

    yield open_
    assert errors == []
