import json

import pytest
from django.conf import settings

from bestia.accounts.models import Account, ForbiddenWord, Session
from bestia.world.models import Claim, Territory
from tests.bestia.visitor import PASSWORD, Visitor, new_chief

ADA = "ada@example.org"
NEW_PASSWORD = "another long walk"
second_click = pytest.mark.parametrize("kept", [False, True], ids=["before the answer", "after it"])


@pytest.fixture
def ada(sqlite_db):
    visitor = Visitor()
    visitor.sign_up(ADA)
    return visitor


def test_the_way_in_out_and_in_again(db):
    visitor = Visitor()
    assert visitor.open("/").html.select("main a[href='/sign-up']")
    assert visitor.sign_up(" Ada@Example.org ").path == "/name"
    assert visitor.open("/home").path == "/name"
    home = visitor.send("/name", name="Ada")
    assert (home.path, "Ada" in home.text) == ("/home", True)
    assert {visitor.open(path).path for path in ("/", "/sign-up", "/sign-in", "/name")} == {"/home"}

    assert visitor.sign_out().path == "/"
    assert visitor.open("/home").path == "/sign-in"
    assert visitor.sign_in(ADA, PASSWORD + " ").errors == ["Wrong address or password."]
    assert visitor.sign_in("nobody@example.org").errors == ["Wrong address or password."]
    assert visitor.sign_in("ADA@example.org").path == "/home"


def test_signing_in_leads_back_to_the_page_asked_for_and_never_off_the_site(ada):
    assert Visitor().send("/account/address", username=ADA, password=PASSWORD).path == "/account/address"
    visitor = Visitor()
    address, fields = visitor.open("/sign-in").form()
    fields |= {"username": ADA, "password": PASSWORD, "next": "//example.org/"}
    assert visitor.client.post(address, fields).url == "/home"


@pytest.mark.parametrize(("length", "fits"), [(11, False), (12, True), (128, True), (129, False)])
def test_a_password_has_12_to_128_characters(sqlite_db, length, fits):
    page = Visitor().sign_up(ADA, "é" * length)
    assert page.errors == ([] if fits else [f"A password has 12 to 128 characters. This one has {length}."])
    assert Account.objects.exists() == fits


def test_an_address_has_one_account(ada):
    other = Visitor()
    assert other.sign_up("ADA@example.org", NEW_PASSWORD).errors == ["This address already has an account."]
    assert not other.is_signed_in
    other.sign_up("bo@example.org")
    assert other.send("/account/address", email="Ada@example.org", password=PASSWORD).errors
    assert sorted(Account.objects.values_list("email", flat=True)) == [ADA, "bo@example.org"]


def test_a_form_sets_nothing_that_it_does_not_ask(sqlite_db):
    visitor, more = Visitor(), {"is_staff": "on", "is_superuser": "on", "confirmed": "on"}
    visitor.sign_up(ADA, **more)
    visitor.send("/account", **more)
    assert list(Account.objects.values_list(*more)) == [(False, False, False)]


def test_odd_input_gets_an_error_in_the_form(db):
    visitor = Visitor()
    for odd in ("", "a\0@example.org", "a@example.org\nBcc: b@example.org", "a" * 300 + "@example.org"):
        assert visitor.sign_up(odd).errors
        assert visitor.sign_in(odd).errors
        assert visitor.send("/reset", email=odd).errors
    visitor.client.cookies["sessionid"] = visitor.client.cookies["known"] = "\0'"
    assert visitor.sign_up(ADA, time_zone="../../etc").path == "/name"
    for odd in ("", "Bo\0b", "B" * 5000, "\ufdfa" * 16 + "a"):
        assert visitor.send("/name", name=odd).errors
    assert visitor.send("/account", time_zone="Mars/Olympus", language="xx").errors
    assert list(Account.objects.values_list("language", "time_zone")) == [("en", "UTC")]


def test_a_new_password_signs_the_other_devices_out(ada):
    phone = Visitor()
    phone.sign_in(ADA)
    wrong = ada.send("/account/password", password="not the password", new_password=NEW_PASSWORD)
    assert (wrong.errors, phone.is_signed_in) == (["Wrong password."], True)

    assert ada.send("/account/password", password=PASSWORD, new_password=NEW_PASSWORD).path == "/account"
    assert (ada.is_signed_in, phone.is_signed_in) == (True, False)
    assert phone.sign_in(ADA).errors
    assert not phone.sign_in(ADA, NEW_PASSWORD).errors


def test_a_session_ends_with_its_time_or_when_the_account_is_barred(db):
    visitor = Visitor()
    visitor.sign_up(ADA)
    Session.objects.update(expire_date="2020-01-01T00:00Z")
    assert not visitor.is_signed_in
    visitor.sign_in(ADA)
    assert visitor.is_signed_in
    Account.objects.update(is_active=False)
    assert not visitor.is_signed_in
    assert visitor.sign_in(ADA).errors
    assert visitor.sign_up(ADA).errors


def test_the_language_is_the_browsers_until_one_is_chosen(sqlite_db):
    visitor = Visitor(language="de, fr-CA;q=0.8")
    assert visitor.open("/").html.html["lang"] == "fr"
    assert visitor.sign_in(ADA).errors == ["Adresse ou mot de passe incorrect."]
    switched = visitor.send("/sign-up", ".language-switch")
    assert (switched.path, switched.html.h1.text) == ("/sign-up", "Create an account")

    visitor.sign_up(ADA, guessed_zone="Asia/Calcutta", time_zone="")
    assert list(Account.objects.values_list("language", "time_zone")) == [("en", "Asia/Calcutta")]
    assert "Enregistré." in visitor.send("/account", language="fr").text
    assert Account.objects.get().time_zone == "Asia/Calcutta"
    assert Visitor().sign_in(ADA).html.html["lang"] == "fr"
    assert visitor.sign_out().html.html["lang"] == "fr"


def test_a_name_is_unique_as_it_is_seen(db):
    new_chief("Élodie")
    other = Visitor()
    other.sign_up(ADA)
    for same in ("ELODIE", "Elo\u200bdie", "El0die"):
        assert other.send("/name", name=same).errors == [
            "Another chief has this name, or one that looks like it."
        ]
    assert Territory.objects.count() == 1


def test_forbidden_words_are_read_at_each_check(ada):
    refused = ["This name is not allowed."]
    assert ada.send("/name", name="Le Con").errors == refused
    word = ForbiddenWord.objects.create(word="fauc")
    assert ada.send("/name", name="Faucon").errors == refused
    word.whole = True
    word.save()
    assert ada.send("/name", name="Faucon").path == "/home"


def test_the_export_is_a_file_of_ones_own_data(sqlite_db):
    visitor = new_chief("Zoé")
    response = visitor.client.get("/account/export")
    data = json.loads(response.content)
    assert "attachment" in response["Content-Disposition"]
    assert (data["version"], data["account"]["email"]) == (1, visitor.account.email)
    assert data["chief"]["name"] == "Zoé"
    assert visitor.account.password not in response.text


def test_an_account_with_no_chief_is_exported_and_deleted(ada):
    assert json.loads(ada.client.get("/account/export").content)["chief"] is None
    assert ada.send("/account/delete", password=PASSWORD).path == "/"
    assert not Account.objects.exists()


def test_deleting_an_account_frees_its_name_and_land_and_spares_the_others(db):
    leaving, staying = new_chief("Ada"), new_chief("Bob")
    assert leaving.send("/account/delete", password="not the password").errors == ["Wrong password."]
    assert "Your account is deleted." in leaving.send("/account/delete", password=PASSWORD).text
    assert list(Account.objects.all()) == [staying.account]
    assert set(Claim.objects.values_list("territory__name", flat=True)) == {"Bob"}
    assert (leaving.is_signed_in, staying.open("/home").status) == (False, 200)
    assert leaving.sign_up("again@example.org").path == "/name"
    assert leaving.send("/name", name="Ada").path == "/home"


def test_staff_edit_words_and_delete_accounts(sqlite_db):
    chief = new_chief("Ada")
    Account.objects.create_superuser("staff@example.org", PASSWORD)
    staff = Visitor()
    staff.send("/admin/", "#login-form", username="staff@example.org", password=PASSWORD)
    staff.send("/admin/accounts/forbiddenword/add/", "#forbiddenword_form", word="Gros Mot")
    assert ForbiddenWord.objects.filter(word="gros mot").exists()
    assert chief.account.email in staff.open("/admin/accounts/account/?q=ada").text
    assert staff.open(f"/admin/accounts/account/{chief.account.pk}/change/").status == 200
    staff.send(f"/admin/accounts/account/{chief.account.pk}/delete/", "#content form")
    assert not Territory.objects.exists()


@second_click
def test_a_second_click_on_the_way_in_and_out_is_harmless(sqlite_db, mailoutbox, kept):
    visitor = Visitor()
    assert visitor.send_twice(kept, "/sign-up", email=ADA, password=PASSWORD).path == "/name"
    assert (Account.objects.count(), len(mailoutbox)) == (1, 1)
    assert visitor.send_twice(kept, "/name", name="Ada").path == "/home"
    assert Territory.objects.count() == 1
    assert visitor.send_twice(kept, "/account", "form[action='/sign-out']").path == "/"
    assert visitor.send_twice(kept, "/sign-in", username=ADA, password=PASSWORD).path == "/home"


@second_click
def test_a_second_click_in_the_account_is_harmless(ada, mailoutbox, kept):
    sent = len(mailoutbox)
    page = ada.send_twice(kept, "/account/address", email="new@example.org", password=PASSWORD)
    assert (page.path, page.errors, len(mailoutbox) - sent) == ("/account", [], 1)
    page = ada.send_twice(kept, "/account/password", password=PASSWORD, new_password=NEW_PASSWORD)
    assert (page.path, page.errors) == ("/account", [])
    page = ada.send_twice(kept, "/account/delete", password=NEW_PASSWORD)
    assert (page.path, page.errors, Account.objects.count()) == ("/", [], 0)


def test_a_browser_that_refuses_cookies_is_told_so(sqlite_db):
    visitor = Visitor()
    address, fields = visitor.open("/sign-up").form()
    del visitor.client.cookies[settings.CSRF_COOKIE_NAME]
    page = visitor.post(address, fields | {"email": ADA, "password": PASSWORD})
    assert (page.status, "Bestia needs cookies." in page.text) == (403, True)
