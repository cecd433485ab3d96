"""Opens the screens that the options ask for, and the keyboard that goes with them."""

import os
import sys
from contextlib import ExitStack, closing

from ftd_voice.cli.interview import can_ask
from ftd_voice.errors import notify
from ftd_voice.host.request import Request
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.keyboard import checked, standard_input
from ftd_voice.screens.json_lines import JsonLines, print_json
from ftd_voice.screens.screen import NewGame, Scene, Screen, ScreenInput, UsePhone
from ftd_voice.translation import tr

# Each screen's libraries are imported only if it is used, which keeps a start quick.


def open_screens(
    opened: ExitStack, inbox: Inbox, scene: Scene, *, json: bool, page: bool, phones: bool
) -> list[Screen]:
    """The screens, which `opened` will close. Typed lines reach `inbox` from now on."""
    screens: list[Screen] = []
    qr_code = ""
    if page or phones:
        web, qr_code = _open_page(inbox, scene, json=json, phones=phones)
        screens.append(opened.enter_context(closing(web)))

    if not json and can_ask() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
        from ftd_voice.screens.terminal.live import Keys, LiveTerminal

        keys = Keys(lambda line: inbox.type(checked(line)), inbox.end_typing, inbox.interrupt)
        live = opened.enter_context(closing(LiveTerminal(scene, keys, qr_code)))
        live.start()
        return [*screens, live]

    if qr_code:
        from rich.console import Console

        from ftd_voice.screens.terminal.board import qr_picture

        Console(stderr=True).print(qr_picture(qr_code))
    inbox.follow(standard_input())
    if json:
        return [*screens, JsonLines()]

    from ftd_voice.screens.terminal.transcript import Transcript

    return [*screens, Transcript()]


def _open_page(inbox: Inbox, scene: Scene, *, json: bool, phones: bool) -> tuple[Screen, str]:
    """Serve the page and print its links. Returns the screen, and a QR code if phones can follow one."""
    from ftd_voice.screens.web.screen import WebScreen
    from ftd_voice.storage.screen_key import screen_key

    def send(message: ScreenInput | UsePhone) -> None:
        if isinstance(message, Request | NewGame):
            inbox.put(message)

    key = screen_key()
    web = WebScreen(send, scene, secret=key.secret, port=key.port, lan=phones)
    if phones and not web.reaches_phones:
        notify(
            tr("No network was found, so phones cannot reach the table screen. Join a Wi-Fi and start again.")
        )
    if json:
        print_json({"event": "screen", "url": web.url, "local_url": web.local_url})
    else:
        print(tr("The table screen is at {url}", url=web.url), flush=True)
        if web.reaches_phones:
            print(tr("On this computer, and to keep a TV awake: {url}", url=web.local_url), flush=True)
    return web, web.qr_text() if web.reaches_phones else ""
