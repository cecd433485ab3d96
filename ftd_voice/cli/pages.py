"""Serves the table screen and the table phone's page, and tells where they are."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console

from ftd_voice.errors import notify
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.screens.json_lines import print_json
from ftd_voice.screens.screen import Scene, Screen, ScreenInput, UsePhone
from ftd_voice.screens.terminal.board import qr_blocks, qr_picture
from ftd_voice.screens.web.screen import WebScreen
from ftd_voice.storage.screen_key import screen_key
from ftd_voice.translation import tr

if TYPE_CHECKING:  # a typed game does not load NumPy
    from ftd_voice.runtime.sound_system import SoundSystem


@dataclass(frozen=True)
class Links:
    url: str
    local_url: str
    speaker_url: str | None  # the table phone's page, if it is served
    reaches_phones: bool
    awaits_phone: bool

    @property
    def guests(self) -> str | None:
        return self.url if self.reaches_phones else None

    def tell(self, *, json: bool) -> None:
        if json:
            links = {"url": self.url, "local_url": self.local_url, "speaker_url": self.speaker_url}
            print_json({"event": "screen", **links})
        else:
            print(tr("The table screen is at {url}", url=self.url), flush=True)
            if self.reaches_phones:
                print(tr("On this computer, and to keep a TV awake: {url}", url=self.local_url), flush=True)

    def draw(self) -> None:
        """The guests' QR code and the table phone's, where no live terminal shows them."""
        if self.guests:
            _draw(self.guests)
        self.invite()
        if self.awaits_phone and self.speaker_url:
            _draw(self.speaker_url)

    def invite(self) -> None:
        if self.awaits_phone:
            notify(tr("Open this on the phone that is to lie on the table: {url}", url=self.speaker_url))
            notify(
                tr(
                    "The browser will warn that the connection is not private, because this computer made "
                    "its own certificate. Choose Advanced or Show details, and go on to the page."
                )
            )


def open_pages(
    opened: ExitStack, inbox: Inbox, scene: Scene, sound: "SoundSystem | None", *, phones: bool
) -> tuple[list[Screen], Links]:
    """The screens, which `opened` will close. With `phones`, guests on the network may open them."""
    key = screen_key()
    awaits_phone = sound is not None and sound.wiring.wants_phone
    service = speaker_url = None
    if sound and sound.wiring.has_room_for_phone:
        from ftd_voice.cli.table_phone import PhoneService

        service = opened.enter_context(closing(PhoneService(sound, scene, key, inbox.put)))
        opened.push(sound)  # so that the last line is said while the phone is still there
        speaker_url = service.serve().url if phones or awaits_phone else None

    def send(message: ScreenInput | UsePhone) -> None:
        if not isinstance(message, UsePhone):
            inbox.put(message)
        elif service:
            service.use(message)

    web = opened.enter_context(closing(WebScreen(send, scene, secret=key.secret, port=key.port, lan=phones)))
    if phones and not web.reaches_phones:
        notify(
            tr("No network was found, so phones cannot reach the table screen. Join a Wi-Fi and start again.")
        )
    links = Links(web.url, web.local_url, speaker_url, web.reaches_phones, awaits_phone)
    return [web, service] if service else [web], links


def _draw(link: str) -> None:
    Console(stderr=True).print(qr_picture(qr_blocks(link)))
