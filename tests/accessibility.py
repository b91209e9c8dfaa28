"""What every widget must pass."""

from solutions.site.paths import node_modules
from tests.support import PHONE

VIOLATIONS = "async (part) => (await axe.run(part)).violations.map((found) => `${found.id}: ${found.nodes[0].html}`)"
OVERFLOWING = """(part) => [document.documentElement, ...document.querySelectorAll(part)]
    .filter((element) => element.scrollWidth > element.clientWidth).map((element) => element.className)"""


def load_axe(tab):
    tab.add_script_tag(path=node_modules() / "axe-core" / "axe.min.js")


def assert_accessible(tab, selector):
    """No axe-core violation in either theme, and no sideways scrolling at 360 px."""
    tab.set_viewport_size(PHONE)
    load_axe(tab)
    # Otherwise links are measured while they fade from one theme to the other.
    tab.add_style_tag(content="* { transition: none !important }")
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        violations = tab.evaluate(VIOLATIONS, selector)
        assert not violations, violations
    assert not tab.evaluate(OVERFLOWING, selector), "it scrolls sideways"
