"""A site as its host serves it."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote, unquote, urljoin, urlsplit

from pipeline.site.audit import file_meant, references
from pipeline.site.markup import Markup

PAGE = "index.html"
_HASH_IN_ADDRESS = re.compile(r"(?:\?v=|-(?=\w+\.\w+$))([0-9a-f]{10})(?:\.\w+)?$")


@dataclass(frozen=True)
class Reply:
    status: int
    """0 if the host did not answer."""
    content_type: str
    body: bytes


Fetch = Callable[[str], Reply]


@dataclass(frozen=True)
class Reference:
    """How the site asks for one of its files."""

    query: str
    short_hash: str


class Upload:
    def __init__(self, page_address: str, fetch: Fetch) -> None:
        self._page_address = urlsplit(page_address)._replace(query="", fragment="").geturl()
        self._fetch = fetch
        self._replies: dict[str, Reply] = {}

    def reply(self, name: str) -> Reply:
        """At the very address that a player's browser asks for, since a cache keeps each address apart."""
        if name == PAGE:
            return self._at(self._page_address)
        return self._file(name, self.referred[name].query if name in self.referred else "")

    def absence(self, name: str) -> str | None:
        """How the host shows that it lacks this file, if it does."""
        reply = self.reply(name)
        if reply.status != 200:
            return f"HTTP {reply.status}" if reply.status else "the host did not answer"
        if name != PAGE and reply == self.reply(PAGE):
            return "the host answers with the game's page"
        is_a_page = reply.body.lstrip()[:14].lower().startswith((b"<!doctype html", b"<html"))
        return "the host answers with a web page" if is_a_page and not name.endswith(".html") else None

    @cached_property
    def page(self) -> Markup:
        return Markup(self.reply(PAGE).body.decode(errors="replace"))

    @property
    def build(self) -> str:
        """The one that the page names."""
        return self.page.meta.get("version", "").partition("+")[2]

    @cached_property
    def referred(self) -> dict[str, Reference]:
        """The files that the page leads to, and whose addresses hold their hashes."""
        # The link preview's address may be a whole one, at another host.
        preview = posixpath.basename(self.page.meta.get("og:image", ""))
        waiting = [(PAGE, address) for address in (*references(PAGE, self.reply(PAGE).body), preview)]
        found: dict[str, Reference] = {}
        while waiting:
            holder, address = waiting.pop()
            name, stated = file_meant(holder, address), _HASH_IN_ADDRESS.search(unquote(address))
            if name and stated and name not in found:
                found[name] = Reference(urlsplit(address).query, stated[1])
                waiting += [
                    (name, inner) for inner in references(name, self._file(name, found[name].query).body)
                ]
        return found

    def _file(self, name: str, query: str) -> Reply:
        return self._at(urljoin(self._page_address, f"./{quote(name)}") + (query and f"?{query}"))

    def _at(self, address: str) -> Reply:
        if address not in self._replies:
            self._replies[address] = self._fetch(address)
        return self._replies[address]
