"""Where the packaged templates, game source and default data are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (PACKAGE / "_data").is_dir()
DEFAULTS = PACKAGE / "_data" if INSTALLED else PACKAGE.parent
TEMPLATES = DEFAULTS / "templates"
GAME_JS = DEFAULTS / "game_js"
BROWSER_FLOOR = GAME_JS / "tools" / "floor" / "floor.json"


def game_sources() -> list[Path]:
    """The files that a bundle or a Node tool may read, apart from npm's packages."""
    nested = [path for folder in ("src", "tools") for path in (GAME_JS / folder).rglob("*")]
    manifests = [GAME_JS / "package.json", GAME_JS / "package-lock.json"]
    return manifests + sorted(path for path in nested if path.is_file() and ".test." not in path.name)
