"""A draft's other versions, under the editors of the judge and the Lab."""

import json

from playwright.sync_api import expect

from tests.accessibility import assert_accessible
from tests.progress.reader import SAMPLE, progress_file

DRAFT = json.loads(SAMPLE)["drafts"]["harlequin"]


def editor_on(reader, path, widget="judge"):
    panel = reader.visit(path).tab.locator(f"[data-widget={widget}]")
    panel.scroll_into_view_if_needed()
    editor = panel.locator(".py-editor textarea")
    editor.wait_for()
    return editor


def versions(reader):
    return reader.tab.locator(".versions pre")


def test_two_tabs_keep_each_others_text_once(any_reader):
    other = any_reader.in_another_tab()
    mine, theirs = (editor_on(tab, "problems/harlequin/") for tab in (any_reader, other))
    mine.fill("a")
    expect(versions(other)).to_have_text(["a"])
    theirs.fill("b")
    expect(versions(any_reader)).to_have_text(["b"])
    mine.press_sequentially("aa")
    expect(versions(other)).to_have_text(["aaa"])
    expect(editor_on(other, "problems/harlequin/")).to_have_value("aaa")
    expect(versions(other)).to_have_text(["b"])


def test_a_version_is_shown_as_text_swapped_in_and_deleted(reader):
    reader.visit("problems/").upload(SAMPLE)
    editor, fold = editor_on(reader, "problems/harlequin/"), reader.tab.locator(".versions")
    expect(editor).to_have_value(DRAFT["text"])
    fold.get_by_text(reader.tr("Other versions of this draft (1)", "下書きの別の版（1）")).press("Enter")
    assert versions(reader).all_text_contents() == DRAFT["others"]
    assert_accessible(reader.tab, ".versions")
    swap, delete = fold.get_by_role("button").all()
    swap.press("Enter")
    expect(editor).to_have_value(DRAFT["others"][0])
    expect(editor).to_be_focused()
    reader.tab.once("dialog", lambda question: question.dismiss())
    delete.click()
    assert versions(reader).all_text_contents() == [DRAFT["text"]]
    reader.tab.once("dialog", lambda question: question.accept())
    delete.click()
    expect(fold).to_be_hidden()
    assert reader.store("snapshot")["progress"]["drafts"]["harlequin"]["others"] == []
    assert reader.store("getDraft", "harlequin") == DRAFT["others"][0]


def test_each_preset_of_the_lab_has_its_own_versions(any_reader):
    editor_on(any_reader, "lab/", "lab")
    presets = any_reader.tab.locator("[data-widget=lab] select")
    second = presets.locator("option").nth(1).get_attribute("value")
    draft = {"text": "new", "at": DRAFT["at"], "others": ["old"]}
    any_reader.in_another_tab().visit("problems/").upload(progress_file(drafts={f"lab:{second}": draft}))
    expect(any_reader.tab.locator("[data-widget=lab] .versions")).to_be_hidden()
    presets.select_option(second)
    expect(versions(any_reader)).to_have_text(["old"])
