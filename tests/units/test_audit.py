import pytest

from pipeline.site.audit import audit
from pipeline.support.errors import InputError

SITE = {"index.html": b"", "assets/game.js": b"", "assets/font.woff2": b""}
BODY = "A1b2" * 8


@pytest.mark.parametrize(
    "secret",
    [
        *(prefix + BODY for prefix in ("phx_", "phs_", "pha_", "phr_", "tsk_")),
        "-----BEGIN RSA " + "PRIVATE KEY",
    ],
)
def test_a_secret_in_any_file_is_refused_without_being_repeated(secret):
    with pytest.raises(InputError, match=r"model\.glb: it would publish") as refused:
        audit(SITE | {"model.glb": b"\xff\x00" + secret.encode()})
    assert secret not in str(refused.value)


def test_the_tripo_key_is_refused_whatever_it_looks_like(monkeypatch):
    site = SITE | {"assets/game.js": f'"phc_{BODY}", "open sesame"'.encode()}
    audit(site)
    monkeypatch.setenv("TRIPO_API_KEY", "open sesame")
    with pytest.raises(InputError, match="TRIPO_API_KEY"):
        audit(site)


@pytest.mark.parametrize(
    ("name", "text", "good"),
    [
        ("index.html", '<script defer src="{}?v=1"></script>', "assets/game.js"),
        ("index.html", "<img alt=x src={}>", "assets/game.js"),
        ("index.html", "<style>a {{ src: url('{}') }}</style>", "assets/font.woff2"),
        ("assets/game.css", "a {{ src: url({}) }}", "font.woff2"),
        ("assets/game.js", "load(`{}?v=1`)", "assets/font.woff2"),
        ("manifest.webmanifest", '{{"src": "{}"}}', "assets/font.woff2"),
    ],
)
def test_a_reference_must_be_relative_and_lead_somewhere(name, text, good):
    audit(SITE | {name: text.format(good).encode()})
    with pytest.raises(InputError, match="from the root"):
        audit(SITE | {name: text.format(f"/{good}").encode()})
    with pytest.raises(InputError, match="not in the site"):
        audit(SITE | {name: text.format(f"{good}x").encode()})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.html", '<meta name="description" content="Pass src=site to play">'),
        ("index.html", "<p>Set href=/x or url(y)</p><!-- <img src=gone.png> -->"),
        ("assets/game.js", """show("Open 'assets/readme' first")"""),
    ],
)
def test_prose_is_not_taken_for_an_address(name, text):
    audit(SITE | {name: text.encode()}, ["Open 'assets/readme' first"])
    with pytest.raises(InputError, match="not in the site"):
        audit(SITE | {name: f'{text}<img src="assets/gone">'.encode()}, ["Open 'assets/readme' first"])
