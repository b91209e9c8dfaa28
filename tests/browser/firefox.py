"""Drive Firefox as a reader does. Playwright cannot drive Debian's build, so this uses Selenium."""

from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.python_panel import PATIENCE_MS

FILL = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', { bubbles: true }))"


@contextmanager
def launched(firefox, geckodriver, site_url):
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # Only the browser's own requests need a name.
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield Window(driver, site_url)


class Window:
    def __init__(self, driver, site_url):
        self.driver, self.site_url = driver, site_url

    def visit(self, path):
        self.driver.get(self.site_url + path)

    def until(self, condition, seconds=60):
        return WebDriverWait(self.driver, seconds, poll_frequency=0.1).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.get_property("textContent").strip() for element in self.all(selector)]

    def find(self, selector):
        """Waits for the element, and brings it clear of the sticky header."""
        element = self.until(lambda: self.all(selector))[0]
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element)
        return element

    def fill(self, selector, text):
        """As pasting does: typed keys would be indented and closed by the editor."""
        self.driver.execute_script(FILL, self.find(selector), text)

    def press(self, widget, name, code=None):
        """Returns the status line of the judge or the Lab, which starts with the verdict."""
        root = f"[data-widget={widget}]"
        self.find(root)
        self.find(f"{root} .py-primary")
        if code is not None:
            self.fill(f"{root} .py-editor textarea", code)
        button = self.all(f"{root} button")[self.texts(f"{root} button").index(name)]
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", button)
        button.click()
        self.until(lambda: not self.all(f"{root} [aria-busy=true]"), PATIENCE_MS / 1000)
        return self.texts(f"{root} .py-status")[0]
