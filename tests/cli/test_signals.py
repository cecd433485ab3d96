import signal
import sys

import pytest

from ftd_voice import cli


def test_ctrl_break_on_windows_unwinds_as_ctrl_c_does(monkeypatch):
    handlers = {}
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(signal, "SIGBREAK", 21, raising=False)
        windows.setattr(signal, "signal", handlers.__setitem__)
        came = cli._stop_on_signals()
    with pytest.raises(KeyboardInterrupt):
        handlers[21](21, None)
    assert came == [21]
