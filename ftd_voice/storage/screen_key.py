"""The table screen's secret and port. They are kept, so that open pages find the program after a restart."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from ftd_voice.paths import home_folder
from ftd_voice.storage.files import TooNew, Unreadable, VersionedFile

_FORMAT = 1
_SECRET_BYTES = 16
_PORTS = range(20000, 30000)  # above the ports that browsers block, below those that systems hand out


@dataclass(frozen=True)
class ScreenKey:
    secret: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]
    port: Annotated[int, Meta(ge=1024, le=65000)]


def screen_key() -> ScreenKey:
    """The stored key, or a new one. Where none can be stored, it lasts for this run only."""
    file = VersionedFile(home_folder() / "screen.json", ScreenKey, _FORMAT)
    new = ScreenKey(secrets.token_urlsafe(_SECRET_BYTES), secrets.choice(_PORTS))
    try:
        if stored := file.read():
            return stored
    except TooNew:
        return new
    except Unreadable:
        pass
    with suppress(OSError):
        file.write(new)
    return new
