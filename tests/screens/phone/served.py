"""The table phone's real server, with a stand-in for the sound behind it."""

import base64
import json
import ssl
import time
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from ftd_voice.screens.phone.screen import PhoneScreen
from ftd_voice.screens.screen import PhoneState, Scene, TablePhone
from ftd_voice.storage.certificate import certificate_for
from tests.end_to_end.pulse import wait_for

SECRET = "s" * 22
RATE = 16_000


class Served:
    """It is the `PhoneSound` too, and takes notes."""

    def __init__(self):
        self.connections, self.frames, self.blocks, self.phones = [], [], [], []
        made = certificate_for("127.0.0.1")
        self.trust = ssl.create_default_context(cadata=made.certificate)
        self.trust.verify_flags &= ~ssl.VERIFY_X509_STRICT
        tls = made.certificate, made.key
        self.screen = PhoneScreen(
            self,
            Scene("en"),
            TablePhone(PhoneState.AWAITED),
            self._changed,
            address="127.0.0.1",
            secret=SECRET,
            port=31000,
            tls=tls,
        )
        self.url = self.screen.url
        self.origin = f"https://{urlsplit(self.url).netloc}"
        self.http = httpx.Client(base_url=self.url, verify=self.trust, trust_env=False, timeout=60)

    def close(self):
        self.http.close()
        self.screen.close()

    def socket(self, url=None, origin=None):
        address = (url or self.url).replace("https", "wss") + "live"
        return connect(address, ssl=self.trust, origin=origin or self.origin, proxy=None, open_timeout=60)

    def send(self, *frames, **fields):
        return self.http.post("send", content=message(*frames, **fields)).raise_for_status().json()

    @property
    def state(self):
        return self.phones[-1].state

    def becomes(self, state):
        wait_for(lambda: self.state == state, state)

    def _changed(self, phone):
        self.phones.append(phone)

    def connect(self, rate, *, microphone, speaker):
        self.connections.append((rate, microphone, speaker))

    def disconnect(self):
        self.connections.append(None)

    def receive(self, frame, *, late):
        self.frames.append((frame, late))

    def fetch(self):
        blocks, self.blocks = self.blocks, []
        return False, blocks


def frame(age=0.0, sound=bytes(2 * RATE // 50)):
    return {
        "at": time.time() - age,
        "played": [0, 0],
        "held": False,
        "sound": base64.b64encode(sound).decode(),
    }


def message(*frames, **fields):
    return json.dumps({"phone": "a", "stream": 0, "rate": RATE, "frames": frames, **fields})
