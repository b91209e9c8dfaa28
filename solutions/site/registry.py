"""Where the modules of `parts` sign up. They are found by discovery: there is no list to edit."""

from collections.abc import Callable
from pathlib import Path

from solutions.site.page import Page
from solutions.site.syntax import Directive

Part = Callable[[Page, Directive], str]
Section = Callable[[Page], str]
Publisher = Callable[[Path, list[Page]], None]

PARTS: dict[str, Part] = {}
PRACTICE: dict[int, Section] = {}
CLOSING: list[Section] = []
PUBLISHERS: list[Publisher] = []


def part(function: Part) -> Part:
    """Make `@@ function_name` stand for the Markdown that the function returns."""
    PARTS[function.__name__] = function
    return function


def practice_section(order: int) -> Callable[[Section], Section]:
    """Add a section to what `@@ practice` shows on every problem's page, lower orders first."""
    return lambda function: PRACTICE.setdefault(order, function)


def closing_section(function: Section) -> Section:
    """Add a section to every problem's page, after the spoiler."""
    CLOSING.append(function)
    return function


def publisher(function: Publisher) -> Publisher:
    """Run once after the build, with the site's folder and the finished pages of both languages."""
    PUBLISHERS.append(function)
    return function
