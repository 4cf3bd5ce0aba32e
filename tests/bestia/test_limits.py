from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from bestia.accounts.limits import Counter, count_try, network_of
from bestia.accounts.models import Account, Tally
from bestia.accounts.rates import DEFAULT_RATES, read_rates
from pipeline.support.errors import InputError
from tests.bestia.visitor import PASSWORD, Visitor

ADA = "ada@example.org"
WRONG = "not the password"


@pytest.fixture
def limit(settings, clock):
    def set_limits(**tries):
        settings.BESTIA_LIMITS = DEFAULT_RATES | {name: (most, 15) for name, most in tries.items()}

    return set_limits


def test_failed_sign_ins_wait_out_the_limit(db, clock):
    Account.objects.create_user(ADA, PASSWORD)
    visitor = Visitor()
    assert [visitor.sign_in(ADA, WRONG).status for _ in range(10)] == [200] * 10
    clock.advance(5 * 60)
    refused = Visitor().sign_in(ADA.upper())
    assert (refused.status, refused.errors) == (429, ["Too many tries. Try again in 10 minutes."])
    assert not Visitor("192.0.2.2").sign_in(ADA).errors
    clock.advance(10 * 60)
    assert not visitor.sign_in(ADA).errors


def test_every_form_that_takes_a_password_shares_the_limit(sqlite_db, limit):
    limit(SIGN_INS=3)
    Account.objects.create_superuser(ADA, PASSWORD)
    visitor = Visitor()
    visitor.sign_in(ADA, WRONG)
    visitor.sign_up(ADA, WRONG)
    visitor.send("/admin/", "#login-form", username=ADA, password=WRONG)
    assert visitor.sign_up(ADA).status == visitor.sign_in(ADA).status == 429
    assert "Too many" in visitor.send("/admin/", "#login-form", username=ADA, password=PASSWORD).text
    assert not visitor.is_signed_in


def test_a_phone_left_signed_in_allows_no_more_guesses(sqlite_db, limit):
    limit(SIGN_INS=2)
    visitor = Visitor()
    visitor.sign_up(ADA)
    statuses = [visitor.send("/account/delete", password=guess).status for guess in (WRONG, WRONG, PASSWORD)]
    assert (statuses, Account.objects.count()) == ([200, 200, 429], 1)


def test_failures_from_everywhere_spare_the_chiefs_own_browser(sqlite_db, limit):
    limit(SIGN_INS_BY_ACCOUNT=3)
    own = Visitor()
    own.sign_up(ADA)
    own.sign_out()
    assert [Visitor(f"192.0.2.{n}").sign_in(ADA, WRONG).status for n in range(4)] == [200, 200, 200, 429]
    assert not own.sign_in(ADA).errors


def test_one_address_cannot_try_every_account(sqlite_db, limit):
    limit(SIGN_INS_BY_ADDRESS=3)
    Account.objects.create_user(ADA, PASSWORD)
    assert not any(Visitor().sign_in(ADA).errors for _ in range(4))
    assert [Visitor().sign_in(f"{n}@example.org").status for n in range(4)] == [200, 200, 200, 429]


def test_a_class_behind_one_address_gets_in_though_each_slips_and_one_insists(sqlite_db):
    joker = Visitor()
    address, fields = joker.open("/sign-in").form()
    for _ in range(40):
        joker.client.post(address, fields | {"username": "teacher@example.org", "password": WRONG})
    assert set(Tally.objects.values_list("count", flat=True)) == {10}
    for pupil in range(35):
        typed = {"csrfmiddlewaretoken": "a" * 32, "email": f"{pupil}@example.org", "password": PASSWORD}
        typed["username"] = typed["email"]
        for path, slip, status in (("/sign-up", "", 302), ("/sign-in", "x", 200), ("/sign-in", "", 302)):
            joker.client.cookies.clear()
            joker.client.cookies["csrftoken"] = "a" * 32
            assert joker.client.post(path, typed | {"password": PASSWORD + slip}).status_code == status


def test_sign_ups_and_resets_are_limited_by_address(sqlite_db, limit):
    limit(SIGN_UPS=2, RESETS=2)
    assert [Visitor().sign_up(f"{n}@example.org").status for n in range(3)] == [200, 200, 429]
    assert [Visitor().send("/reset", email=f"{n}@example.org").status for n in range(3)] == [200, 200, 429]
    assert Account.objects.count() == 2
    assert Visitor("192.0.2.2").sign_up(ADA).path == "/name"


def test_no_mailbox_is_flooded(sqlite_db, limit, mailoutbox):
    limit(MAILS=2)
    visitor = Visitor()
    visitor.sign_up(ADA)
    for n in range(4):
        reset = Visitor(f"192.0.2.{n}").send("/reset", email=ADA)
        again = visitor.send("/account", "form[action='/account/confirm']")
    assert len(mailoutbox) == 1 + 2 + 2
    assert reset.errors == again.errors != []


def test_tries_at_once_on_many_connections_stay_within_the_limit(transactional_db, limit):
    limit(SIGN_INS=5)

    def passes(_):
        try:
            count_try(Counter("SIGN_INS", ADA))
        except ValidationError:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(passes, range(16))) == 5


def test_a_household_is_one_address():
    def network(address):
        return network_of(SimpleNamespace(META={"REMOTE_ADDR": address}))

    assert network("2001:db8::1") == network("[2001:db8::2]:4000") != network("2001:db8:0:1::1")
    assert network("192.0.2.1:4000") == network("::ffff:192.0.2.1") == "192.0.2.1"


def test_an_operator_sets_or_lifts_a_limit():
    given = {"BESTIA_LIMIT_SIGN_UPS": "5 / 30", "BESTIA_LIMIT_RESETS": "Off", "BESTIA_LIMIT_MAILS": ""}
    assert read_rates(given) == DEFAULT_RATES | {"SIGN_UPS": (5, 30), "RESETS": None}
    with pytest.raises(InputError, match="BESTIA_LIMIT_SIGN_UPS"):
        read_rates({"BESTIA_LIMIT_SIGN_UPS": "0/60"})
