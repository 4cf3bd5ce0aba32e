import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.urls import reverse

from bestia.accounts.models import Account
from bestia.operations.models import Pass
from bestia.world import catalogue, worlds
from bestia.world.models import World
from tests.bestia.operating import every_row, new_chiefs, played_chiefs


@pytest.fixture
def staff(sqlite_db, client):
    client.force_login(Account.objects.create_superuser("staff@example.org"))
    return client


def test_only_staff_open_the_control_page_or_the_admin(sqlite_db, client):
    assert client.get("/control").url.startswith("/sign-in")
    client.force_login(new_chiefs(1)[0].account)
    assert client.get("/control").status_code == 403
    assert client.get("/admin/world/territory/").url.startswith("/admin/login/")


def test_it_lists_the_data_and_the_passes_and_draws_the_crown_with_its_free_sites(staff):
    chiefs = new_chiefs(3)
    Pass.objects.create(
        started_at=1, source="tick", milliseconds=5, errors=1, first_errors="Territory 9: <b>"
    )
    Pass.objects.bulk_create(Pass(started_at=2, source="serve", milliseconds=5) for _ in range(30))
    page = BeautifulSoup(staff.get("/control").text, "html.parser")
    assert [row.td.text for row in page.select("#species tbody tr")] == list(catalogue.current().species)
    assert "Territory 9: <b>" in page.select_one("#passes").text
    assert {home.text for home in page.select(".crown circle")} == {chief.name for chief in chiefs}
    drawn = [path["d"].count("M") for path in page.select(".crown path")]
    assert drawn.pop() == len(worlds.free_sites(World.objects.get())) > 0
    assert sum(drawn) == 6 * sum(range(55, 61))
    assert [staff.get(f"/control?world={each}").status_code for each in ("999", "x", "9" * 30)] == [404] * 3


def test_the_admin_shows_the_games_rows_and_changes_none(staff):
    played_chiefs(1)
    before = every_row()
    for model in [*apps.get_app_config("world").get_models(), Pass]:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert staff.get(listing, {"q": "a"}).status_code == 200
        assert staff.post(f"{listing}add/").status_code == 403
        if row := model.objects.first():
            assert staff.get(f"{listing}{row.pk}/change/").status_code == 200
            assert staff.post(f"{listing}{row.pk}/change/").status_code == 403
            assert staff.post(f"{listing}{row.pk}/delete/", {"post": "yes"}).status_code == 403
    assert every_row() == before
