"""The last look before a site may be uploaded: no secrets, and no reference that breaks under a sub-path."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from urllib.parse import unquote, urlsplit

from pipeline.site.markup import Markup
from pipeline.support.errors import InputError
from pipeline.support.secrets import secret_in

_CSS_ADDRESS = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]+))""")
_QUOTED_ASSET = re.compile(r"""["'`]((?:\.?/)?assets/[^"'`\s$]+)["'`]""")


def audit(files: Mapping[str, bytes], prose: Collection[str] = (), place: str = "dist/") -> None:
    """`prose` is the site's own text, in which anything may look like an address."""
    refuse_secrets(files, place)
    for name, content in files.items():
        for reference in references(name, content, prose):
            _refuse_broken(name, reference, files, place)


def refuse_secrets(files: Mapping[str, bytes], place: str = "dist/") -> None:
    for name, content in files.items():
        if secret := secret_in(content):
            remedy = f"Take it out of source_assets/ and locales/, and revoke it. {place} was not changed."
            raise InputError(place + name, f"it would publish {secret}.", remedy)


def references(name: str, content: bytes, prose: Collection[str] = ()) -> Iterator[str]:
    """The addresses in one file."""
    kind = posixpath.splitext(name)[1]
    if kind == ".html":
        page = Markup(content.decode(errors="replace"))
        yield from page.addresses
        yield from css_addresses("".join(page.inline["style"]))
    elif kind == ".css":
        yield from css_addresses(content.decode(errors="replace"))
    elif kind in (".js", ".webmanifest"):
        quoted = (found.rstrip("\\") for found in _QUOTED_ASSET.findall(content.decode(errors="replace")))
        yield from (found for found in quoted if not any(found in text for text in prose))


def css_addresses(styles: str) -> list[str]:
    return ["".join(quotings) for quotings in _CSS_ADDRESS.findall(styles)]


def file_meant(holder: str, reference: str) -> str | None:
    """The path that an address in one of the site's files leads to; None if it leads off the site."""
    address = urlsplit(reference)
    if address.scheme or address.netloc or not address.path:
        return None
    # A script's addresses count from the page, not from the script.
    base = "" if holder.endswith(".js") else posixpath.dirname(holder)
    return posixpath.normpath(posixpath.join(base, unquote(address.path)))


def _refuse_broken(name: str, reference: str, files: Mapping[str, bytes], place: str) -> None:
    target = file_meant(name, reference)
    if target is None:
        return
    if target.startswith("/"):
        cause = f"it refers to {reference} from the root, which fails under a sub-path."
        raise InputError(place + name, cause, f"Make the address relative. {place} was not changed.")
    if target != "." and target not in files:
        cause = f"it refers to {reference}, which is not in the site."
        raise InputError(place + name, cause, f"Correct the address. {place} was not changed.")
