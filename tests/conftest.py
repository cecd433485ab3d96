"""What all tests share. Models stay in the user's cache, so that they are downloaded and built once."""

from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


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
