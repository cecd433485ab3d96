"""The table phone as the rest of the program sees it."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.phone.app import PhoneApp
from ftd_voice.screens.phone.exchange import Exchange
from ftd_voice.screens.phone.messages import MAX_MESSAGE_BYTES, PhoneSound
from ftd_voice.screens.screen import Scene, TablePhone
from ftd_voice.screens.web.listener import listen
from ftd_voice.screens.web.server import Server


class PhoneScreen:
    """Serves the phone's page over HTTPS, and only so. `url` works as soon as the constructor returns.

    `address` is where phones find this computer. `tls` is a certificate and its key, as PEM.
    """

    def __init__(
        self,
        sound: PhoneSound,
        scene: Scene,
        phone: TablePhone,
        changed: Callable[[TablePhone], None],
        *,
        address: str,
        secret: str,
        port: int,
        tls: tuple[str, str],
    ) -> None:
        listener = listen(port, lan=True)
        self.url = f"https://{address}:{listener.getsockname()[1]}/{secret}/"
        self._exchange = Exchange(sound, scene, replace(phone, url=self.url), changed)
        changed(self._exchange.phone)
        with tempfile.TemporaryDirectory() as private:  # `ssl` reads a key only from a file
            file = Path(private) / "tls.pem"
            file.write_text("".join(tls), encoding="ascii")
            self._server = Server(
                PhoneApp(self._exchange, listener.keep).behind(secret),
                listener,
                name="table phone",
                max_message_bytes=MAX_MESSAGE_BYTES,
                tls=(file, file),
            )

    def use(self, *, microphone: bool, speaker: bool) -> None:
        """Choose the phone's parts, from any thread. With neither, it is let go."""
        self._server.call(partial(self._exchange.use, microphone=microphone, speaker=speaker))

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        self._server.call(self._exchange.publish, scene)

    def close(self) -> None:
        self._server.close()
