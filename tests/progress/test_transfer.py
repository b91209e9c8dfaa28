"""Export and import."""

import json
import re

import pytest
from playwright.sync_api import expect

from solutions.site.pages.page import Page
from tests.accessibility import assert_accessible
from tests.progress.reader import FILL_STORAGE, SAMPLE, SAMPLES, progress_file

EARLY, LATE = "2020-01-01T00:00:00Z", "2025-06-01 09:00:00+0900"
FOREIGN = ("not a Sente progress file", "進捗ファイルではありません")
SOUND = {"stones": {"at": LATE}}
REFUSED = [
    (b"", "is empty", "空です"),
    (SAMPLE[:200], "cut short", "途中で切れて"),
    (SAMPLE.decode().encode("shift_jis"), "UTF-8", "UTF-8"),
    (SAMPLE.decode().encode("utf-16"), "UTF-8", "UTF-8"),
    (b"print('first')", *FOREIGN),
    (b"null", *FOREIGN),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", *FOREIGN),
    (b"PK\x03\x04\xff\0\0\0" + SAMPLE, *FOREIGN),
    ('{"名前": 1}'.encode("shift_jis"), *FOREIGN),
    (b'{"cells": []}', *FOREIGN),
    (progress_file(version=2), "version 2", "バージョン 2"),
    (progress_file(version="1"), "damaged at version", "version が壊れて"),
    (progress_file(drafts=[]), "damaged at drafts", "drafts が壊れて"),
    (progress_file(drafts=None), "damaged at drafts", "drafts が壊れて"),
    (progress_file(accepted={"a": {"at": "yesterday"}}), "accepted.a.at", "accepted.a.at"),
    (progress_file(accepted={"<img src=x>": {"at": LATE}}), "accepted.<img src=x>", "accepted.<img src=x>"),
    (progress_file(assessments={"a": {"at": LATE, "rating": "great"}}), "a.rating", "a.rating"),
    (progress_file(accepted=SOUND, drafts={"a": {"at": LATE, "text": "", "others": [1]}}), "a.others", "a.others"),
    (progress_file(accepted={str(n): {"at": LATE} for n in range(10_001)}), "over 10000", "10000 件"),
]


@pytest.mark.smoke
def test_the_sample_of_each_version_imports_and_the_newest_exports_unchanged(reader):
    reader.visit("problems/")
    samples = [SAMPLES / f"version-{n}.json" for n in range(1, json.loads(reader.export())["version"] + 1)]
    for sample in samples:
        reader.tab.evaluate("localStorage.clear()")
        with reader.tab.expect_file_chooser() as chooser:
            reader.tab.locator("[name=import]").press("Enter")
        chooser.value.set_files(sample)
        expect(reader.cell("harlequin")).to_have_text(reader.tr("Review again Due for review", "要復習 復習の時期"))
        expect(reader.cell("switches")).to_have_text("AC")
    assert json.loads(reader.export()) == json.loads(samples[-1].read_bytes())


def test_a_bom_crlf_and_a_second_import_change_nothing(any_reader):
    said = any_reader.upload(b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n"))
    assert said == any_reader.upload(SAMPLE) == "自己評価 2 件、AC 1 件、下書き 2 件を統合しました。"
    assert json.loads(any_reader.export()) == json.loads(SAMPLE)


def test_the_manuals_example_imports(any_reader):
    example = re.search("```json(.*?)```", Page("manual/progress.md", "en").text, re.DOTALL)[1]
    assert any_reader.upload(example.encode()) == "自己評価 1 件、AC 1 件、下書き 1 件を統合しました。"


def test_an_import_merges(any_reader):
    any_reader.upload(SAMPLE)
    theirs = progress_file(
        assessments={"harlequin": {"rating": "mostly", "at": LATE}, "circle_game": {"rating": "review", "at": EARLY}},
        accepted={"not_on_this_site": {"at": EARLY}},
        drafts={
            "harlequin": {"text": "later", "at": LATE, "others": []},
            "lab:nim": {"text": "earlier", "at": EARLY, "others": []},
        },
    )
    any_reader.upload(theirs)
    merged, mine = json.loads(any_reader.export()), json.loads(SAMPLE)["drafts"]
    assert {slug: record["rating"] for slug, record in merged["assessments"].items()} == {
        "harlequin": "mostly",
        "circle_game": None,
    }
    assert set(merged["accepted"]) == {"switches", "not_on_this_site"}
    assert {key: [draft["text"], *draft["others"]] for key, draft in merged["drafts"].items()} == {
        "harlequin": ["later", *mine["harlequin"]["others"], mine["harlequin"]["text"]],
        "lab:nim": [mine["lab:nim"]["text"], "earlier"],
    }


def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(reader, tmp_path):
    reader.visit("problems/").upload(SAMPLE)
    before = reader.stored()
    (huge := tmp_path / "huge.json").write_bytes(SAMPLE.ljust(20_000_001))
    for content, *cause in [(huge, "20 MB", "20 MB"), *REFUSED]:
        said = reader.upload(content)
        assert reader.tr(*cause) in said
        assert said.endswith(reader.tr("Nothing was changed.", "変更していません。"))
    assert reader.stored() == before
    assert_accessible(reader.tab, "[data-widget=transfer]")


def test_an_import_that_does_not_fit_is_taken_back_whole(any_reader):
    any_reader.upload(SAMPLE)
    before = json.loads(any_reader.export())
    any_reader.tab.evaluate("localStorage.room = 'x'.repeat(1000)")
    any_reader.tab.evaluate(FILL_STORAGE)
    any_reader.tab.evaluate("delete localStorage.room")
    too_much = progress_file(
        assessments={"harlequin": {"rating": "mostly", "at": LATE}},
        accepted=SOUND,
        drafts={"stones": {"text": "x" * 2000, "at": LATE, "others": []}},
    )
    assert "いっぱい" in any_reader.upload(too_much)
    assert json.loads(any_reader.export()) == before
