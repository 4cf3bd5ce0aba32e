"""The content security policy. It goes in the page, since many hosts cannot send headers."""

import base64
import hashlib
from collections.abc import Iterable
from urllib.parse import urlsplit

from pipeline.site.markup import Markup


def content_security_policy(page: str, services: Iterable[str]) -> str:
    """Allows the site's own files, this page's inline blocks, and posts to the given addresses."""
    origins = sorted({"{0.scheme}://{0.netloc}".format(urlsplit(address)) for address in services})
    inline = Markup(page).inline
    directives = {
        "default-src": ["'none'"],
        "script-src": ["'self'", *_hashes(inline["script"])],
        "style-src": ["'self'", *_hashes(inline["style"])],
        "font-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "media-src": ["data:", "blob:"],
        "connect-src": ["'self'", *origins],
        "manifest-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items())


def _hashes(blocks: Iterable[str]) -> list[str]:
    digests = (hashlib.sha256(block.encode()).digest() for block in blocks if block)
    return [f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests]
