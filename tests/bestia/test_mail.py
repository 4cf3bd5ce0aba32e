import re
import socket
from datetime import datetime, timedelta
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth.tokens import PasswordResetTokenGenerator

from bestia.accounts.models import Account
from tests.bestia.visitor import PASSWORD, Visitor

ADA = "ada@example.org"
NEW_PASSWORD = "another long walk"
DEAD_LINK = "This link no longer works"


@pytest.fixture
def post_office(sqlite_db, settings):
    """A mail server on loopback. It refuses all while `is_down`."""
    office = SimpleNamespace(mails=[], is_down=False)

    async def receive(server, session, envelope):
        if office.is_down:
            return "451 Try later"
        office.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(SimpleNamespace(handle_DATA=receive), "127.0.0.1", port, ready_timeout=60)
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", port, 60
    yield office
    server.stop()


@pytest.fixture
def ada(post_office):
    visitor = Visitor()
    visitor.sign_up(ADA)
    return visitor


def link_in(mail):
    (link,) = re.findall(r"^http://testserver(/\S+)", mail.get_content(), re.MULTILINE)
    return link


def is_confirmed():
    return Account.objects.get().confirmed


def test_the_link_confirms_the_address_in_any_browser_and_more_than_once(post_office):
    Visitor(language="fr").sign_up(ADA)
    (mail,) = post_office.mails
    assert (mail["To"], mail["Subject"]) == (ADA, "Confirmez votre adresse pour Bestia")
    assert DEAD_LINK in Visitor().open(link_in(mail) + "0").text
    assert not is_confirmed()
    for other in (Visitor(), Visitor()):
        assert "Your address is confirmed." in other.open(link_in(mail)).text
        assert not other.is_signed_in
    assert is_confirmed()


def test_a_new_address_is_confirmed_afresh_and_voids_the_old_links(ada, post_office):
    ada.send("/reset", email=ADA)
    confirmation, reset = map(link_in, post_office.mails)
    ada.open(confirmation)
    ada.send("/account/address", email="new@example.org", password=PASSWORD)
    assert DEAD_LINK in ada.open(confirmation).text
    assert DEAD_LINK in ada.open(reset).text
    assert (post_office.mails[-1]["To"], is_confirmed()) == ("new@example.org", False)
    ada.open(link_in(post_office.mails[-1]))
    assert is_confirmed()


@pytest.mark.parametrize("first_answer_kept", [False, True])
def test_a_reset_works_once_even_when_clicked_twice(ada, post_office, first_answer_kept):
    phone = Visitor()
    assert phone.send("/reset", email="Ada@example.org").path == "/reset/sent"
    link = link_in(post_office.mails[-1])
    assert phone.send(link, new_password="short").errors
    assert (
        "Your password is changed."
        in phone.send_twice(first_answer_kept, link, new_password=NEW_PASSWORD).text
    )
    assert (phone.is_signed_in, ada.is_signed_in, is_confirmed()) == (True, False, True)
    assert DEAD_LINK in Visitor().open(link).text
    assert Account.objects.get().check_password(NEW_PASSWORD)


def test_a_link_serves_one_account_and_one_purpose_for_three_days(ada, post_office, monkeypatch):
    Visitor().sign_up("bo@example.org")
    ada.send("/reset", email=ADA)
    confirmation, bos, reset = map(link_in, post_office.mails)
    assert DEAD_LINK in Visitor().open(confirmation.replace("/confirm/", "/reset/")).text
    assert DEAD_LINK in Visitor().open(reset.replace(reset.split("/")[2], bos.split("/")[2], 1)).text
    for hours, is_dead in ((71, False), (73, True)):
        later = datetime.now() + timedelta(hours=hours)
        monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self, later=later: later)
        assert [DEAD_LINK in Visitor().open(link).text for link in (confirmation, reset)] == [is_dead] * 2


def test_a_reset_answers_alike_for_an_address_with_no_account(ada, post_office):
    known, unknown = (Visitor().send("/reset", email=email).text for email in (ADA, "nobody@example.org"))
    assert known == unknown
    assert [mail["To"] for mail in post_office.mails] == [ADA, ADA]


def test_a_mail_server_that_is_down_keeps_nobody_out_and_is_not_hidden(post_office, caplog):
    post_office.is_down = True
    visitor, again = Visitor(), ("/account", "form[action='/account/confirm']")
    page = visitor.sign_up(ADA)
    assert (page.path, "We could not e-mail you." in page.text) == ("/name", True)
    failed = ["The e-mail could not be sent. Try again later."]
    assert visitor.send(*again).errors == visitor.send("/reset", email=ADA).errors == failed
    assert "451" in caplog.text

    post_office.is_down = False
    assert f"A link is on its way to {ADA}." in visitor.send(*again).text
    assert len(post_office.mails) == 1
