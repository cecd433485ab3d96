import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ftd_voice.screens.web import listener, screen, shared_table
from tests.screens.web.table import PATIENCE, PHONE, TV, Table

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

    def open_page(url, size=PHONE, prepare=lambda page: None, motion="reduce", locale="en-GB", beside=None):
        """With `beside`, it is a new tab in that page's browser."""
        if not beside:
            touch = size != TV
            devices.append(
                browser.new_context(viewport=size, has_touch=touch, reduced_motion=motion, locale=locale)
            )
        page = (beside.context if beside else devices[-1]).new_page()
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
def serve(monkeypatch):
    """Starts a `Table`, and closes it after the test. Its link for phones leads to this computer."""
    monkeypatch.setattr(screen, "lan_address", lambda: "127.0.0.1")
    monkeypatch.setattr(screen, "listen", lambda port, lan: listener.listen(port, lan=False))
    monkeypatch.setattr(shared_table, "STALE_SECONDS", PATIENCE)  # a busy machine is no hang
    tables = []

    def start(**options):
        tables.append(Table(**options))
        return tables[-1]

    yield start
    for table in tables:
        table.screen.close()
