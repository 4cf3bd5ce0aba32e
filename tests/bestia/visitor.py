"""A person at a browser with no script: they keep cookies, read pages, and send the forms found there."""

from copy import deepcopy
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.test import Client

from bestia.accounts.models import Account

PASSWORD = "a long walk in the fog"


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.path = response.request["PATH_INFO"]
        self.html = BeautifulSoup(response.content, "html.parser")

    @property
    def text(self):
        return " ".join(self.html.body.get_text(" ").split())

    @property
    def errors(self):
        return [each.get_text(strip=True) for each in self.html.select("[role=alert]")]

    def form(self, selector="main form"):
        """Its address, and what a browser would send of it untouched."""
        form = self.html.select_one(selector)
        assert form, f"{self.path} has no {selector}: {self.text}"
        return urljoin(self.path, form.get("action", "")), fields_of(form)


def fields_of(form):
    fields = {}
    for field in form.select("input[name]"):
        if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "")
    for field in form.select("select[name]:has(option)"):
        fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    if button := form.select_one("button[name]"):
        fields[button["name"]] = button.get("value", "")
    return fields


class Visitor:
    def __init__(self, address="192.0.2.1", language="en"):
        self.client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address, HTTP_ACCEPT_LANGUAGE=language)

    def open(self, path):
        return Page(self.client.get(path, follow=True))

    def post(self, path, fields):
        return Page(self.client.post(path, fields, follow=True))

    def send(self, path, selector="main form", /, **typed):
        address, fields = self.open(path).form(selector)
        return self.post(address, fields | typed)

    def send_twice(self, first_answer_kept, path, selector="main form", /, **typed):
        """A second click comes before the first answer, which is then dropped, or just after its cookies."""
        address, fields = self.open(path).form(selector)
        cookies = deepcopy(self.client.cookies)
        self.client.post(address, fields | typed)
        if not first_answer_kept:
            self.client.cookies = cookies
        return self.post(address, fields | typed)

    def sign_up(self, email, password=PASSWORD, **more):
        return self.send("/sign-up", email=email, password=password, **more)

    def sign_in(self, email, password=PASSWORD):
        return self.send("/sign-in", username=email, password=password)

    def sign_out(self):
        return self.send("/account", "form[action='/sign-out']")

    @property
    def is_signed_in(self):
        return self.client.get("/account").status_code == 200


def new_chief(name, **options):
    visitor = Visitor(**options)
    email = f"chief{Account.objects.count()}@example.org"
    visitor.sign_up(email)
    page = visitor.send("/name", name=name)
    assert page.path == "/home", page.errors
    visitor.account = Account.objects.get(email=email)
    return visitor
