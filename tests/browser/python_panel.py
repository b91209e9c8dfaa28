"""Drive the judge, the Lab and "Edit and run" as a reader does."""

from contextlib import contextmanager

from tests.accessibility import assert_accessible

PATIENCE_MS = 300_000
UNDECIDED = "Can't be decided here"


@contextmanager
def own_tab(browser, site_url):
    """Like the `tab` fixture, but it can outlive one test: starting Python takes seconds."""
    with browser.new_context(base_url=site_url) as context:
        context.set_default_timeout(PATIENCE_MS // 5)
        requested, errors = [], []
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("request", lambda request: requested.append(request.url))
        yield context.new_page()
    assert all(url.startswith(site_url) for url in requested)
    assert not errors, errors


class Panel:
    def __init__(self, root):
        self.root = root

    @classmethod
    def open(cls, tab, url, widget):
        if url:
            tab.goto(url)
        root = tab.locator(f"[data-widget={widget}]")
        root.evaluate("root => root.scrollIntoView()")
        root.locator(".py-primary").wait_for()
        return cls(root)

    @property
    def editor(self):
        return self.root.locator(".py-editor textarea")

    @property
    def status(self):
        return self.root.locator(".py-status")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def choose(self, language):
        self.root.get_by_role("radio", name=language, exact=True).check()
        return self

    def wait(self):
        self.root.locator("[aria-busy=true]").wait_for(state="detached", timeout=PATIENCE_MS)
        return self.status.text_content()

    def press(self, name, code=None):
        """Returns the status line, which starts with the verdict."""
        if code is not None:
            self.editor.fill(code)
        self.button(name).click()
        return self.wait()

    def blocks(self):
        return self.root.locator(".py-text").all_text_contents()

    def text(self):
        return self.root.locator(".py-result, .output").inner_text()

    def check_layout(self):
        tab = self.root.page
        size = tab.viewport_size
        self.root.evaluate("root => root.classList.add('inspected')")
        assert_accessible(tab, ".inspected")
        tab.set_viewport_size(size)
