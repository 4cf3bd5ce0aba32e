"""The last look before a site may be uploaded: no secrets, and no reference that breaks under a sub-path."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from html import unescape
from urllib.parse import unquote, urlsplit

from pipeline.errors import InputError

_SECRETS = {
    "a private PostHog key": rb"ph[xsar]_[A-Za-z0-9_-]{16,}",
    "a Tripo key": rb"tsk_[A-Za-z0-9_-]{16,}",
    "a private key": rb"-----BEGIN [A-Z ]*PRIVATE KEY",
}
# Anything shorter is no key, and would turn up in some file by chance.
_SHORTEST_KEY = 8

_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_ATTRIBUTE = re.compile(r"""\s(?:src|href|poster)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_CSS_ADDRESS = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]+))""")
_QUOTED_ASSET = re.compile(r"""["'`]((?:\.?/)?assets/[^"'`\s$]+)["'`]""")


def audit(files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        _refuse_secrets(name, content)
        for reference in _references(name, content):
            _refuse_broken(name, reference, files)


def _refuse_secrets(name: str, content: bytes) -> None:
    found = [kind for kind, pattern in _SECRETS.items() if re.search(pattern, content)]
    key = os.environ.get("TRIPO_API_KEY", "").strip()
    if len(key) >= _SHORTEST_KEY and os.fsencode(key) in content:
        found.append("the value of TRIPO_API_KEY")
    if found:
        remedy = "Take it out of source_assets/ and locales/, and revoke it. dist/ was not changed."
        raise InputError(f"dist/{name}", f"it would publish {found[0]}.", remedy)


def _references(name: str, content: bytes) -> Iterator[str]:
    kind = posixpath.splitext(name)[1]
    text = content.decode() if kind in (".html", ".css", ".js", ".webmanifest") else ""
    if kind == ".html":
        for tag in _TAG.findall(text):
            yield from (unescape("".join(quotings)) for quotings in _ATTRIBUTE.findall(tag))
        text = "".join(re.findall(r"<style\b.*?</style>", text, re.DOTALL))
    if kind in (".html", ".css"):
        yield from ("".join(quotings) for quotings in _CSS_ADDRESS.findall(text))
    else:
        yield from _QUOTED_ASSET.findall(text)


def _refuse_broken(name: str, reference: str, files: Mapping[str, bytes]) -> None:
    address = urlsplit(reference)
    if address.scheme or address.netloc or not address.path:
        return
    if address.path.startswith("/"):
        cause = f"it refers to {reference} from the root, which fails under a sub-path."
        raise InputError(f"dist/{name}", cause, "Make the address relative. dist/ was not changed.")
    # A script's addresses count from the page, not from the script.
    base = "" if name.endswith(".js") else posixpath.dirname(name)
    target = posixpath.normpath(posixpath.join(base, unquote(address.path)))
    if target != "." and target not in files:
        cause = f"it refers to {reference}, which is not in the site."
        raise InputError(f"dist/{name}", cause, "Correct the address. dist/ was not changed.")
