"""A table of three around a host, with a clock that the test moves."""

from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Intent, Kind

LANGUAGES = ("no", "da", "en")
PLAYERS = ("Ola", "Kari", "Per")


class Reply(list):
    """The announcements that one request led to."""

    @property
    def names(self):
        return [line.name for line in self]

    @property
    def say(self):
        return " ".join(line.say for line in self if line.say)

    def json(self, name):
        (event,) = (line.to_json() for line in self if line.name == name)
        return event


class Party:
    """Ola deals and Kari guesses first. An intent may be given as a rank, for a guess, or as a kind."""

    def __init__(self, deck="", language="en", players=PLAYERS, **rules):
        self.host = Host(Game(Setup(players, Rules(**rules)), Shuffle.new(1, parse_cards(deck))), language)
        self.now = 0.0
        self.opening = self._reply(self.host.start(self.now))

    @property
    def status(self):
        return self.host.status

    @property
    def view(self):
        return self.status.view

    def say(self, intent, **details):
        return self._send(intent, Source.VOICE, **details)

    def mumble(self, intent, **details):
        return self.say(intent, sure=False, **details)

    def type(self, intent):
        return self._send(intent, Source.TYPED)

    def tap(self, intent, prompt=None):
        return self._send(intent, Source.TAPPED, prompt=self.status.prompt if prompt is None else prompt)

    def wait(self, seconds):
        self.now += seconds
        return self._reply(self.host.tick(self.now))

    def play_cards(self, count):
        """Type kings until `count` more cards are used. Returns the last reply."""
        goal = self.view.cards_left - count
        while self.view.cards_left > goal:
            reply = self.type(13)
        return reply

    def _send(self, intent, source, **details):
        if isinstance(intent, int):
            intent = Intent(Kind.GUESS, intent)
        elif isinstance(intent, Kind):
            intent = Intent(intent)
        return self._reply(self.host.handle(Request(intent, source, **details), self.now))

    def _reply(self, announcements):
        reply = Reply(announcements)
        if reply.say:
            self.host.line_ended(self.now)
        return reply


def in_each_language(scene, deck="", **rules):
    """What the dealer says last, in Norwegian, Danish and English, when `scene(party)` is played."""
    return [scene(Party(deck, language, **rules)).say for language in LANGUAGES]


def typing(*intents):
    """A scene in which these are typed."""
    return lambda party: [party.type(intent) for intent in intents][-1]


def saying(*intents):
    """A scene in which these are clearly spoken."""
    return lambda party: [party.say(intent) for intent in intents][-1]


def i_said(rank):
    return Intent(Kind.CORRECT, rank)
