"""A deployer's logo, its link, the slogan and the languages, in a built site."""

import pytest
from PIL import Image

from pipeline.project import Project
from pipeline.site.markup import Markup
from pipeline.support.errors import InputError
from tests.pipeline.editing import edit, rebuilt, shipped_data

LINK = "https://toys.example/shop?from=game&x=1#top"


def test_a_site_takes_the_deployers_brand_and_nothing_of_the_logos_file(built_project):
    built_project.logo.write_text(
        '<svg viewBox="0 0 9 9" onload="steal()"><script>steal()</script>'
        '<circle r="4" cx="4" cy="4" fill="red"/>'
        '<image href="https://steal.example/a.png"/></svg>'
    )
    (built_project.assets_dir / "site.toml").write_text(
        f'[brand]\nlink = "{LINK}"\n[languages]\noffered = ["en"]'
    )
    (built_project.locales_dir / "en.toml").write_text('[home]\ntagline = "Smash it all"')
    built = rebuilt(built_project)
    page, data = built.files["index.html"].decode(), shipped_data(built)
    assert not [name for name, content in built.files.items() if b"steal(" in content or b"steal." in content]
    (picture,) = (name for name in built.files if name.startswith("assets/logo-"))
    assert [Markup(page).addresses.count(address) for address in (LINK, picture)] == [2, 2]
    assert "header_logo" not in page
    assert (list(data["strings"]), data["strings"]["en"]["home.tagline"]) == (["en"], "Smash it all")
    assert not [name for name in built.files if "noto-sans" in name or "labels" in name]
    script, outside, slogan = built.warnings
    assert ("its script" in script, "steal.example" in outside) == (True, True)
    assert "Change tripo.about in locales/en.toml" in slogan

    edit(built_project.locales_dir / "en.toml", "[home]", '[tripo]\nabout = "makes toys"\n[home]')
    edit(built_project.assets_dir / "site.toml", '["en"]', '["zh", "en"]')
    built = rebuilt(built_project)
    assert "locales/zh-Hans.toml" in built.warnings[2]
    assert len(built.warnings) == 3
    assert b'<html lang="zh-Hans"' in built.files["index.html"]
    assert shipped_data(built)["strings"]["en"]["tripo.about"] == "makes toys"


def test_a_dropped_language_needs_no_translations(project):
    (project.locales_dir / "fr.toml").write_text('[page]\ntitle = "Boum"')
    (project.assets_dir / "site.toml").write_text('[languages]\noffered = ["zh-Hans"]')
    assert (list(project.locales().strings), project.locales().dropped) == (["zh-Hans"], ("en", "fr"))


def test_a_language_that_is_not_there_is_refused(project):
    (project.assets_dir / "site.toml").write_text('[languages]\noffered = ["de"]')
    with pytest.raises(InputError, match=r"lists 'de'.*\nChoose among en, zh-Hans"):
        project.locales()


def test_a_png_takes_the_place_of_the_packaged_logo_but_not_of_the_deployers(project):
    svg, png = project.logo, project.logo.with_name("Logo.PNG")
    Image.new("RGB", (9, 9)).save(png)
    assert (Project(project.root).logo, Project(project.root).warnings()) == (png, [])
    edit(svg, "currentColor", "red")
    assert Project(project.root).logo == svg
    assert Project(project.root).warnings() == [
        "brand/Logo.PNG is not read. Delete brand/logo.svg to use it."
    ]
