"""What a page refers to and what it holds inline, by a real parser."""

from html.parser import HTMLParser

_ADDRESS_ATTRIBUTES = ("src", "href", "xlink:href", "poster")


class Markup(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.inline: dict[str, list[str]] = {"script": [], "style": []}
        self.meta: dict[str, str] = {}
        """Each meta element's content, by its name or property."""
        self._inside: str | None = None
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value for name, value in attrs if value}
        self.addresses += [values[name] for name in _ADDRESS_ATTRIBUTES if name in values]
        if tag == "meta" and (name := values.get("name") or values.get("property")):
            self.meta[name] = values.get("content", "")
        if tag in self.inline:
            self._inside = tag
            self.inline[tag].append("")

    def handle_data(self, data: str) -> None:
        if self._inside:
            self.inline[self._inside][-1] += data

    def handle_endtag(self, tag: str) -> None:
        self._inside = None
