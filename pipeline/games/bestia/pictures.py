"""Pictures at several widths, and models, under names that tell nothing of what they show."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline.site.output import Output
from pipeline.support.cache import Cache, digest

_SMALLER_WIDTHS = (64, 128, 192, 320)


def add_pictures(output: Output, cache: Cache, sources: Mapping[str, Path]) -> dict[str, dict[int, str]]:
    """Addresses by key, then by width, narrowest first."""
    made = cache.entry(
        "bestia-pictures", [list(sources), *sources.values()], lambda folder: _resize_all(sources, folder)
    )
    addresses = {}
    for key in sources:
        by_width = sorted((int(file.stem), file) for file in (made / key).glob("*.webp"))
        addresses[key] = {width: add_unnamed(output, file) for width, file in by_width}
    return addresses


def add_unnamed(output: Output, file: Path) -> str:
    """A species is a secret until it is met, so the content alone names the file."""
    content = file.read_bytes()
    return output.add(digest([content])[:16] + file.suffix, content)


def _resize_all(sources: Mapping[str, Path], folder: Path) -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda key: _resize(sources[key], folder / key), sources))


def _resize(source: Path, folder: Path) -> None:
    from PIL import Image

    folder.mkdir(parents=True, exist_ok=True)
    with Image.open(source) as picture:
        (folder / f"{picture.width}.webp").write_bytes(source.read_bytes())
        for width in (width for width in _SMALLER_WIDTHS if width < picture.width):
            size = width, round(width * picture.height / picture.width)
            smaller = picture.resize(size, Image.Resampling.LANCZOS)
            smaller.save(folder / f"{width}.webp", quality=82, alpha_quality=90, method=2)
