"""Opens the screens that the options ask for, and the keyboard that goes with them."""

import os
import sys
from contextlib import ExitStack, closing

from ftd_voice.cli.interview import can_ask
from ftd_voice.notify import notify
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.keyboard import checked, standard_input
from ftd_voice.screens.json_lines import JsonLines, print_json
from ftd_voice.screens.screen import Scene, Screen

# Each screen's libraries are imported only if it is used, which keeps a start quick.


def open_screens(
    opened: ExitStack, inbox: Inbox, scene: Scene, *, json: bool, page: bool, phones: bool
) -> list[Screen]:
    """The screens, which `opened` will close. Typed lines reach `inbox` from now on."""
    screens: list[Screen] = []
    qr_code = ""
    if page or phones:
        web, url, qr_code = _open_page(inbox, scene, phones=phones)
        screens.append(opened.enter_context(closing(web)))
        if json:
            print_json({"event": "screen", "url": url})
        else:
            print(f"The table screen is at {url}", flush=True)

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


def _open_page(inbox: Inbox, scene: Scene, *, phones: bool) -> tuple[Screen, str, str]:
    """The screen, its link, and a QR code of the link if phones can follow it."""
    from ftd_voice.screens.web.screen import WebScreen
    from ftd_voice.storage.screen_key import screen_key

    key = screen_key()
    web = WebScreen(inbox.put, scene, secret=key.secret, port=key.port, lan=phones)
    if phones and not web.reaches_phones:
        notify("No network was found, so phones cannot reach the table screen. Join a Wi-Fi and start again.")
    return web, web.url, web.qr_text() if web.reaches_phones else ""
