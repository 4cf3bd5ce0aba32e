"""The wolf's head, and all that is made from it."""

import json
from collections.abc import Mapping
from pathlib import Path

from pipeline.project import Project
from pipeline.site.output import Output
from pipeline.support.cache import Cache
from pipeline.support.resources import DEFAULTS

_WOLF = "bestia/wolf.svg"
_SIDE = 512
_HOME_SCREEN_SIDES = (180, 192, 512)
_LINK_PREVIEW = (1200, 630)


def draw_wolves(project: Project, ui: Mapping[str, str]) -> Path:
    """The folder of the drawings. `logo.webp` is the bar's, and `missing.webp` stands in for a picture."""
    own = project.assets_dir / _WOLF
    wolf = own if own.is_file() else DEFAULTS / "source_assets" / _WOLF
    key = [wolf, ui["lemon"], ui["ink"]]
    return Cache(project.cache_dir).entry("bestia-icons", key, lambda folder: _draw(wolf, ui, folder))


def add_icons(output: Output, drawn: Path, ui: Mapping[str, str], title: str) -> dict[str, str]:
    """Their addresses, by name."""
    names = ["favicon.ico", "link-preview.jpg", *(f"icon-{side}.png" for side in _HOME_SCREEN_SIDES)]
    files = {name: output.add_hashed(name, (drawn / name).read_bytes()) for name in names}
    icon = {"type": "image/png", "purpose": "any maskable"}
    web_manifest = {
        "name": title,
        "start_url": "../",
        "display": "standalone",
        "background_color": ui["paper"],
        "theme_color": ui["ink"],
        "icons": [
            {"src": files[f"icon-{side}.png"], "sizes": f"{side}x{side}", **icon} for side in (192, 512)
        ],
    }
    files["app.webmanifest"] = output.add_hashed("app.webmanifest", json.dumps(web_manifest).encode())
    return files


def _draw(source: Path, ui: Mapping[str, str], folder: Path) -> None:
    from PIL import Image, ImageDraw, ImageOps

    from pipeline.site.logo.svg import draw_svg

    wolf = draw_svg(source, 2 * _SIDE, ui["lemon"])[0].convert("RGBA")

    def centred(ground: Image.Image, share: float) -> Image.Image:
        side = round(ground.height * share)
        head, result = ImageOps.contain(wolf, (side, side), Image.Resampling.LANCZOS), ground.copy()
        result.alpha_composite(head, ((ground.width - head.width) // 2, (ground.height - head.height) // 2))
        return result

    clear, tile = (Image.new("RGBA", (_SIDE, _SIDE)) for _ in range(2))
    ImageDraw.Draw(tile).rounded_rectangle((0, 0, _SIDE - 1, _SIDE - 1), _SIDE // 5, ui["ink"])
    centred(clear, 1).save(folder / "logo.webp", quality=90)
    centred(tile, 0.64).save(folder / "missing.webp", quality=90)
    centred(tile, 0.84).save(folder / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)])
    for side in _HOME_SCREEN_SIDES:
        # A phone may cut an icon down to a circle of four fifths of its side.
        centred(Image.new("RGBA", (side, side), ui["ink"]), 0.6).save(folder / f"icon-{side}.png")
    preview = centred(Image.new("RGBA", _LINK_PREVIEW, ui["ink"]), 0.66)
    preview.convert("RGB").save(folder / "link-preview.jpg", quality=86)
