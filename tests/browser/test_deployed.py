"""dist/ as a host serves it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bench.first_load import MOST_BYTES, first_load


@pytest.fixture
def plain_server(default_dist):
    """Python's own file server, which sends no special header, with the site in a folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=default_dist.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{default_dist.name}/"
        server.shutdown()


@pytest.mark.parametrize("language", MOST_BYTES)
def test_the_first_load_is_clean_and_within_its_budget(new_page, plain_server, default_dist, language):
    page, faults = new_page(), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    sizes = first_load(page, plain_server, default_dist, language)
    assert faults == []
    assert sum(sizes.values()) <= MOST_BYTES[language]
    assert [name for name in sizes if name.endswith(".glb")] == ["assets/monster-animated.glb"]
    assert not [name for name in sizes if name.endswith(".png")]
    assert not [name for name in sizes if "later" in name]
    assert any("noto-sans-sc" in name for name in sizes) == (language != "en")
