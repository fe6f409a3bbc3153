"""A phone's browser: Chromium with touch, on an origin that it does not treat as secure."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import FLAGS, chromium_path
from tests.support.phones import LOOPBACK

HOSTNAME = "table.test"
PHONE, TABLET = (360, 740), (1024, 768)
PATIENCE_MS = 15_000

# The page ignores a second tap within 0.3 s by this clock, which a test moves on by hand.
CLOCK = "window.clock = 0; performance.now = () => window.clock;"

LAYOUT_FAULTS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [document.documentElement, ...root.querySelectorAll("div, #notice-text")]
    .filter(each => each.scrollWidth > each.clientWidth + 1)
    .filter(each => !each.closest("body") || getComputedStyle(each).overflowX === "auto")
    .map(each => `${each.textContent.slice(0, 40)} scrolls sideways`);
  const targets = "button, summary, textarea, input:not([type=checkbox])";
  for (const each of root.querySelectorAll(targets)) {
    const box = each.getBoundingClientRect();
    if (each.checkVisibility() && Math.min(box.width, box.height) < 43.9)
      faults.push(`${each.textContent.trim()} is ${box.width} by ${box.height}`);
  }
  return faults;
}"""


@contextmanager
def chromium():
    """No name but the table's resolves, and that one only to loopback."""
    rules = f"--host-resolver-rules=MAP {HOSTNAME} {LOOPBACK}, MAP * ~NOTFOUND"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        arguments = [*FLAGS, rules, "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=arguments)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    def __init__(self, browser, link, size=PHONE, scheme="light"):
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            color_scheme=scheme,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(CLOCK)
        self.page, self.taps, self.errors = self.context.new_page(), 0, []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(re.sub(r"//[\d.]+:", f"//{HOSTNAME}:", link))

    @property
    def top(self):
        """The notice, the sheet or the page."""
        self.settle()
        dialogs = self.page.locator("dialog[open]")
        return dialogs.last if dialogs.count() else self.page.locator("body")

    def settle(self):
        expect(self.page.locator("body:not([aria-busy=true])")).to_be_attached()
        return self

    def button(self, text):
        """The first whose name begins with this text."""
        return self.top.get_by_role("button", name=re.compile(rf"^\s*{re.escape(text)}")).first

    def touch(self, target):
        self.page.evaluate("window.clock += 1000")
        target.tap()
        self.taps += 1
        return self.settle()

    def tap(self, *texts):
        for text in texts:
            self.touch(self.button(text))
        return self

    def tap_thing(self, thing):
        return self.touch(self.page.locator(f'[data-thing="{thing}"]:visible').first)

    def unfold(self, title):
        return self.touch(self.top.locator("summary", has_text=title).first)

    def fill(self, label, text):
        self.top.get_by_label(label, exact=True).fill(text)
        return self

    def sit(self, name):
        self.tap(name)
        expect(self.page.locator("#head h1")).to_have_text(name)
        self.taps = 0
        return self

    def line(self, text):
        return self.tap("More", "Type a line").fill("Line", text).tap("Do it")

    def sees(self, text):
        expect(self.top).to_contain_text(text)
        return self

    def has_caught_up(self, campaign):
        expect(self.page.locator("body")).to_have_attribute("data-seen", str(campaign.version))
        return self.settle()

    @property
    def text(self):
        return " ".join(self.top.inner_text().split())

    def check(self):
        """What is on show is accessible, has large enough targets and does not scroll sideways."""
        found = Axe().run(self.settle().page)
        assert not found.violations_count, found.generate_report()
        assert self.page.evaluate(LAYOUT_FAULTS) == []
        assert self.errors == []
        return self

    def picture(self, whole=False):
        return self.settle().page.screenshot(full_page=whole)
