"""site.toml."""

import re
from typing import Annotated, Literal
from urllib.parse import urljoin, urlsplit

from pydantic import AfterValidator

from pipeline.project.reading import Table

# Narrow enough that an address cannot add a directive to the content security policy.
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[^\s\"'<>;,#]*)?")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def _address(text: str) -> str:
    if not _ADDRESS.fullmatch(text):
        raise ValueError("it should be a whole address, such as https://example.com/")
    return text


def _service_address(text: str) -> str:
    parts = urlsplit(_address(text))
    if parts.scheme != "https" and parts.hostname not in _LOOPBACK:
        raise ValueError("it should start with https://")
    return text.rstrip("/")


def _link(text: str) -> str:
    if text and not re.fullmatch(r"https?://[\w.:\[\]-]+([/?#]\S*)?", text):
        raise ValueError("it should be a whole address, such as https://example.com/")
    return text


def _public_key(text: str) -> str:
    if text and not re.fullmatch(r"phc_[\w-]+", text):
        raise ValueError("only the public project key, which starts with phc_, may go into a page")
    return text


_Service = Annotated[str, AfterValidator(_service_address)]


class Roster(Table):
    order: list[str]
    default: str


class Brand(Table):
    link: Annotated[str, AfterValidator(_link)]


class Languages(Table):
    offered: list[str]


class Build(Table):
    other_games: list[str]


class PostHog(Table):
    key: Annotated[str, AfterValidator(_public_key)]
    host: _Service


class Pageview(Table):
    domain: str
    host: _Service


class Tripo(Table):
    base_url: _Service
    generation_model: str
    rig_model: str
    animate_in_place: Literal["auto", True, False]


class Site(Table):
    format: Literal[1]
    public_url: Annotated[str, AfterValidator(lambda text: text and _address(text))]
    roster: Roster
    brand: Brand
    languages: Languages
    build: Build
    posthog: PostHog
    pageview: Pageview
    tripo: Tripo

    def address_of(self, name: str) -> str:
        """Of a file or folder in dist/; empty if the site's own is not known."""
        if not self.public_url or not name:
            return self.public_url
        page = urlsplit(self.public_url).path
        names_a_folder = not page.endswith(("/", ".html", ".htm"))
        return urljoin(urljoin(self.public_url, f"{page}/") if names_a_folder else self.public_url, name)
