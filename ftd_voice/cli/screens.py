"""Opens the screens that the options ask for, and the keyboard that goes with them."""

import os
import sys
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from ftd_voice.cli.interview import can_ask
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.keyboard import checked, standard_input
from ftd_voice.screens.json_lines import JsonLines
from ftd_voice.screens.screen import Scene, Screen

# Each screen's libraries are imported only if it is used, which keeps a start quick.
if TYPE_CHECKING:
    from ftd_voice.runtime.sound_system import SoundSystem


def open_screens(
    opened: ExitStack,
    inbox: Inbox,
    scene: Scene,
    sound: "SoundSystem | None",
    *,
    json: bool,
    page: bool,
    phones: bool,
) -> list[Screen]:
    """The screens, which `opened` will close. Typed lines reach `inbox` from now on."""
    screens: list[Screen] = []
    links = None
    if page or phones or (sound and sound.wiring.wants_phone):
        from ftd_voice.cli.pages import open_pages

        screens, links = open_pages(opened, inbox, scene, sound, phones=phones)
        links.tell(json=json)

    if not json and can_ask() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
        from ftd_voice.screens.terminal.board import qr_blocks
        from ftd_voice.screens.terminal.live import Keys, LiveTerminal

        keys = Keys(lambda line: inbox.type(checked(line)), inbox.end_typing, inbox.interrupt)
        if links:
            links.invite()
        qr_code = qr_blocks(links.guests) if links and links.guests else ""
        live = opened.enter_context(closing(LiveTerminal(scene, keys, qr_code)))
        live.start()
        return [*screens, live]

    if links:
        links.draw()
    inbox.follow(standard_input())
    if json:
        return [*screens, JsonLines()]

    from ftd_voice.screens.terminal.transcript import Transcript

    return [*screens, Transcript()]
