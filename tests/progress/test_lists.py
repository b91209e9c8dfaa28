"""The problem list."""

import pytest
from playwright.sync_api import expect

from solutions.problems import all_problems
from solutions.site.pages.levels import rising
from tests.accessibility import assert_accessible
from tests.progress.reader import SAMPLE

PROBLEMS = sorted(all_problems(), key=rising)


def slugs_where(holds):
    return [problem.slug for problem in PROBLEMS if holds(problem.spec)]


def shown(tab):
    return tab.locator(".problem-list tbody tr:visible").evaluate_all("rows => rows.map(row => row.dataset.slug)")


@pytest.mark.smoke
def test_filters_combine_and_survive_a_reload(reader):
    tab = reader.visit("problems/").tab
    reader.upload(SAMPLE)
    assert_accessible(tab, ".problem-list")
    everything = slugs_where(lambda spec: True)
    for choice, expected in {
        "review": ["harlequin"],
        "due": ["harlequin"],
        "accepted": ["switches"],
        "understood": [],
        "todo": [slug for slug in everything if slug not in ("harlequin", "switches")],
        "unaccepted": [slug for slug in everything if slug != "switches"],
        "": everything,
    }.items():
        tab.select_option("[name=progress]", choice)
        assert shown(tab) == expected
    tab.select_option("[name=judge]", "none")
    assert shown(tab) == slugs_where(lambda spec: not spec.source)
    tab.select_option("[name=judge]", "Codeforces")
    tab.select_option("[name=level]", "3")
    expected = slugs_where(lambda spec: spec.level == 3 and spec.source and spec.source.judge == "Codeforces")
    assert shown(tab) == expected
    tab.reload()
    count, total = len(expected), len(everything)
    expect(tab.locator(".problem-list [role=status]")).to_have_text(
        reader.tr(
            f"Showing {count} of {total}. Done: 2.", f"{total} 問中 {count} 問を表示しています。記録済みは 2 問です。"
        )
    )
    assert shown(tab) == expected
    assert shown(reader.visit("problems/?level=9&judge=<b>").tab) == everything


def test_techniques_show_only_on_request(reader):
    tab, name = reader.visit("problems/").tab, reader.tr("Hot games", "熱いゲーム")
    listing = tab.locator(".problem-list")
    assert name not in listing.inner_text()
    tab.get_by_role("checkbox").press("Space")
    assert name in tab.locator("tr[data-slug=switches]").inner_text()
    tab.select_option("[name=technique]", label=name)
    assert shown(tab) == slugs_where(lambda spec: "hot_games" in spec.techniques)
    assert_accessible(tab, ".problem-list")
    tab.get_by_role("checkbox").uncheck()
    assert name not in listing.inner_text()
    assert len(shown(tab)) == len(PROBLEMS)


def test_the_list_reads_without_javascript(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(site_url + "ja/problems/")
        assert tab.locator("tbody a:visible").count() == len(PROBLEMS)
        assert tab.locator(".progress :is(button, select, .on-request):visible").count() == 0
        tab.get_by_role("checkbox").check()
        assert "熱いゲーム" in tab.locator("tr[data-slug=switches]").inner_text()
        tab.get_by_role("link", name="Harlequin").first.click()
        assert tab.url == site_url + "ja/problems/harlequin/"
