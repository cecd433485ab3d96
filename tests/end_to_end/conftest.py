import pytest

from tests.end_to_end.pulse import AVAILABLE, SoundServer


@pytest.fixture
def sound_server(monkeypatch):
    """A running sound server, which this test and the programs that it starts use instead of real devices."""
    if not AVAILABLE:
        pytest.skip("needs PulseAudio")
    with SoundServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
