"""Drive the judge, the Lab and "Edit and run" as a reader does."""

from contextlib import contextmanager

from solutions.site.paths import node_modules

PATIENCE_MS = 300_000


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
        """At 360 px, in both themes: nothing sticks out, and axe-core finds no fault."""
        tab = self.root.page
        size = tab.viewport_size
        tab.set_viewport_size({"width": 360, "height": 720})
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360
        if not tab.evaluate("'axe' in window"):
            tab.add_script_tag(path=node_modules() / "axe-core" / "axe.min.js")
        for scheme in ("dark", "light"):
            tab.emulate_media(color_scheme=scheme)
            found = self.root.evaluate("root => axe.run(root)")["violations"]
            assert [(each["id"], each["nodes"][0]["html"][:120]) for each in found] == [], scheme
        tab.set_viewport_size(size)
