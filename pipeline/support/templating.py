"""The Jinja environment for pages and generated code."""

import json
from functools import cache
from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
    select_autoescape,
)

from pipeline.support.errors import InputError
from pipeline.support.resources import BROWSER_FLOOR, TEMPLATES

_NOT_MARKUP = ("ts.jinja", "css.jinja", "toml.jinja", "txt.jinja")


def render(name: str, folder: Path = TEMPLATES, /, **values: object) -> str:
    """Values are escaped for HTML, except in templates of TypeScript, CSS, TOML or plain text.

    A template is looked for in `folder`, and then among the shared ones.
    """
    try:
        return _environment(folder).get_template(name).render(values)
    except TemplateSyntaxError as error:
        raise InputError(error.filename, f"line {error.lineno}: {error.message}", "Mend that line.") from None
    except TemplateError as error:
        raise InputError(folder / name, f"{error}.", "Mend the template, or one it includes.") from None


@cache
def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([folder, TEMPLATES]),
        autoescape=select_autoescape(disabled_extensions=_NOT_MARKUP, default=True),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["js"] = lambda value: json.dumps(value, ensure_ascii=False, indent=2)
    environment.globals["floor"] = json.loads(BROWSER_FLOOR.read_bytes())
    return environment
