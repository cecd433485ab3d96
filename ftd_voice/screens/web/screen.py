"""The table screen as the rest of the program sees it."""

from collections.abc import Sequence

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.screen import Scene, Send
from ftd_voice.screens.web.app import TableApp
from ftd_voice.screens.web.guards import MAX_MESSAGE_BYTES
from ftd_voice.screens.web.listener import LOOPBACK, listen
from ftd_voice.screens.web.network import lan_address
from ftd_voice.screens.web.server import Server
from ftd_voice.screens.web.shared_table import SharedTable


class WebScreen:
    """Serves the page from a thread of its own. `url` works as soon as the constructor returns.

    With the same `secret` and `port` as last time, pages that are still open find the program again.
    """

    def __init__(self, send: Send, scene: Scene, *, secret: str, port: int, lan: bool) -> None:
        listener = listen(port, lan=lan)
        address = lan_address() if lan else None
        self.reaches_phones = address is not None
        port = listener.getsockname()[1]
        self.url = f"http://{address or LOOPBACK}:{port}/{secret}/"
        self.local_url = f"http://localhost:{port}/{secret}/"  # only here may a browser keep its screen awake
        self._table = SharedTable(send, scene, self.url if self.reaches_phones else None)
        app = TableApp(self._table, listener.keep).behind(secret)
        self._server = Server(app, listener, name="table screen", max_message_bytes=MAX_MESSAGE_BYTES)

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        self._server.call(self._table.update, scene, announcements)

    def close(self) -> None:
        self._server.close()
