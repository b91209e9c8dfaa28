"""Put code into the language of its page: the strings that it chooses with `tr`, and its comments."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

from solutions.games.language import LANGUAGES
from solutions.site.pages.comments import with_japanese_comments
from solutions.site.pages.page import PageError

TR_IMPORT = re.compile(r"^[ \t]*from solutions\.games\.language import tr\n", re.MULTILINE)
TR_CALL = re.compile(r"(?<![\w.])tr\(")


def first_tr(code: str) -> ast.Call | None:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.JoinedStr) and any(map(is_tr, ast.walk(node))):
            raise PageError(f"move tr() out of the f-string {ast.unparse(node)}, or put the f-string inside tr()")
        if isinstance(node, ast.Call) and is_tr(node):
            return node
    return None


def is_tr(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr"


def replaced(code: str, node: ast.expr, text: str) -> str:
    lines = code.encode().splitlines(keepends=True)  # Columns count bytes.
    assert node.end_lineno and node.end_col_offset
    before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
    after = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(lines[node.end_lineno :])
    return before.decode() + text + after.decode()


def without_tr(code: str, language: str) -> str:
    while TR_CALL.search(code) and (call := first_tr(code)):
        if call.keywords or len(call.args) != len(LANGUAGES):
            raise PageError(f'in shown code, write {ast.unparse(call)} as tr("English", "日本語")')
        chosen = call.args[LANGUAGES.index(language)]
        text = ast.get_source_segment(code, chosen) or ""
        stands_alone = isinstance(chosen, ast.Constant | ast.JoinedStr | ast.Name) and "\n" not in text
        code = replaced(code, call, text if stands_alone else f"({text})")
    return TR_IMPORT.sub("", code).lstrip("\n")


def localized(code: str, source: Path | None, language: str, borrows_from: Iterable[Path] = ()) -> str:
    """What a page in `language` shows for `code`, which is from the file `source` or else typed into the page."""
    if not source or source.suffix == ".py":
        code = without_tr(code, language)
    return with_japanese_comments(code, [*borrows_from, source]) if source and language == "ja" else code
