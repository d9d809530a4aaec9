"""One person's phone, used as they would use it: by what its buttons and fields are called."""

import os
from pathlib import Path

SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 720}}
PATIENCE_MS = 15_000
MARKUP = "<img src=x onerror=alert(1)>"


def expect(locator):
    from playwright import sync_api  # Tests are collected, and skipped, where it is missing.

    sync_api.expect.set_options(timeout=PATIENCE_MS)
    return sync_api.expect(locator)


class Phone:
    def __init__(self, browser, url, name):
        self.name = name
        self.faults = []
        context = browser.new_context(base_url=url, viewport=SIZES["phone"], reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.faults.append(message.text)

    def open(self, path=""):
        self.page.goto(f"/#/{path}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).click()

    def follow(self, link):
        self.page.get_by_role("link", name=link).click()

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def type(self, label, text):
        self.page.get_by_role("textbox", name=label, exact=True).fill(text)

    def pick(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)

    def tick(self, name, *, ticked=True):
        self.page.get_by_role("checkbox", name=name).set_checked(ticked)

    def switch_to(self, name):
        self.page.get_by_role("radio", name=name).check()

    def items(self, label):
        return self.page.get_by_role("list", name=label, exact=True).get_by_role("listitem")

    def ruling(self, text):
        return self.items("Rulings").filter(has=self.page.get_by_text(text, exact=True))

    def figure(self, label):
        return self.page.locator(f'dt:text-is("{label}") + dd')

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def look(self, screen):
        """The screen must fit the phone. With CLUEREF_SCREENSHOTS set to a folder, it is saved there."""
        if folder := os.environ.get("CLUEREF_SCREENSHOTS"):
            self.page.mouse.move(0, 0)
            whole = self.page.locator("dialog").count() == 0
            for size, viewport in SIZES.items():
                self.page.set_viewport_size(viewport)
                for scheme in ("dark", "light"):
                    self.page.emulate_media(color_scheme=scheme)
                    self.page.screenshot(path=Path(folder, f"{screen}.{size}.{scheme}.png"), full_page=whole)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= SIZES["phone"]["width"]
