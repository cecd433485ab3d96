"""What all tests share. Models stay in the user's cache, so that they are downloaded and built once."""

import os
import socket
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from ftd_voice.child import child_environment  # any import of the package also turns telemetry off
from ftd_voice.translation import set_table_language
from tests.sampling import FULL, QUICK

NEEDS = ("model", "browser", "sound_card")
IMPLIED_BY_FIXTURE = {"browser": "browser", "sound_server": "sound_card"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only what needs no model, browser or sound card")


def pytest_configure(config):
    count = QUICK if config.getoption("quick") else FULL
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=count)
    settings.load_profile("seeded")
    os.environ.update(child_environment())
    if config.getoption("quick"):
        # No models and a hub that refuses, so that a test which lacks its `model` mark fails.
        models, hub = tempfile.TemporaryDirectory(), socket.socket()
        config.add_cleanup(models.cleanup)
        config.add_cleanup(hub.close)
        hub.bind(("127.0.0.1", 0))
        os.environ["FTD_VOICE_MODELS"] = models.name
        os.environ["HF_ENDPOINT"] = f"http://127.0.0.1:{hub.getsockname()[1]}"


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        for fixture in IMPLIED_BY_FIXTURE.keys() & item.fixturenames:
            item.add_marker(IMPLIED_BY_FIXTURE[fixture])
    if config.getoption("quick"):
        needy = {item for item in items if any(map(item.get_closest_marker, NEEDS))}
        config.hook.pytest_deselected(items=list(needy))
        items[:] = [item for item in items if item not in needy]


@pytest.fixture(autouse=True)
def _messages_in_english():
    """A command that is run in this process leaves its language behind."""
    yield
    set_table_language(None)


@pytest.fixture(scope="session", autouse=True)
def _home_of_wide_fixtures(tmp_path_factory):
    """Fixtures that outlive a test are set up before `home`, and must not touch the user's files either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FTD_VOICE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's own, empty folder for saves, settings and learned voices."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FTD_VOICE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of recordings and labelled sentences beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs ../shared")
    return folder
