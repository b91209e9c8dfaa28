"""The search dialog, in one tab."""

from playwright.sync_api import expect

from solutions.site.pages.practice import practice_elsewhere

PRACTICE = {entry.anchor for _, entry in practice_elsewhere()}
RESULTS = """links => links.map(link => ({
    url: link.getAttribute("href").replace(/^[./]*/, ""),
    text: link.textContent,
    marks: [...link.querySelectorAll("mark")].map(mark => mark.textContent),
}))"""


class Box:
    def __init__(self, tab, language):
        self.tab, self.language, self.prefix = tab, language, "ja/" if language == "ja" else ""
        self.dialog = tab.locator("dialog.search")
        self.input, self.status = self.dialog.locator("input"), self.dialog.locator("[role=status]")
        self.links, self.button = self.dialog.locator("ol a"), tab.locator(".search-button")

    def visit(self, path="learn/"):
        self.tab.goto(self.prefix + path)
        expect(self.button).to_be_visible()
        return self

    def open(self):
        self.tab.keyboard.press("/")
        expect(self.status).to_contain_text("ヒントと解答" if self.prefix else "Hints and solutions")
        return self

    def find(self, query):
        self.input.fill(query)
        return self.links.evaluate_all(RESULTS)

    def pages(self, query):
        """The pages found, best first, named alike in both languages. A practice problem is not its chapter."""
        urls = [result["url"] for result in self.find(query)]
        assert all(url.startswith("ja/") == bool(self.prefix) for url in urls)
        places = [url.removeprefix(self.prefix).partition("#") for url in urls]
        return ["practice" if anchor in PRACTICE else page.strip("/") for page, _, anchor in places]
