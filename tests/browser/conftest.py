import pytest

from tests.browser.game import Game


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
def phone(new_page):
    def open_page(width=390, height=844):
        return new_page(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)

    return open_page
