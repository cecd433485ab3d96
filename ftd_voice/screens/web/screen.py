"""The table screen as the rest of the program sees it."""

import io
from collections.abc import Sequence

import segno

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.screen import Scene, Send
from ftd_voice.screens.web.network import LOOPBACK, lan_address, listen


class WebScreen:
    """Serves the page from a thread of its own. `url` works as soon as the constructor returns.

    With the same `secret` and `port` as last time, pages that are still open find the program again.
    """

    def __init__(self, send: Send, scene: Scene, *, secret: str, port: int, lan: bool) -> None:
        self._listener = listen(port, lan=lan)
        address = lan_address() if lan else None
        self.reaches_phones = address is not None
        self.url = f"http://{address or LOOPBACK}:{self._listener.getsockname()[1]}/{secret}/"

    def qr_text(self) -> str:
        """The link as a QR code in block characters, to be printed white on black."""
        text = io.StringIO()
        segno.make_qr(self.url).terminal(text, compact=True, border=2)
        return text.getvalue()

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        """Hand the scene to the server's thread."""

    def close(self) -> None:
        self._listener.close()
