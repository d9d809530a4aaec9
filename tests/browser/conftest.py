from importlib.util import find_spec

import pytest

from benchmarks.chromium import CHROMIUM, FLAGS
from tests.api.server import Server
from tests.browser.phone import Phone
from tests.needs import require


@pytest.fixture(scope="session")
def _installed():
    needs = {"Playwright (pip install playwright)": find_spec("playwright"), "Chromium on the PATH": CHROMIUM}
    require("The web app's browser tests", needs)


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
