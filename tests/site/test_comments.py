"""Shown code speaks the language of its page."""

import pytest

from solutions.site.checks.comments import english_in, main, missing, unused, whole
from solutions.site.pages.localize import localized
from solutions.site.pages.page import PageError

PYTHON = '''\
def solve(n):
    """Does the first player win?

    Two lines
    of a paragraph.
    """
    # One comment
    # on two lines.
    text = "# Not a comment."  # At the end.
    # Unknown words.
    return n % 2  # n % 2
'''
CPP = """\
#include <cstdio>  // At the end.
// One comment
// on two lines.
int main() { /* Two lines
   of a paragraph. */ std::puts("// Not a comment."); }
"""
CATALOGUE = """
"Does the first player win?" = "先手は勝てるか。"
"Two lines of a paragraph." = "段落。"
"One comment on two lines." = "一行目。\\n二行目。"
"At the end." = "行末。"
"Not a comment." = "文字列。"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "attempts").mkdir()
    for name, text in {
        "attempts/a.py": PYTHON,
        "a.cpp": CPP,
        "ja.py.toml": CATALOGUE,
        "ja.cpp.toml": CATALOGUE,
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


def test_python_comments_and_docstrings_are_replaced(folder):
    assert localized(PYTHON, folder / "attempts/a.py", "en") == PYTHON
    assert localized(PYTHON, folder / "attempts/a.py", "ja").split("\n")[1:-1] == [
        '    """先手は勝てるか。',
        "",
        "    段落。",
        '    """',
        "    # 一行目。",
        "    # 二行目。",
        '    text = "# Not a comment."  # 行末。',
        "    # Unknown words.",
        "    return n % 2  # n % 2",
    ]


def test_cpp_comments_are_replaced(folder):
    assert localized(CPP, folder / "a.cpp", "ja").splitlines() == [
        "#include <cstdio>  // 行末。",
        "// 一行目。",
        "// 二行目。",
        'int main() { /* 段落。 */ std::puts("// Not a comment."); }',
    ]


def test_missing_and_unused_entries_are_named(folder):
    assert missing(english_in([whole(folder / "attempts/a.py")])) == {folder / "ja.py.toml": ["Unknown words."]}
    assert unused(folder) == {
        folder / "ja.py.toml": ["Not a comment."],
        folder / "ja.cpp.toml": ["Does the first player win?", "Not a comment."],
    }


@pytest.mark.parametrize("entry", ["At the end. = 1", "a.b = 'c'", "'a' = '閉じる */'", "'a' = '続く \\'"])
def test_a_bad_catalogue_is_named(folder, entry):
    (folder / "ja.cpp.toml").write_text(entry, "utf-8")
    with pytest.raises(PageError, match=r"ja\.cpp\.toml"):
        localized(CPP, folder / "a.cpp", "ja")


@pytest.mark.parametrize(
    ("code", "english", "japanese"),
    [
        ('from solutions.games.language import tr\n\nx = tr("a", "あ")', 'x = "a"', 'x = "あ"'),
        ('["₁", tr(f"{n}", f"{n} 個"), tr("b", "い")]', '["₁", f"{n}", "b"]', '["₁", f"{n} 個", "い"]'),
        ('tr(\n "a"\n "b",\n x + "あ",\n) * 2', '("a"\n "b") * 2', '(x + "あ") * 2'),
        ('str(1), "tr(1, 2)"', 'str(1), "tr(1, 2)"', 'str(1), "tr(1, 2)"'),
    ],
)
def test_tr_gives_way_to_its_string(code, english, japanese):
    assert (localized(code, None, "en"), localized(code, None, "ja")) == (english, japanese)


@pytest.mark.parametrize("code", ["tr(*titles)", "f\"{tr('a', 'あ')}\""])
def test_a_tr_that_cannot_be_replaced_is_refused(code):
    with pytest.raises(PageError, match=r"tr\("):
        localized(code, None, "ja")


def test_every_shown_comment_has_its_japanese_and_no_entry_is_unused():
    faults = main([])
    assert not faults, faults
