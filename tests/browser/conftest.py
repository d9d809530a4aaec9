import os
import shutil
from importlib.util import find_spec

import pytest

from tests.api.server import Server
from tests.browser.phone import Phone

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
# The browser has no business with any host but the test's own server.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LEFT_OUT = "The web app's browser tests were left out"


@pytest.fixture(scope="session")
def _installed():
    needs = {"Playwright (pip install playwright)": find_spec("playwright"), "Chromium on the PATH": CHROMIUM}
    if missing := [name for name, found in needs.items() if not found]:
        stop = pytest.fail if os.environ.get("CLUEREF_TEST_EVERYTHING") else pytest.skip
        stop(f"{LEFT_OUT}: they need {' and '.join(missing)}.")


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.getreports("skipped")}
    for reason in reasons:
        if LEFT_OUT in reason:
            terminalreporter.write_line(reason.removeprefix("Skipped: "), yellow=True)


@pytest.fixture(scope="package")
def server(_installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


# Not for the whole session: while Playwright runs, its event loop keeps other tests from starting one.
@pytest.fixture(scope="package")
def browser(_installed):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_phone(browser, server):
    """Makes phones that share nothing but the server. A script error on any of them fails the test."""
    phones = []

    def new_phone(name="Ann"):
        phones.append(Phone(browser, server.url, name))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
