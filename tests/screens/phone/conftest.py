from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from ftd_voice.screens.phone import exchange, screen
from ftd_voice.screens.web import listener
from tests.end_to_end.conftest import sound_server
from tests.screens.phone.served import Served

__all__ = ["sound_server"]


@pytest.fixture
def served(monkeypatch):
    """On this computer only. A busy machine makes nothing late or lost here."""
    monkeypatch.setattr(screen, "listen", lambda port, lan: listener.listen(port, lan=False))
    monkeypatch.setattr(exchange, "LATE_SECONDS", 60)
    monkeypatch.setattr(exchange, "LOST_SECONDS", 120)
    with closing(Served()) as server:
        yield server


@pytest.fixture
def playwright():
    with sync_playwright() as started:
        yield started
