"""Addresses and tags for the built files."""

from functools import cache, lru_cache

from django.conf import settings
from markupsafe import Markup

from bestia.display.manifest import manifest


def asset(name: str) -> str:
    return _address(manifest().files[name])


@cache
def bundle(name: str) -> Markup:
    tags = Markup('<script defer src="{}"></script>').format(asset(f"{name}.js"))
    if f"{name}.css" in manifest().files:
        tags = Markup('<link rel="stylesheet" href="{}">').format(asset(f"{name}.css")) + tags
    return tags


@cache
def font_preloads() -> Markup:
    tag = Markup('<link rel="preload" href="{}" as="font" type="font/woff2" crossorigin>')
    return Markup().join(tag.format(_address(name)) for name in manifest().first_fonts)


@lru_cache(maxsize=4096)
def picture(key: str, size: int, alt: str = "", main: bool = False, css: str = "") -> Markup:
    """A square of `size` CSS pixels. Only the page's `main` picture is fetched before it is in view."""
    widths = ", ".join(f"{_address(name)} {width}w" for width, name in _widths(key).items())
    return Markup(
        '<img class="{css}" src="{src}" srcset="{widths}" sizes="{size}px" width="{size}" height="{size}" '
        'alt="{alt}"{loading}>'
    ).format(
        css=f"picture {css}".strip(),
        src=picture_url(key, size),
        widths=widths,
        size=size,
        alt=alt,
        loading=Markup("" if main else ' loading="lazy"'),
    )


def picture_url(key: str, width: int) -> str:
    """The narrowest file that is at least so wide, or else the widest."""
    widths = _widths(key)
    wide_enough = (name for each, name in widths.items() if int(each) >= width)
    return _address(next(wide_enough, [*widths.values()][-1]))


def model_url(species: str) -> str | None:
    name = manifest().models.get(species)
    return name and _address(name)


def _widths(key: str) -> dict[str, str]:
    pictures = manifest().pictures
    return pictures.get(key) or pictures["missing"]


def _address(name: str) -> str:
    return f"{settings.STATIC_URL}{name}"
