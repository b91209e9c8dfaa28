"""The route in a browser: what is offered next, reviews that come back, and the drill."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from solutions.site.pages.route import route
from tests.accessibility import assert_accessible
from tests.progress.reader import progress_file

PROBLEMS = [step.key for step in route() if step.problem]


def assessed(rating, days_ago):
    return {"rating": rating, "at": (datetime.now(UTC) - timedelta(days=days_ago)).isoformat()}


@pytest.mark.smoke
def test_the_home_page_and_the_links_follow_the_route(reader):
    tab = reader.visit("").tab
    chapter, problem = tab.locator(".next-chapter a"), tab.locator(".next-problem a")
    expect(problem).to_have_attribute("href", "problems/harlequin/")
    chapter.click()
    reader.rating("understood").click()
    tab.locator("a[rel=next]").click()
    tab.wait_for_url("**/problems/harlequin/")
    reader.store("markAccepted", "harlequin")
    tab.locator("a[rel=next]").click()
    tab.wait_for_url("**/learn/win_lose/")
    reader.visit("")
    expect(chapter).to_have_attribute("href", "learn/win_lose/")
    expect(problem).to_have_attribute("href", f"problems/{PROBLEMS[1]}/")
    reader.visit("learn/route/")
    expect(tab.locator(".stages progress").first).to_have_attribute("value", "2")
    assert_accessible(tab, ".progress")
    assert list(json.loads(reader.visit("problems/").export())["assessments"]) == ["learn:method"]
    reader.upload(progress_file(accepted={slug: {"at": "2025-01-01T00:00:00Z"} for slug in PROBLEMS}))
    reader.visit("")
    expect(tab.locator(".next-problem")).to_contain_text(reader.tr("every problem", "すべての問題"))


@pytest.mark.smoke
def test_an_assessment_comes_back_when_it_is_due(any_reader):
    assessments = {
        "harlequin": assessed("review", 3.1),
        "stones": assessed("review", 1.9),
        "learn:nim": assessed("mostly", 30),
        "deque": assessed("mostly", 19),
        "john": assessed("understood", 999),
    }
    any_reader.upload(progress_file(assessments=assessments))
    tab = any_reader.visit("").tab
    expect(tab.locator(".to-review a")).to_have_text(["Nim", "Harlequin"])
    expect(tab.locator(".coming-back")).to_contain_text("2 件")
    tab.locator(".to-review a").last.click()
    tab.locator(".renew").click()
    expect(tab.locator(".renew")).to_be_hidden()
    expect(any_reader.rating("review")).to_have_attribute("aria-pressed", "true")
    any_reader.visit("")
    expect(tab.locator(".to-review a")).to_have_text(["Nim"])


@pytest.mark.smoke
def test_the_drill_shows_a_statement_alone_and_marks_the_answer(reader):
    tab = reader.visit("learn/drill/").tab
    ask, question, answer = (tab.locator(f".drill {part}") for part in ("[name=next]", ".question", ".answer"))
    tab.locator(".drill input").check()
    ask.click()
    expect(answer).to_contain_text(reader.tr("no problem", "ありません"))
    reader.store("markAccepted", "harlequin")
    tab.route("**/problems/harlequin/", lambda request: request.fulfill(status=503), times=1)
    ask.click()
    expect(answer).to_contain_text("HTTP 503")
    for choice, outcome in {"nim": reader.tr("0 of 1", "1 問中 0"), "parity": reader.tr("1 of 2", "2 問中 1")}.items():
        ask.click()
        expect(answer).to_be_empty()
        expect(question).to_contain_text(reader.tr("Constraints", "制約"))
        assert question.locator("details, [data-widget]").count() == 0
        assert "Harlequin" not in tab.locator(".drill").inner_text()
        tab.locator(f"[value='learn:{choice}']").click()
        expect(answer).to_contain_text(outcome)
        expect(answer.locator("a").first).to_have_text("Harlequin")
    assert_accessible(tab, ".drill")
