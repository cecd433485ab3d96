"""The real screen and host in this process, for tests that must speak for the microphone or see the queue."""

import json
import secrets
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace

from playwright.sync_api import Error, expect
from websockets.sync.client import connect

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.screens.screen import EarState, LastHeard, NewGame, Peek, PeekEnded, Scene, SeatTaken
from ftd_voice.screens.web.screen import WebScreen
from ftd_voice.storage.screen_key import screen_key
from tests.command import Playing

PHONE = {"width": 360, "height": 640}
ON_ITS_SIDE = {"width": 640, "height": 360}
TV = {"width": 1920, "height": 1080}
PATIENCE = 30


class Table:
    def __init__(self, players=("Sam", "Kim", "Pat"), deck=(), seed=1, language="en", lan=False, **rules):
        """Without `players` it waits for the page's form."""
        self.host = None
        self.received = []
        self.scene = Scene(language, ear=EarState.LISTENING)
        self._shuffle = Shuffle.new(seed, deck)
        self._one_at_a_time = threading.Condition()
        key = screen_key()
        self.secret = key.secret
        self.screen = WebScreen(self._from_page, self.scene, secret=key.secret, port=key.port, lan=lan)
        self.port = int(self.screen.url.split(":")[2].partition("/")[0])
        self.url = f"http://127.0.0.1:{self.port}/{self.secret}/"
        self.local_url = self.screen.local_url
        if players:
            self.handle(NewGame(language, players, Rules(**rules), Manner(Style.PLAIN, Pace.QUICK)))

    @property
    def view(self):
        return self.host.status.view

    def say(self, rank, sure=True):
        self.scene = replace(self.scene, heard=LastHeard(str(rank), "accept" if sure else "confirm"))
        self.handle(Request(Intent(Kind.GUESS, rank), Source.VOICE, sure, self.host.status.prompt))

    def type(self, kind, **slots):
        self.handle(Request(Intent(kind, **slots)))

    @property
    def taps(self):
        """What the pages have asked of the host: each value as its rank, and all else as its kind."""
        return [sent.intent.rank or sent.intent.kind for sent in self.received if isinstance(sent, Request)]

    def wait_for_taps(self, enough):
        """Waits until `enough(taps)`, with all of them played."""
        with self._one_at_a_time:
            assert self._one_at_a_time.wait_for(lambda: enough(self.taps), PATIENCE), self.taps

    def play_until(self, cards_left):
        """Pages are shown only the last move, as if they had slept."""
        while self.view.cards_left > cards_left:
            guess = Intent(Kind.GUESS, min(self.view.fitting) if self.view.hint else 7)
            said = self.host.handle(Request(guess), 0)
        self.show(*said, status=self.host.status)

    def handle(self, request):
        with self._one_at_a_time:
            said = self._answer(request)
            self.show(*said, language=self.host.status.language, status=self.host.status)

    def _answer(self, request):
        match request:
            case NewGame(language, players, rules, manner) if self.host is None:
                self.host = Host(Game(Setup(players, rules), self._shuffle), language, manner)
                return self.host.start(0)
            case NewGame(language, players, rules, manner, away):
                return self.host.new_game(language, players, rules, 0, manner, away)
            case Peek(player, show):
                card, said = self.host.peek(player, 0)
                self.show(*said, status=self.host.status)
                show(card)
            case PeekEnded():
                return self.host.stop_peeking(0)
            case SeatTaken(player):
                return self.host.seat_taken(player, 0)
            case Request():
                return self.host.handle(request, 0)
        return []

    def show(self, *announcements, **changes):
        self.scene = replace(self.scene, **changes)
        self.screen.show(self.scene, announcements)

    @contextmanager
    def phone(self, id=None, **options):
        url = f"ws://127.0.0.1:{self.port}/{self.secret}/live?phone={id or secrets.token_hex(16)}"
        with connect(url, proxy=None, **options) as socket:
            yield Phone(socket)

    def _from_page(self, request):
        with self._one_at_a_time:
            self.received.append(request)
            self.handle(request)
            self._one_at_a_time.notify_all()


class Phone:
    """The page's side of the WebSocket, without a browser."""

    def __init__(self, socket):
        self.socket = socket
        self.state = self.own = self.clock = None
        self.transcript = ""  # all that it was sent
        self.wait_for("state")

    def wait_for(self, field):
        while True:
            message = json.loads(text := self.socket.recv(PATIENCE))
            self.transcript += text
            self.own = message.get("own", self.own)
            self.state = message.get("state", self.state)
            self.clock = message.get("clock", self.clock)
            if field in message:
                return message[field]

    def state_where(self, holds):
        while not holds(self.state):
            self.wait_for("state")
        return self.state

    def post(self, **message):
        self.socket.send(
            json.dumps({"id": 1, "run": self.state["run"], "prompt": self.state["prompt"]} | message)
        )

    def ask(self, **message):
        """The refusal, or None."""
        self.post(**message)
        return self.wait_for("refusal")

    @property
    def rows(self):
        return [row["text"] for row in self.state["form"]["rows"] if row["text"]]

    def edit(self, place, **change):
        """Changes a row of the form, counted from 0."""
        row = self.state_where(lambda state: len(state["form"]["rows"]) > place)["form"]["rows"][place]
        return self.ask(type="row", row=row["id"], **change)

    def choose(self, **choices):
        for field, value in choices.items():
            assert self.ask(type="choose", field=field, value=value) is None


def value(page, rank):
    return page.locator(f'[data-rank="{rank}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def take_seat(page, name):
    page.locator("#open-seat").click()
    page.locator("#seat-names").get_by_text(name, exact=True).click()
    expect(page.locator("#seat-name")).to_have_text(name)


def give_name(page, name):
    """Types it where a guest is asked, or else in the sheet behind their name."""
    if not page.locator("#who").is_visible():
        page.locator("#open-seat").click()
    page.locator("#take-seat input").fill(name)
    page.locator("#take-seat button").click()


def open_form(page):
    press(page, "Menu")
    press(page, "New game")


def feel_buzzes(page):
    page.add_init_script("window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)")


def spot(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def own_clock(page):
    """For `visit`: puts the page's timers in the test's hands."""
    page.clock.install()


def stop_clock(page):
    """Once the page takes presses, freezes its timers, so that a moment lasts however slow the test is."""
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    for ahead in (0.5, 2, 4):  # it must be a time that the page has not reached when the call does
        with suppress(Error):
            return page.clock.pause_at(page.evaluate("Date.now() / 1000") + ahead)
    raise AssertionError("the page's clock could not be stopped")


@contextmanager
def playing(*arguments):
    """The real command, and its page's link."""
    with Playing("--text", "--screen", *arguments) as game:
        yield game, game.wait_for("screen")["url"]
