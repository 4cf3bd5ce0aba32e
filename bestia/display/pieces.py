"""Parts of pages that many requests share. Home would otherwise spend most of its time writing them again."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from markupsafe import Markup

from bestia.display.strings import language


def piece(name: str, /, **values: Hashable) -> Markup:
    """Its template sees these values alone, and must hold no form and no instant."""
    return _rendered(name, language(), **values)


@lru_cache(maxsize=4096, typed=True)
def _rendered(name: str, _: str, /, **values: Hashable) -> Markup:
    return Markup(render_to_string(f"bestia/pieces/{name}.html.jinja", values))
