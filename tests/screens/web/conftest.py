import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.screens.web.table import PHONE, Table

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
]


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium where there is one, else Playwright's own."""
    installed = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=installed, args=OFFLINE)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a link on a device of its own. A script error or a breach of the page's policy fails the test."""
    devices, faults = [], []

    def open_page(url, size=PHONE, prepare=lambda page: None):
        devices.append(browser.new_context(viewport=size, has_touch=size == PHONE, reduced_motion="reduce"))
        page = devices[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        prepare(page)
        page.goto(url)
        page.wait_for_selector("#ear[data-ear]", state="attached")
        return page

    yield open_page
    for device in devices:
        device.close()
    assert faults == []


@pytest.fixture
def serve():
    """Starts a `Table`, and closes it after the test."""
    tables = []

    def start(**options):
        tables.append(Table(**options))
        return tables[-1]

    yield start
    for table in tables:
        table.screen.close()
