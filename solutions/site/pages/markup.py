"""HTML from the templates in `site/templates/`. Every value is escaped unless it is `Markup`."""

import json
import re

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from solutions.games.language import tr
from solutions.site.paths import PACKAGE

TEMPLATES = PACKAGE / "site" / "templates"
MARKDOWN_EDGE = "\0"
"""Stands on both sides of the Markdown that a template holds."""


def template_source(name: str) -> str:
    """Line breaks and indents are for the reader of the template. In the page they would be stray spaces."""
    return re.sub(r"\n\s*", "", (TEMPLATES / f"{name}.html").read_text(encoding="utf-8"))


ENVIRONMENT = Environment(loader=FunctionLoader(template_source), autoescape=True, undefined=StrictUndefined)
ENVIRONMENT.globals["tr"] = tr
ENVIRONMENT.filters["markdown"] = lambda text: Markup(MARKDOWN_EDGE + text + MARKDOWN_EDGE)
ENVIRONMENT.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def markup(template: str, /, **values: object) -> Markup:
    return Markup(ENVIRONMENT.get_template(template).render(values))
