"""Assessments, and what happens to them when the storage misbehaves."""

import json

import pytest
from playwright.sync_api import expect

from tests.accessibility import assert_accessible
from tests.progress.reader import FILL_STORAGE, PREFIX, SAMPLE

PROBLEM = "problems/harlequin/"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"


@pytest.mark.smoke
def test_an_assessment_reaches_other_tabs_survives_a_reload_and_can_be_cleared(reader):
    listing = reader.in_another_tab().visit("problems/")
    reader.visit(PROBLEM).rating("mostly").press("Space")
    expect(listing.cell("harlequin")).to_have_text(listing.tr("Mostly understood", "おおむね理解"))
    reader.rating("review").click()
    listing.store("markAccepted", "harlequin")
    expect(reader.tab.locator(".accepted")).to_contain_text(reader.tr("AC from this page's judge on", "AC しました"))
    reader.visit(PROBLEM)
    beside_the_judge = reader.tab.locator(".accepted-before:has(+ [data-widget=judge])")
    expect(beside_the_judge).to_have_text(reader.tab.locator(".accepted").filter(has_text="AC").inner_text())
    pressed = reader.tab.locator("[data-widget=assessment] [aria-pressed=true]")
    expect(pressed).to_have_text(reader.tr("Review again", "要復習"))
    expect(reader.notice).to_have_count(0)
    assert_accessible(reader.tab, ".progress")
    pressed.click()
    expect(listing.cell("harlequin")).to_have_text("AC")


def test_with_storage_blocked_the_page_works_says_so_and_can_export(reader):
    reader.tab.add_init_script(BLOCK_STORAGE)
    reader.visit(PROBLEM)
    expect(reader.notice).to_contain_text(reader.tr("Nothing is being saved", "何も保存されていません"))
    expect(reader.notice).to_be_in_viewport()
    reader.rating("understood").click()
    expect(reader.rating("understood")).to_have_attribute("aria-pressed", "true")
    reader.store("saveDraft", "harlequin", "print(1)")
    assert_accessible(reader.tab, ".not-saving")
    export, close = reader.notice.get_by_role("button").all()
    rescued = json.loads(reader.download(export))
    assert rescued["assessments"]["harlequin"]["rating"] == "understood"
    assert rescued["drafts"]["harlequin"]["text"] == "print(1)"
    close.click()
    expect(reader.notice).to_be_hidden()
    assert reader.tr("full or blocked", "いっぱいか、無効") in reader.visit("problems/").upload(SAMPLE)


def test_full_storage_is_announced_on_arrival_and_no_longer_once_saving_works(any_reader):
    any_reader.tab.evaluate(FILL_STORAGE)
    expect(any_reader.visit("problems/").notice).to_be_visible()
    any_reader.store("assess", "harlequin", "review")
    expect(any_reader.cell("harlequin")).to_have_text("要復習")
    any_reader.tab.evaluate("localStorage.clear()")
    any_reader.store("assess", "harlequin", "mostly")
    expect(any_reader.notice).to_have_count(0)
    expect(any_reader.visit("problems/").cell("harlequin")).to_have_text("おおむね理解")


def test_unreadable_data_is_set_aside_and_exported(any_reader):
    broken = {"assessments:harlequin": '{"rating": "rev', "drafts:harlequin": '{"text": 5}', "accepted:switches": ""}
    for name, text in broken.items():
        any_reader.tab.evaluate("entry => localStorage.setItem(...entry)", [PREFIX + name, text])
    expect(any_reader.visit("problems/").tab.locator(".set-aside")).to_be_visible()
    assert any_reader.store("getDraft", "harlequin") is None
    any_reader.store("assess", "harlequin", "mostly")
    any_reader.upload(SAMPLE)
    expect(any_reader.cell("harlequin")).to_have_text("おおむね理解")
    assert sorted(json.loads(any_reader.export())["unreadable"].values()) == sorted(broken.values())


def test_unreadable_data_outlives_a_save_that_failed_for_lack_of_room(any_reader):
    any_reader.tab.evaluate("name => localStorage.setItem(name, 'half a draft')", PREFIX + "drafts:harlequin")
    any_reader.tab.evaluate(FILL_STORAGE)
    any_reader.store("saveDraft", "harlequin", "a")
    any_reader.tab.evaluate("localStorage.removeItem('filler0')")
    any_reader.store("saveDraft", "harlequin", "ab")
    exported = json.loads(any_reader.visit("problems/").export())
    assert exported["drafts"]["harlequin"]["text"] == "ab"
    assert list(exported["unreadable"].values()) == ["half a draft"]
