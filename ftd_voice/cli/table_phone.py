"""Serves the table phone's page, from the start or when a screen asks for a phone."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ftd_voice.audio.device_messages import Direction
from ftd_voice.errors import UserError
from ftd_voice.host.announcement import Announcement
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import Notice, PhoneChanged, Report
from ftd_voice.screens.screen import PhoneState, Scene, TablePhone, UsePhone
from ftd_voice.screens.web.listener import LOOPBACK, PORTS_TRIED
from ftd_voice.screens.web.network import lan_address
from ftd_voice.storage.screen_key import ScreenKey
from ftd_voice.translation import tr

if TYPE_CHECKING:
    from ftd_voice.screens.phone.screen import PhoneScreen


class PhoneService:
    """A `Screen`. Nothing is opened to the network before `serve`, or `use` from any thread."""

    def __init__(
        self, sound: SoundSystem, scene: Scene, key: ScreenKey, report: Callable[[Report], None]
    ) -> None:
        self._sound = sound
        self._scene = scene
        self._key = key
        self._report = report
        self._opening = threading.Lock()
        self._screen: PhoneScreen | None = None
        wiring = sound.wiring
        parts = wiring.by_phone if wiring.wants_phone else wiring.is_live
        state = PhoneState.AWAITED if wiring.wants_phone else PhoneState.OFF
        self._at_start = TablePhone(state, None, parts(Direction.IN), parts(Direction.OUT))
        report(PhoneChanged(self._at_start))

    def serve(self) -> "PhoneScreen":
        """Raises UserError if no port is free."""
        from ftd_voice.screens.phone.screen import PhoneScreen
        from ftd_voice.storage.certificate import certificate_for

        with self._opening:
            if self._screen is None:
                address = lan_address() or LOOPBACK
                if address == LOOPBACK and self._sound.wiring.wants_phone:
                    self._report(Notice(no_network()))
                made = certificate_for(address)
                self._screen = PhoneScreen(
                    self._sound.switchboard,
                    self._scene,
                    self._at_start,
                    lambda phone: self._report(PhoneChanged(phone)),
                    address=address,
                    secret=self._key.secret,
                    port=self._key.port + PORTS_TRIED,  # above all that the table screen may take
                    tls=(made.certificate, made.key),
                )
            return self._screen

    def use(self, wish: UsePhone) -> None:
        is_live = self._sound.wiring.is_live
        microphone, speaker = (
            wish.microphone and is_live(Direction.IN),
            wish.speaker and is_live(Direction.OUT),
        )
        try:
            if self._screen or microphone or speaker:
                self.serve().use(microphone=microphone, speaker=speaker)
        except UserError as error:
            self._report(Notice(str(error)))

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        self._scene = scene
        if self._screen:
            self._screen.show(scene, announcements)

    def close(self) -> None:
        if self._screen:
            self._screen.close()


def no_network() -> str:
    return tr("No network was found, so no phone can be the table phone. Join a Wi-Fi and start again.")
