"""A reader at the progress widgets, in one tab."""

import json
from pathlib import Path

from playwright.sync_api import expect

from solutions.bench.browser import SUB_PATH

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = (SAMPLES / "version-1.json").read_bytes()
PREFIX = f"sente:{SUB_PATH}:1:"
CALL = f"async ([name, ...values]) => (await import('{SUB_PATH}assets/js/store.js'))[name](...values)"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def progress_file(**changes):
    empty = {"format": "sente-progress", "version": 1, "assessments": {}, "accepted": {}, "drafts": {}}
    return json.dumps(empty | changes).encode()


class Reader:
    def __init__(self, tab, language):
        self.tab, self.language = tab, language
        self.notice = tab.locator(".not-saving")

    def tr(self, en, ja):
        return ja if self.language == "ja" else en

    def in_another_tab(self):
        """In the other language, since the two share their progress."""
        return Reader(self.tab.context.new_page(), self.tr("ja", "en"))

    def visit(self, path):
        self.tab.goto(self.tr("", "ja/") + path)
        expect(self.tab.locator(".progress :disabled")).to_have_count(0)
        return self

    def store(self, function, *values):
        return self.tab.evaluate(CALL, [function, *values])

    def stored(self):
        return self.tab.evaluate("({...localStorage})")

    def rating(self, name):
        return self.tab.locator(f"[data-widget=assessment] [value={name}]")

    def cell(self, slug):
        return self.tab.locator(f"tr[data-slug={slug}] td").last

    def download(self, button):
        with self.tab.expect_download() as saved:
            button.press("Enter")
        return Path(saved.value.path()).read_bytes()

    def export(self):
        return self.download(self.tab.locator("[name=export]"))

    def upload(self, content):
        """Import a file, and return what the page says."""
        status = self.tab.locator("[data-widget=transfer] [role=status]")
        status.evaluate("status => status.replaceChildren()")
        file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
        self.tab.set_input_files("[data-widget=transfer] input", content if isinstance(content, Path) else file)
        expect(status).not_to_be_empty()
        return status.text_content()
