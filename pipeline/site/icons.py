"""The favicon, home-screen icons, manifest and link-preview image."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.site.output import Output
from pipeline.support.cache import Cache

_HOME_SCREEN_SIDES = (180, 192, 512)


@dataclass(frozen=True)
class Icons:
    favicon: str
    apple_touch: str
    manifest: str
    link_preview: str


def add_icons(
    output: Output, project: Project, strings: Mapping[str, str], previews: Sequence[Path]
) -> Icons:
    """The first preview is the face of the game."""
    palette, title = project.palette, strings["page.title"]
    key = [*previews[:3], palette["ui"], palette["buildings"], title]
    drawn = Cache(project.cache_dir).entry(
        "icons", key, lambda folder: _draw(folder, project, title, previews)
    )
    icons = {
        side: output.add_hashed(f"assets/icon-{side}.png", (drawn / f"{side}.png").read_bytes())
        for side in _HOME_SCREEN_SIDES
    }
    manifest = {
        "name": strings["page.title"],
        "description": strings["page.description"],
        "start_url": "./",
        "display": "standalone",
        "background_color": palette["ui"]["cream"],
        "theme_color": palette["ui"]["cream"],
        "icons": [
            {"src": icons[side], "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for side in (192, 512)
        ],
    }
    return Icons(
        favicon=output.add_versioned("favicon.ico", (drawn / "favicon.ico").read_bytes()),
        apple_touch=icons[180],
        manifest=output.add_versioned("manifest.webmanifest", json.dumps(manifest, indent=2).encode()),
        link_preview=output.add_versioned("link-preview.jpg", (drawn / "link-preview.jpg").read_bytes()),
    )


def _draw(folder: Path, project: Project, title: str, previews: Sequence[Path]) -> None:
    from pipeline.site import pictures

    icon = pictures.icon(previews[0] if previews else None, project.palette)
    for side in _HOME_SCREEN_SIDES:
        icon.resize((side, side)).save(folder / f"{side}.png")
    # A tab has no mask to allow for, and few pixels to spare.
    icon.crop((56, 50, 456, 450)).save(folder / "favicon.ico", sizes=[(32, 32), (48, 48)])
    pictures.link_preview(title, previews, project.palette).save(folder / "link-preview.jpg", quality=86)
