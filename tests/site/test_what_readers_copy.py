"""The quick checks on copied code. `test_as_a_reader.py` runs all of it in an empty environment."""

import ast
import base64
import csv
import hashlib
import json
import re
import subprocess
import sys
import zipfile

import pytest

from solutions.site.pages.comments import passages
from solutions.site.pages.install import wheel_name
from solutions.site.pages.page import Page
from solutions.site.paths import PROJECT
from solutions.site.publish.wheel import SITE_SOURCES, write_wheel
from tests.support import PAGE_NAMES, PAGES, built, page_id

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
PHRASE = re.compile(r"\b[A-Za-z][a-z]+ [a-z]{2,} [a-z]{2,}\b")
JAPANESE_PAGES = [page for page in PAGES if page.language == "ja"]
FOR_SUBMISSIONS = [
    ("learn/grundy.md", "grundy_table", "grundy_table(lambda n: range(max(0, n - 2), n), 4)", [0, 1, 2, 0, 1]),
    ("learn/grundy.md", "mex", "mex([0, 1, 3])", 2),
    ("learn/grundy.md", "split_table", "split_table(place_domino, 5)", [0, 0, 1, 1, 2, 0]),
    ("learn/cycles.md", "forced", "forced({0: [], 1: [0], 2: [1, 2]}, lambda p: p == 1, [0])", {0: 0, 1: 1}),
    ("learn/coin_turning.md", "value", "value(lambda c: [{a, c} for a in range(c)], 5)", 5),
    ("problems/nim_product.md", "mul", "mul(2, 2), mul(4, 4)", (3, 6)),
]


def code_on(site, page, language="python"):
    return [block.code.get_text() for block in built(site, page).select(f".highlight.language-{language}")]


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_a_page_gives_the_command_exactly_when_its_code_needs_the_package(site, page):
    needs_it = any(re.search(r"^\s*(from|import) solutions", code, re.MULTILINE) for code in code_on(site, page))
    notes = built(site, page).select(".install")
    assert len(notes) == needs_it
    for note in notes:
        assert note.pre.get_text().strip() == f"pip install --no-deps https://sente.example/sente/{wheel_name()}"
        assert "pip install solutions" in note.get_text()
        assert not note.find_parent("details", class_=lambda name: name != "spoiler")
    assert (site / wheel_name()).is_file()


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_readers_meet_no_tr(site, page):
    assert not [code for code in code_on(site, page) if re.search(r"\btr\(|import .*\btr\b", code)]


@pytest.mark.parametrize("page", JAPANESE_PAGES, ids=page_id)
def test_a_japanese_page_explains_its_code_in_japanese(site, page):
    texts = [each.get_text() for each in built(site, page).select(".api :is(p, li, th, td, .doc-section-title)")]
    for language, suffix in (("python", ".py"), ("cpp", ".cpp")):
        texts += [passage.text for code in code_on(site, page, language) for passage in passages(code, suffix)]
    assert not [text for text in texts if PHRASE.search(text) and not JAPANESE.search(text)]


@pytest.mark.skipif("manual/api.md" not in PAGE_NAMES, reason="the page is not built")
def test_each_reference_is_in_its_own_language(site):
    def text(language):
        return " ".join(part.get_text() for part in built(site, Page("manual/api.md", language)).select(".api"))

    assert "Whether the player to move wins." in text("en")
    assert not JAPANESE.search(text("en"))
    assert "手番の人が勝つかどうか" in text("ja")
    assert not re.search("Parameters|Raises|Attributes|default:", text("ja"))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.name in dict(row[:2] for row in FOR_SUBMISSIONS)], ids=page_id
)
def test_contest_code_needs_only_the_standard_library(site, page):
    for _, function, call, expected in (row for row in FOR_SUBMISSIONS if row[0] == page.name):
        code = next(code for code in code_on(site, page) if f"def {function}(" in code)
        command = [sys.executable, "-I", "-S", "-c", f"{code}\nprint(({call}))"]
        assert ast.literal_eval(subprocess.check_output(command, text=True)) == expected


@pytest.mark.parametrize("page", [page for page in JAPANESE_PAGES if page.name.startswith("learn/")], ids=page_id)
def test_a_chapter_s_standalone_excerpts_load_on_a_judge_s_python(site, page, pypy):
    for block in built(site, page).select("[data-excerpt]"):
        if "from solutions" not in (code := block.code.get_text()):
            subprocess.run([pypy, "-I", "-c", code], check=True)


@pytest.mark.parametrize("page", [page for page in PAGES if page.is_notebook], ids=page_id)
def test_no_cell_counts_on_jupyter_to_show_its_last_value(site, page):
    notebook = json.loads((site / page.url / f"{page.file.stem}.ipynb").read_bytes())
    for cell in notebook["cells"][1:]:
        if cell.get("outputs"):
            assert re.search(r"\b(print|show|check)\(", cell["source"]), "pasted into a file, it would show nothing"


def test_the_wheel_holds_the_package_the_site_s_sources_and_a_true_record(tmp_path):
    write_wheel(tmp_path)
    with zipfile.ZipFile(tmp_path / wheel_name()) as wheel:
        names = set(wheel.namelist())
        (record,) = (name for name in names if name.endswith(".dist-info/RECORD"))
        rows = list(csv.reader(wheel.read(record).decode().splitlines()))
        assert {row[0] for row in rows} == names
        for name, digest, _ in rows[:-1]:
            assert base64.urlsafe_b64decode(digest[7:] + "=") == hashlib.sha256(wheel.read(name)).digest()
        assert b"Requires-Dist: typer" in wheel.read(record.replace("RECORD", "METADATA"))
        assert b"sente = " in wheel.read(record.replace("RECORD", "entry_points.txt"))
    assert {"solutions/games/solver.py", "solutions/bundled/mkdocs.yml", "solutions/bundled/docs/ja/index.md"} < names
    assert not [name for name in names if "__pycache__" in name or "/." in name]
    assert f"SITE_SOURCES = {SITE_SOURCES}".replace("'", '"') in (PROJECT / "hatch_build.py").read_text("utf-8")
