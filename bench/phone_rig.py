"""What the table phone's benchmarks share: a jittery network, Chromium on a sound card, and a tape."""

import asyncio
import os
import random
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

from playwright.sync_api import Playwright

from ftd_voice.audio.wiring import Wiring
from ftd_voice.runtime.switchboard import Switchboard
from ftd_voice.screens.phone.screen import PhoneScreen
from ftd_voice.screens.screen import Scene, TablePhone
from ftd_voice.screens.web.listener import LOOPBACK
from ftd_voice.sound import Samples
from ftd_voice.storage.certificate import certificate_for
from tests.end_to_end.pulse import SoundServer
from tests.screens.phone.chromium import PATIENCE_MS, launch, on_loopback


@contextmanager
def jittery(url: str, jitter_ms: float) -> Iterator[str]:
    """Chromium's option that sends it to `url` by a proxy. Each packet waits up to `jitter_ms`, each way."""
    port, loop, rng = urlsplit(url).port, asyncio.new_event_loop(), random.Random(0)

    async def carry(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        due = 0.0
        with suppress(ConnectionError):
            while packet := await source.read(2**16):
                due = max(due + 1e-6, loop.time() + rng.uniform(0, jitter_ms / 1000))  # TCP keeps the order
                loop.call_at(due, target.write, packet)
        loop.call_at(due + 1e-6, target.close)

    async def join(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_game, to_game = await asyncio.open_connection(LOOPBACK, port)
        await asyncio.gather(carry(from_phone, to_game), carry(from_game, to_phone))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    proxy = asyncio.run_coroutine_threadsafe(asyncio.start_server(join, LOOPBACK, 0), loop).result()
    yield f"--host-resolver-rules=MAP localhost:{port} {LOOPBACK}:{proxy.sockets[0].getsockname()[1]}"
    loop.call_soon_threadsafe(proxy.close)


@contextmanager
def phone_on_table(
    playwright: Playwright, table: SoundServer, url: str, jitter_ms: float, script: str
) -> Iterator[None]:
    """Chromium, with the virtual sound card as its microphone and loudspeaker. So it hears itself."""
    environment = os.environ | table.environment | {"PULSE_SOURCE": "phone"}
    for command in (  # Chromium takes no monitor for a microphone.
        "load-module module-remap-source master=table.monitor source_name=phone",
        "set-default-source phone",
    ):
        subprocess.run(["pactl", *command.split()], env=environment, check=True, capture_output=True)
    options = {"env": environment, "ignore_default_args": ["--mute-audio"]}
    with (
        jittery(url, jitter_ms) as by_proxy,
        closing(launch(playwright, "--use-fake-ui-for-media-stream", by_proxy, **options)) as browser,
    ):
        page = browser.new_page(ignore_https_errors=True)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(script)
        page.goto(on_loopback(url))
        page.click("button[data-listen]")
        yield


class Heard(NamedTuple):
    samples: Samples
    deaf: bool


class Played(NamedTuple):
    samples: Samples
    line: int | None


class Tape:
    """The phone's real server and switchboard. What they would hand the listening thread is kept instead."""

    def __init__(self) -> None:
        self.blocks: list[Heard | Played] = []
        self.switchboard = Switchboard(Wiring(), self, lambda _: None, lambda: None, lambda: None)
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, FTD_VOICE_HOME=home):
            made = certificate_for(LOOPBACK)
        self.screen = PhoneScreen(
            self.switchboard,
            Scene("en"),
            TablePhone(),
            lambda _: None,
            address=LOOPBACK,
            secret=os.urandom(16).hex(),
            port=31000,
            tls=(made.certificate, made.key),
        )

    def heard(self, samples: Samples, *, deaf: bool, held: bool) -> None:
        self.blocks.append(Heard(samples, deaf))

    def played(self, block: Samples, line: int | None) -> None:
        self.blocks.append(Played(block, line))

    def interrupt(self) -> None:
        """A break shows in the tape as sound that is missing."""

    def close(self) -> None:
        self.screen.close()
