"""Where the modules of `parts` sign up. They are found by discovery: there is no list to edit."""

from collections.abc import Callable

from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Directive

Part = Callable[[Page, Directive], str]
Enclosure = Callable[[Page, str], str]
Section = Callable[[Page], str]

PARTS: dict[str, Part] = {}
ENCLOSURES: dict[str, Enclosure] = {}
PRACTICE: dict[int, Section] = {}
CLOSING: list[Section] = []


def part(function: Part) -> Part:
    """Make `@@ function_name` stand for the Markdown that the function returns."""
    PARTS[function.__name__] = function
    return function


def enclosure(function: Enclosure) -> Enclosure:
    """Like `part`, for a directive that takes in the rest of the page, as Markdown."""
    ENCLOSURES[function.__name__] = function
    return function


def practice_section(order: int) -> Callable[[Section], Section]:
    """Add a section to what `@@ practice` shows on every problem's page, lower orders first."""
    return lambda function: PRACTICE.setdefault(order, function)


def closing_section(function: Section) -> Section:
    """Add a section to the end of every page for which it is not empty, after any spoiler."""
    CLOSING.append(function)
    return function
