"""The Tripo links, and events as a collector on loopback receives them."""

import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit
from uuid import UUID

import pytest

from pipeline.games.monster_block.game import GAME
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.site.build import build_site
from pipeline.support.serve import serving
from tests.browser.game import DESK


@pytest.fixture(scope="module")
def tracked(default_project, tmp_path_factory):
    """A site with both services on and a public address, and the posts that reach its collector."""
    posts = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            self.send_response(202)
            self.end_headers()

    project = create_project(tmp_path_factory.mktemp("tracked") / "project")
    shutil.copytree(default_project.cache_dir, project.cache_dir)
    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"http://127.0.0.1:{server.server_port}"
        (project.assets_dir / "site.toml").write_text(
            f'public_url = "https://games.example/monster/"\n[posthog]\nkey = "phc_test"\nhost = "{host}"\n'
            f'[pageview]\ndomain = "games.example"\nhost = "{host}"\n'
        )
        build_site(Project(project.root), GAME)
        with serving(project.dist_dir) as address:
            yield address, posts
        server.shutdown()


def journey(game):
    """Does everything once, and returns the addresses that its Tripo links opened."""
    opened = []
    game.page.context.route("https://www.tripo3d.ai/**", lambda route: route.fulfill(body=""))
    game.page.evaluate("() => { navigator.share = async (message) => { window.shared = message } }")

    def follow_links():
        for link in game.visible("[data-tripo]").all():
            with game.page.context.expect_page() as tab:
                link.click()
            tab.value.wait_for_load_state()
            assert tab.value.evaluate("opener") is None
            opened.append(tab.value.url)
            tab.value.close()

    follow_links()
    game.choose("bolt")
    game.play().smash()
    game.click("pause")
    follow_links()
    game.click("retry")
    game.finish()
    follow_links()
    game.click("share")
    game.click("card")
    game.click("save")
    game.page.wait_for_timeout(1000)
    return opened


@pytest.mark.parametrize(
    ("size", "language"), [(DESK, "en"), ((320, 568), "zh-Hans"), ((568, 320), "en")], ids=str
)
def test_the_five_links_are_tagged_and_nothing_else_leaves_the_origin(
    open_game, device, size, language, site_url
):
    page, asked = device(*size), set()
    page.on(
        "request", lambda request: request.url.startswith("http") and asked.add(urlsplit(request.url).netloc)
    )
    opened = [urlsplit(url) for url in journey(open_game(page, lang=language))]
    assert asked == {urlsplit(site_url).netloc}
    assert {link[:3] for link in opened} == {("https", "www.tripo3d.ai", "/")}
    campaign = {
        "utm_source": ["monster_block"],
        "utm_medium": ["referral"],
        "utm_campaign": ["monster_block_game"],
    }
    placements = ["header_logo", "hero_create", "footer_logo", "pause_create", "result_create"]
    assert [parse_qs(link.query) for link in opened] == [
        campaign | {"utm_content": [place]} for place in placements
    ]


def test_every_event_reaches_both_services_anonymously(open_game, tracked):
    address, posts = tracked
    posts.clear()
    game = open_game(url=address, fragment="ghost=private-replay")
    journey(game)
    events = {
        "character_select",
        "round_start",
        "first_action",
        "round_result",
        "retry",
        "share",
        "export",
        "tripo_click",
    }
    posthog = [body for path, body in posts if path == "/i/v0/e/"]
    assert {body["event"] for body in posthog} == {"$pageview", *events}
    assert {body["name"] for path, body in posts if path == "/api/event"} == {"pageview", *events}
    assert {(body["api_key"], body["properties"]["$process_person_profile"]) for body in posthog} == {
        ("phc_test", False)
    }
    (session,) = {body["properties"]["$session_id"] for body in posthog}
    assert UUID(session).version == 7
    assert session not in game.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    agent = game.page.evaluate("navigator.userAgent")
    assert {body["properties"]["$raw_user_agent"] for body in posthog} == {agent}
    assert "private-replay" not in json.dumps(posts)
    assert game.page.context.cookies() == []
    assert re.match(r"https://games\.example/monster/\?check=\w+&block=", game.page.evaluate("shared.url"))


@pytest.mark.parametrize(("signal", "value"), [("doNotTrack", "'1'"), ("globalPrivacyControl", "true")])
def test_a_privacy_signal_stops_every_event(open_game, new_page, tracked, signal, value):
    page, sent = new_page(), []
    page.add_init_script(f"Object.defineProperty(navigator, '{signal}', {{ value: {value} }})")
    page.on("request", lambda request: sent.append(request.method))
    open_game(page, tracked[0]).play().finish()
    assert set(sent) == {"GET"}


def test_a_blocked_endpoint_does_not_affect_play(open_game, new_page, tracked):
    page = new_page()
    page.route(lambda url: url.endswith(("/e/", "/event")), lambda route: route.abort())
    game = open_game(page, tracked[0]).play()
    game.smash()
    assert game.finish()["score"] > 0
