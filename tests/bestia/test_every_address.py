"""Walks the URL configuration, so that a new address is held to these rules without being listed."""

import re
from contextlib import contextmanager
from difflib import unified_diff
from itertools import product
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import transaction
from django.urls import get_resolver, resolve
from django.utils.http import urlsafe_base64_encode

from bestia.accounts.models import Account
from bestia.display.manifest import manifest
from bestia.rules import fog
from bestia.rules.actions import ACTIONS, SendExpedition, SetTrade
from bestia.rules.hexes import distance, ring, within
from bestia.rules.scale import PARTS
from bestia.rules.state import Meeting
from bestia.world import acting, advancing, catalogue, storing, worlds
from bestia.world.models import Claim, Territory
from pipeline import __version__
from tests.bestia.visitor import PASSWORD, Page, Visitor, new_chief

OPEN_TO_GUESTS = {
    *("/", "/language", "/sign-up", "/sign-in", "/sign-out", "/reset", "/reset/sent"),
    *("/reset/<slug:uidb64>/<slug:token>", "/confirm/<slug:uidb64>/<slug:token>"),
    *("/admin/login/", "/health", "/sante"),
}
NAME = '<i>"Adalwine&'
"""A name that a page could take for markup."""
MET, UNMET = "rabbit", "tyrannosaur"
CSRF = "a" * 32


@contextmanager
def editing(chief):
    visit = advancing.visit(chief.account.pk)
    yield visit.game
    storing.write(visit)


@pytest.fixture
def world(sqlite_db, clock):
    """Ada has beasts, a report and an expedition under way. She sees one of Bob's Cells."""
    ada, bob = new_chief(NAME), new_chief("Bob")
    with editing(ada) as game:
        territory = game.territory
        territory.bestiary[MET], territory.herd[MET] = "paired", 3
        territory.trials.append("expedition")
        game.report("pair", species=MET)
        near = [cell for cell in within(territory.home, 7) if ring(cell) <= territory.radius]
    owned = set(Claim.objects.values_list("q", "r"))
    wild = sorted(set(near) - owned, key=lambda cell: distance(cell, territory.home))
    seen = [cell for cell in wild if fog.is_seen(territory, cell)]
    fogged = [cell for cell in wild if not fog.is_seen(territory, cell)]
    give(bob, seen[-1])
    acting.perform(ada.account.pk, "first", SetTrade(trade="explorer", count=2))
    acting.perform(
        ada.account.pk, "second", SendExpedition(q=seen[0][0], r=seen[0][1], minutes=600, escort={MET: 1})
    )
    clock.advance(3 * 3600)
    ada.open("/home")
    cells = [territory.home, seen[0], seen[-1], fogged[0]]
    return SimpleNamespace(ada=ada, bob=bob, cells=cells, fogged=fogged[0])


def give(chief, cell):
    row = Territory.objects.get(account=chief.account)
    Claim.objects.create(world=row.world, territory=row, q=cell[0], r=cell[1])


def addresses(world, *, admin=True):
    """Each route, with its parts filled in from what is Ada's."""
    account = world.ada.account.pk
    values = {
        "name": list(ACTIONS),
        "key": [MET, UNMET],
        "cell": [f"{q}/{r}" for q, r in world.cells],
        "uidb64": [urlsafe_base64_encode(str(account).encode())],
        "token": ["set-password"],
        **{key: [account] for key in ("id", "object_id", "content_type_id")},
        "app_label": ["accounts"],
        "url": ["nothing"],
    }
    found = extract_views_from_urlpatterns(get_resolver().url_patterns)
    for route in dict.fromkeys(simplify_regex(pattern) for _, pattern, *_ in found):
        if admin or not route.startswith("/admin/"):
            blank = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", route).replace("{q}/{r}", "{cell}")
            parts = re.findall(r"{(\w+)}", blank)
            for chosen in product(*(values[part] for part in parts)):
                address = blank.format_map(dict(zip(parts, chosen, strict=True)))
                assert resolve(address)
                yield route, address


def naming_ada(world):
    """All that a form or a query could name her by."""
    row, (q, r) = Territory.objects.get(account=world.ada.account), world.cells[0]
    return {
        **dict.fromkeys(("territory", "chief", "id", "pk"), row.pk),
        **dict.fromkeys(("account", "user"), row.account_id),
        **{"q": q, "r": r, "number": 1, "species": MET, "trade": "explorer", "count": 1, "token": "first"},
    }


def ask(visitor, method, address, fields=None):
    """What it changed is undone, but for `stored`, which tells how things stood."""
    cookies = visitor.client.cookies
    visitor.client.cookies = type(cookies)({name: each.value for name, each in cookies.items()})
    visitor.client.cookies["csrftoken"] = CSRF
    with transaction.atomic():
        response = getattr(visitor.client, method)(address, fields)
        response.stored = stored() if method == "post" else None
        transaction.set_rollback(True)
    visitor.client.cookies = cookies
    return response


def stored():
    models = (Account, Territory, Claim, apps.get_model("world", "Report"))
    return [row for model in models for row in model.objects.order_by("pk").values()]


def adas(world, rows):
    row = Territory.objects.get(account=world.ada.account)
    own = {("email", world.ada.account.email), ("account_id", row.account_id), ("territory_id", row.pk)}
    return [each for each in rows if any(each.get(key) == value for key, value in own)]


def is_turned_away(visitor, response):
    to = urlsplit(response.get("Location", "")).path
    if to and to not in ("/", "/sign-in", "/admin/login/"):
        return is_turned_away(visitor, ask(visitor, "get", to))
    return bool(to) or response.status_code in (401, 403, 404, 405)


def read_everything(world, visitor):
    """Each answer, without the tokens that are new each time."""
    answers = {}
    for _, address in addresses(world, admin=False):
        for method in ("get", "post") if address.startswith("/act/") else ("get",):
            fields = naming_ada(world) | {"csrfmiddlewaretoken": CSRF} if method == "post" else None
            response = ask(visitor, method, address, fields)
            text = re.sub(r'(name="(?:csrfmiddleware)?token" value=")\w+', r"\1", response.text)
            answers[method, address] = f"{response.status_code} {response.get('Location')}\n{text}"
    return answers


def differences(before, after):
    lines = {key: unified_diff(before[key].splitlines(), after[key].splitlines(), n=0) for key in before}
    return {key: [line[:300] for line in lines[key]][:8] for key in before if before[key] != after[key]}


def test_a_guest_reaches_only_the_way_in(world):
    guest, before = Visitor(), stored()
    fields = naming_ada(world) | {"csrfmiddlewaretoken": CSRF}
    for (route, address), method in product(addresses(world), ("get", "post")):
        response = ask(guest, method, address, fields)
        assert route in OPEN_TO_GUESTS or is_turned_away(guest, response), (method, address)
        assert "Adalwine" not in response.text, address
        assert world.ada.account.email not in response.text, address
        assert response.stored in (None, before), address


@pytest.mark.parametrize("has_chief", [True, False])
def test_another_account_changes_nothing_of_hers_and_reaches_no_staff_page(world, has_chief):
    other = world.bob if has_chief else Visitor()
    if not has_chief:
        other.sign_up("nobody@example.org")
    before = adas(world, stored())
    assert len(before) >= 4
    fields = naming_ada(world) | {"csrfmiddlewaretoken": CSRF, "password": PASSWORD, "new_password": "x" * 12}
    for (route, address), method in product(addresses(world), ("get", "post")):
        response = ask(other, method, address, fields)
        if route.startswith(("/admin/", "/control", "/tasks/")) and route != "/admin/login/":
            assert is_turned_away(other, response), (method, address)
        assert response.status_code < 500
        assert world.ada.account.email not in response.text, address
        assert method == "get" or adas(world, response.stored) == before, address


def test_another_chief_reads_nothing_of_hers_but_her_name_land_and_rank(world):
    def read():
        query = naming_ada(world)
        asked = {
            address: ask(world.bob, "get", address, query) for _, address in addresses(world, admin=False)
        }
        return {key: re.sub(r'(token" value=")\w+', r"\1", each.text) for key, each in asked.items()}

    with editing(world.bob) as game:
        fog.lift(game.territory, world.cells[0], 4)
    before = read()
    with editing(world.ada) as game:
        game.territory.stores["wood"] = 321 * PARTS
        game.territory.bestiary["fox"], game.territory.levels["pens"] = "seen", 2
        game.territory.expeditions[0].trip.returns += 999
        game.report("healed", beasts={MET: 2})
    assert differences(before, read()) == {}


def test_no_form_is_taken_without_its_csrf_token(world):
    Account.objects.filter(pk=world.ada.account.pk).update(is_staff=True, is_superuser=True)
    before = stored()
    for _, address in addresses(world):
        response = ask(world.ada, "post", address, naming_ada(world) | {"password": PASSWORD})
        assert not getattr(resolve(address).func, "csrf_exempt", False) or response.status_code in (401, 405)
        assert response.status_code in (401, 403, 405) or response.get("Location") == "/home", address
        assert response.stored == before, address


def test_every_page_has_the_version_and_shows_a_name_as_text(world):
    staff = Visitor()
    Account.objects.create_superuser("staff@example.org", PASSWORD)
    staff.sign_in("staff@example.org")
    with editing(world.bob) as game:
        fog.lift(game.territory, world.cells[0], 4)
    shown = set()
    for visitor in (Visitor(), world.ada, world.bob, staff):
        for address in [
            "/nothing",
            "/admin/login/",
            *(address for _, address in addresses(world, admin=visitor is staff)),
        ]:
            response = ask(visitor, "get", address)
            assert response.status_code < 500, address
            if "<html" in response.text:
                tag = f'<meta name="bestia-version" content="{__version__}">'
                assert (tag in response.text, NAME[:3] + '"' in response.text) == (True, False), address
                shown |= {address} if response.status_code == 200 else set()
    assert shown >= {"/", "/home", "/map", "/account", "/control", "/admin/", "/admin/login/"}
    assert NAME in Page(ask(world.bob, "get", "/rankings")).text


def test_no_answer_depends_on_what_is_hidden(world, monkeypatch):
    before = read_everything(world, world.ada)
    assert '"expeditions"' in before["get", "/account/export"]

    with editing(world.ada) as game:
        territory = game.territory
        territory.seed += 1
        # That it went for a track is no secret, but what left the track is.
        for meeting in territory.expeditions[0].meetings:
            meeting.species = "fox"
        territory.expeditions[0].meetings += [
            Meeting("one", game.now - 60, UNMET, "attacked", "male", killed={MET: 1}),
            Meeting("two", game.now + 60, "fox", "tamed", "female"),
        ]
        for track in territory.tracks:
            track.species = "fox"
    give(world.bob, world.fogged)
    others = {
        cell: biome if fog.is_seen(territory, cell) else "ice" if biome != "ice" else "desert"
        for cell, biome in worlds.biomes_of(Territory.objects.first().world).items()
    }
    monkeypatch.setattr(worlds, "_stored_biomes", lambda *key: others)
    assert differences(before, read_everything(world, world.ada)) == {}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_answer_holds_a_seed_or_names_a_species_not_yet_met(world, language):
    Account.objects.update(language=language)
    visit = advancing.visit(world.ada.account.pk)
    seeds = [
        form
        for seed in (visit.row.world.seed, visit.game.territory.seed)
        for form in (str(seed), f"{seed:x}")
    ]
    unmet = [each for each in catalogue.current().species.values() if each.id != MET]
    words = [re.escape(word) for each in unmet for word in (each.id, each.name[language])]
    built = manifest()
    files = [name for each in unmet for name in built.pictures.get(f"species/{each.id}", {}).values()]
    files += [built.models[each.id] for each in unmet if each.id in built.models]
    secret = re.compile(rf"\b(?:{'|'.join(words)})s?\b|{'|'.join(seeds + files)}", re.IGNORECASE)
    answers = read_everything(world, world.ada) | {
        ("get", "/"): Visitor(language=language).client.get("/").text
    }
    assert any(catalogue.current().species[MET].name[language] in text for text in answers.values())
    # An answer may repeat the address that was asked for, and Phoenix is also a time zone.
    found = {
        key: secret.findall(re.sub(rf'{key[1]}\b|America/Phoenix">Phoenix', "", text))
        for key, text in answers.items()
    }
    assert {key: each for key, each in found.items() if each} == {}
