"""Opening the search, and working it by keyboard and with an IME."""

import pytest
from playwright.sync_api import expect

from tests.accessibility import assert_accessible
from tests.search.box import Box


def test_only_this_languages_index_loads_and_only_on_first_use(box):
    requests = []
    box.tab.on("request", lambda request: requests.append(request.url))
    box.tab.reload(wait_until="networkidle")
    assert not [url for url in requests if "/search/" in url]
    box.open().find("温度")
    box.tab.keyboard.press("Escape")
    box.button.click()
    box.find("熱図")
    assert [url.rpartition("/")[2] for url in requests if "assets/search/" in url] == [f"{box.language}.json"]


@pytest.mark.smoke
def test_the_keyboard_does_everything(box, site_url):
    keys = box.tab.keyboard
    box.button.press("Enter")
    expect(box.input).to_be_focused()
    keys.type("1/2")
    expect(box.input).to_have_value("1/2")
    box.input.fill("temperature")
    expect(box.links.nth(1)).to_be_visible()
    assert_accessible(box.tab, "dialog.search")
    for key, focused in [("ArrowUp", box.links.last), ("ArrowDown", box.input), ("ArrowDown", box.links.first)]:
        keys.press(key)
        expect(focused).to_be_focused()
    keys.press("Escape")
    expect(box.button).to_be_focused()
    keys.press("/")
    expect(box.input).to_be_focused()
    keys.type("hot game")
    keys.press("Enter")
    box.tab.wait_for_url(f"{site_url}{box.prefix}learn/hot_games/")
    expect(box.button).to_be_visible()
    box.open().find("switch")
    box.links.first.click()
    expect(box.dialog).to_be_hidden()
    expect(box.tab.locator("#switches")).to_be_in_viewport()


def test_an_ime_keeps_its_keys_and_unfinished_text_keeps_the_results(tab, site_url):
    box = Box(tab, "ja").visit().open()
    ime = tab.context.new_cdp_session(tab)

    def compose(text):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})

    compose("すいっち")
    expect(box.links.first.locator("mark").first).to_have_text("スイッチ")
    compose("すいっちｎ")
    for key in ("ArrowDown", "Enter", "Escape"):
        ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
    expect(box.input).to_be_focused()
    expect(box.links.first.locator("mark").first).to_have_text("スイッチ")
    ime.send("Input.insertText", {"text": "温度"})
    expect(box.input).to_have_value("温度")
    expect(box.links.first.locator("mark").first).to_have_text("温度")
    assert tab.url == site_url + "ja/learn/"
    box.input.clear()
    compose("ぬぬぬ")
    ime.send("Input.insertText", {"text": "ぬぬぬ"})
    expect(box.status).to_contain_text("見つかりませんでした")


def test_an_index_that_fails_to_load_is_tried_again(box):
    box.tab.route("**/assets/search/*", lambda route: route.fulfill(status=503), times=1)
    box.button.click()
    expect(box.status).to_contain_text("Enter")
    box.input.fill("温度")
    expect(box.links.first).to_be_visible()


def test_any_query_is_plain_text(box):
    box.open()
    for query in ["(((", "zq[a-", "\\zq", "zq.*", "<img src=x onerror=alert(1)>", "😀", "　", "-", "zq " * 300]:
        assert box.find(query) == []
    assert box.find("10^9")[0]["marks"][0] == "10^9"
