"""Lines about trouble that does not stop the game."""

import time

from ftd_voice.errors import notify

_SHOWN_SECONDS = 30


class Notices:
    """Each goes to standard error at once, and stays on the screens for a while."""

    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    def add(self, line: str) -> None:
        notify(line)
        self._until[line] = time.monotonic() + _SHOWN_SECONDS

    def current(self) -> tuple[str, ...]:
        now = time.monotonic()
        self._until = {line: until for line, until in self._until.items() if until > now}
        return tuple(self._until)
