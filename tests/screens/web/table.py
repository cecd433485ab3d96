"""The real screen and host in this process, for tests that must speak for the microphone or see the queue."""

import json
import threading
from contextlib import contextmanager

from websockets.sync.client import connect

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.screens.screen import EarState, LastHeard, NewGame, Scene
from ftd_voice.screens.web.screen import WebScreen
from ftd_voice.storage.screen_key import screen_key

PHONE = {"width": 360, "height": 640}
TV = {"width": 1920, "height": 1080}
PATIENCE = 30


class Table:
    def __init__(self, players=("Sam", "Kim", "Pat"), deck=(), seed=1, language="en", lan=False, **rules):
        self.host = Host(Game(Setup(players, Rules(**rules)), Shuffle.new(seed, deck)), language)
        self.host.start(0)
        self.received = []
        self._heard = None
        self._one_at_a_time = threading.Lock()
        key = screen_key()
        self.secret = key.secret
        self.screen = WebScreen(self._from_page, self._scene(), secret=key.secret, port=key.port, lan=lan)
        self.port = int(self.screen.url.split(":")[2].partition("/")[0])
        self.url = f"http://127.0.0.1:{self.port}/{self.secret}/"

    @property
    def view(self):
        return self.host.status.view

    def say(self, rank, sure=True):
        self._heard = LastHeard(str(rank), "accept" if sure else "confirm")
        self.handle(Request(Intent(Kind.GUESS, rank), Source.VOICE, sure, self.host.status.prompt))

    def play_until(self, cards_left):
        while self.view.cards_left > cards_left:
            self.handle(Request(Intent(Kind.GUESS, min(self.view.fitting) if self.view.hint else 7)))

    def handle(self, request):
        with self._one_at_a_time:
            if isinstance(request, NewGame):
                said = self.host.new_game(request.language, request.players, request.rules, 0)
            else:
                said = self.host.handle(request, 0)
            self.screen.show(self._scene(), said)

    @contextmanager
    def phone(self, **options):
        with connect(f"ws://127.0.0.1:{self.port}/{self.secret}/live", proxy=None, **options) as socket:
            yield Phone(socket)

    def _from_page(self, request):
        self.received.append(request)
        self.handle(request)

    def _scene(self):
        return Scene(self.host.status.language, self.host.status, EarState.LISTENING, self._heard)


class Phone:
    """The page's side of the WebSocket, without a browser."""

    def __init__(self, socket):
        self.socket = socket
        self.state = None
        self.wait_for("state")

    def wait_for(self, field):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.state = message.get("state", self.state)
            if field in message:
                return message[field]

    def post(self, **message):
        self.socket.send(
            json.dumps({"id": 1, "run": self.state["run"], "prompt": self.state["prompt"]} | message)
        )

    def ask(self, **message):
        """The refusal, or None."""
        self.post(**message)
        return self.wait_for("refusal")


def value(page, rank):
    return page.locator(f'[data-rank="{rank}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
