"""A problem's statement, taken from its page and made readable in a terminal."""

import re

from solutions.games.language import language
from solutions.problems import Problem
from solutions.site.paths import DOCS

# Up to the next heading or folded block: whatever follows may give the answer away.
STATEMENT = re.compile(r"^#+ [^\n]*\{ *#statement *\}[ \t]*\n(.*?)(?=^#+ |^\?\?\?|^<details|\Z)", re.M | re.S)
SIGNS = {
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "times": "×",
    "cdot": "·", "dots": "…", "ldots": "…", "cdots": "…", "oplus": "⊕", "otimes": "⊗", "to": "→", "in": "∈",
    "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "lvert": "|", "rvert": "|", "mid": "|", "sum": "Σ",
    "pm": "±", "infty": "∞", "bmod": "mod", "left": "", "right": "", "quad": " ", "qquad": " ",
    "bigl": "", "bigr": "", "big": "", ",": " ", ";": " ", "!": "",
}  # fmt: skip


def plain_math(text: str) -> str:
    """Replace the TeX between dollar signs by the signs that it stands for."""

    def plain(formula: re.Match[str]) -> str:
        tex = formula[1].strip().replace("{,}", ",")
        tex = re.sub(r"\\(?:text\w*|math\w+|operatorname)\{([^{}]*)\}", r"\1", tex)
        tex = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)", tex)
        tex = re.sub(r"([_^])\{(\w+)\}", r"\1\2", tex)
        return re.sub(r"\\([A-Za-z]+|.)", lambda command: SIGNS.get(command[1], command[1]), tex)

    return re.sub(r"\$\$?([^$]+)\$\$?", plain, text)


def statement(problem: Problem) -> str:
    """The prose of the page's statement section, or nothing if the problem has no page yet."""
    page = DOCS / language() / "problems" / f"{problem.slug}.md"
    found = page.is_file() and STATEMENT.search(page.read_text(encoding="utf-8-sig"))
    if not found:
        return ""
    prose = re.split(r"^@@ ", found[1], maxsplit=1, flags=re.M)[0]
    prose = re.sub(r"\[([^\]]+)\]\([^)]+\)|\*\*(.+?)\*\*", lambda marked: marked[1] or marked[2], prose)
    return plain_math(prose).strip()
