"""The studio's page, with everything that it loads."""

from pipeline.fonts.glyphs import CHINESE, CHINESE_HEAVY, FONT_STACKS
from pipeline.games.monster_block.profile import CLIP_NAMES
from pipeline.games.monster_block.report import scenery_data
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.project.locales import read_locales
from pipeline.project.names import MAX_NAME_LENGTH
from pipeline.project.recipe import MIN_HEIGHT, UPS
from pipeline.rig.plans import PLANS
from pipeline.rig.roles import CONTACT, GRIP, SUPPLIED
from pipeline.rig.skin import ELASTIC, SLACK
from pipeline.site.fonts import add_fonts
from pipeline.site.game import FontFace
from pipeline.site.output import Output
from pipeline.site.policy import content_security_policy
from pipeline.support.cache import Cache
from pipeline.support.node import bundle
from pipeline.support.resources import DEFAULTS
from pipeline.support.templating import render
from pipeline.support.typescript import camel_keys

STRINGS = DEFAULTS / "locales" / "studio"


def make_page(project: Project) -> dict[str, bytes]:
    output, tuning, script = Output(), read_tuning(project), bundle("src/studio/main.ts")
    # Not the project's own way, which keeps only the languages that players are offered.
    locales = read_locales(project.locales_dir / STRINGS.name, STRINGS, [])
    faces = [*_whole_chinese(output), *add_fonts(output, Cache(project.cache_dir), locales, {})]
    tokens = render("tokens.css.jinja", palette=project.palette)
    fonts = render("fonts.css.jinja", faces=faces, font_stacks=FONT_STACKS)
    styles = (tokens + fonts).encode() + script.with_suffix(".css").read_bytes()
    data = {
        "strings": locales.strings,
        "palette": camel_keys(project.palette),
        "scenery": scenery_data(project, tuning),
        "street": {"spacing": tuning.city.spacing, "plan": tuning.city.max_plan},
        "roles": CLIP_NAMES,
        "longestName": MAX_NAME_LENGTH,
        "leastHeight": MIN_HEIGHT,
        "contact": CONTACT,
        "grip": GRIP,
        "supplied": SUPPLIED,
        "tearing": {"stretch": ELASTIC, "slack": SLACK},
    }
    page = render(
        "studio/index.html.jinja",
        data=data,
        t=locales.first,
        script=output.add_hashed("assets/studio.js", script.read_bytes()),
        stylesheet=output.add_hashed("assets/studio.css", styles),
        policy=f"{content_security_policy('', [])}; frame-src 'self'",
        plans=PLANS,
        ups=list(UPS),
    )
    output.add("index.html", page)
    return output.files


def _whole_chinese(output: Output) -> list[FontFace]:
    """For names and files, which no cut can foresee. A browser tries the face that is stated first last."""
    faces = []
    for face in (CHINESE, CHINESE_HEAVY):
        file = face.file(face.first_subset)
        address = output.add(f"assets/{file.name}2", file.with_suffix(".woff2").read_bytes())
        faces.append(FontFace(face.family, face.css_weights, address, "U+2E80-FFEF"))
    return faces
