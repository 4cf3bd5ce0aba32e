"""The moving beast on a species' sheet, in a browser, from a real server."""

from io import BytesIO

import numpy as np
import PIL.Image
import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

from bestia.display.assets import asset, model_url
from devtools.bestia_server import running_bestia
from tests.bestia.chiefs import edited, new_chief
from tests.bestia.databases import connected_to

SPECIES = "fox"
STAGE = "[data-beast-viewer]"
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def session_of_a_chief_who_met_it(database_url):
    with connected_to(database_url):
        row, client = new_chief(), Client()
        with edited(row) as game:
            game.territory.bestiary[SPECIES] = "seen"
        client.force_login(row.account)
        return client.cookies[settings.SESSION_COOKIE_NAME].value


@pytest.fixture(scope="module")
def signed_in(django_db_setup):
    with running_bestia(BESTIA_SECRET_KEY=settings.SECRET_KEY) as server:
        session = session_of_a_chief_who_met_it(server.database_url)
        yield {"name": settings.SESSION_COOKIE_NAME, "value": session, "url": server.url}


@pytest.fixture
def visit(new_page, signed_in):
    """Opens a page, the sheet by default, and lists what it fetches and each complaint."""

    def open_page(address=None, before=lambda page: None, **options):
        page, fetched, complaints = new_page(viewport={"width": 360, "height": 640}, **options), [], []
        page.context.add_cookies([signed_in])
        page.on("request", lambda request: fetched.append(request.url))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        before(page)
        answer = page.goto(signed_in["url"].rstrip("/") + (address or reverse("species", args=[SPECIES])))
        assert "default-src 'self'" in answer.headers["content-security-policy"]
        return page, fetched, complaints

    return open_page


def heavy_files(fetched):
    return [url for url in fetched if url.endswith((asset("viewer.js"), model_url(SPECIES)))]


def shot(page):
    picture = page.screenshot(clip=page.locator(STAGE).bounding_box())
    return np.array(PIL.Image.open(BytesIO(picture)).convert("L"), int)


def changed(before, after):
    return (np.abs(before - after) > 24).mean()


def test_the_beast_moves_and_turns_and_its_picture_returns_if_webgl_is_lost(visit):
    page, fetched, complaints = visit(before=lambda page: page.clock.install())
    page.wait_for_selector("[data-beast-viewer=moving]")
    assert len(heavy_files(fetched)) == 2
    assert page.locator(f"{STAGE} img").is_hidden()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    standing, canvas = shot(page), page.locator(f"{STAGE} canvas")
    assert changed(standing, np.median(standing)) > 0.1

    canvas.press("Enter")
    for _ in range(3):
        page.clock.fast_forward(100)
    striking = shot(page)
    assert changed(standing, striking) > 0.01

    for _ in range(10):
        canvas.press("ArrowLeft")
    page.clock.run_for(17)
    assert changed(striking, shot(page)) > 0.15

    page.clock.resume()
    canvas.evaluate("each => each.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    page.wait_for_selector("[data-beast-viewer=still] img")
    assert complaints == []


@pytest.mark.parametrize(
    "options",
    [
        {"java_script_enabled": False},
        {"before": lambda page: page.add_init_script(NO_WEBGL)},
        {"reduced_motion": "reduce"},
    ],
    ids=["no JavaScript", "no WebGL", "reduced motion"],
)
def test_it_stays_a_picture_and_costs_nothing(visit, options):
    page, fetched, complaints = visit(**options)
    page.wait_for_load_state("networkidle")
    still = shot(page)
    assert changed(still, np.median(still)) > 0.1
    assert (heavy_files(fetched), complaints) == ([], [])


def test_a_damaged_model_leaves_the_picture(visit):
    page, _, _ = visit(before=lambda page: page.route("**/*.glb", lambda route: route.fulfill(body="glTF")))
    page.wait_for_selector("[data-beast-viewer=still] img")
    assert page.locator(f"{STAGE} canvas").count() == 0


def test_no_other_page_fetches_the_viewer(visit):
    page, fetched, _ = visit(reverse("bestiary"))
    page.wait_for_load_state("networkidle")
    assert heavy_files(fetched) == []
