"""WebKitGTK, which has Safari's engine. Nothing here is skipped: without the driver or a display, it fails."""

import json
import shutil

import pytest
from browser.conftest import RULE_ALL
from conftest import assistant_site, built_once, built_site, floorcall, rulebook, serve
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

WATCH = "window.errors ??= (addEventListener('error', ({ message }) => errors.push(message)), [])"


class Safari:
    """Worked by real clicks and keys. Each step waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def until(self, check, what=""):
        return WebDriverWait(self.driver, 30, 0.05, [WebDriverException]).until(lambda _: check(), what)

    def open(self, url):
        assert self.run("return window.errors ?? []") == []
        self.driver.get("about:blank")
        self.driver.get(url)
        self.until(lambda: self.run("return document.readyState") == "complete")
        self.run(WATCH)
        return self

    def _on(self, path, act):
        """Acts on the first that is shown, within the sheet if one is open."""

        def attempt():
            within = "//dialog[@open]" if self.driver.find_elements(By.CSS_SELECTOR, "dialog[open]") else ""
            self.run("document.querySelectorAll('.cover').forEach((it) => it.remove())")
            shown = next((it for it in self.driver.find_elements(By.XPATH, within + path) if it.is_displayed()), None)
            return shown and (act(shown), True)

        self.until(attempt, path)
        return self

    def tap(self, *names):
        for name in names:
            named = f'normalize-space()="{name}" or @aria-label="{name}" or self::a//b="{name}"'
            self._on(f"//*[self::button or self::a][{named}]", lambda control: control.click())
        return self

    def ranks(self, text):
        for rank in text.split():
            self._on(f'//*[contains(@class, "ranks")]/button[.="{rank}"]', lambda key: key.click())
        return self

    def type(self, label, text):
        path = f'//*[self::input or self::textarea][../span="{label}" or contains(@aria-label, "{label}")]'
        return self._on(path, lambda box: box.send_keys(text))

    def pick(self, label, value):
        path = f'//label[starts-with(normalize-space(), "{label}")]/select'
        return self._on(path, lambda box: Select(box).select_by_value(value))

    def sees(self, selector, text):
        shown = "return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText).join()"
        try:
            self.until(lambda: text in " ".join(self.run(shown, selector).split()))
        except TimeoutException:
            pytest.fail(f"No {text!r} in {selector}. The page says: {self.run(shown, 'body')[:2000]}")
        return self


@pytest.fixture(scope="session")
def safari():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver") or pytest.fail("Install webkit2gtk-driver."))
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        driver.set_script_timeout(120)
        driver.set_window_size(400, 800)
        yield Safari(driver)


@pytest.fixture(scope="session")
def online(serve, built_site):
    with serve(built_site, "/card/room/") as url:
        yield url


@pytest.fixture(scope="session")
def offline(safari, serve, built_site, online):
    """The address of a site that was visited once, and whose server has since stopped."""
    front = safari.driver.current_window_handle
    safari.driver.switch_to.new_window("window")
    with serve(built_site, "/card/room/") as url:
        safari.open(url).sees("[data-offline-status]", "Saved: works with no signal.")
    # A driven session is a private one, in which WebKit empties a cache that nothing holds. So this window holds it.
    safari.run("return caches.open(`floorcall ${arguments[0]}`).then((cache) => void (window.held = cache))", url)
    safari.driver.switch_to.window(front)
    return url


@pytest.fixture
def same_rulings(safari, online, floorcall, tmp_path):
    """As in tests/browser, with WebKit in Chromium's place."""

    def compare(cases):
        (tmp_path / "cases.json").write_text(text := json.dumps(cases))
        in_browser = json.loads(safari.open(f"{online}assistant/").run(f"return ({RULE_ALL})(arguments[0])", text))
        in_python = json.loads(floorcall("rule", tmp_path / "cases.json", "--json").stdout)
        for case, ours, theirs in zip(cases, in_python, in_browser, strict=True):
            assert theirs == ours, json.dumps(case)
        return in_python

    return compare
