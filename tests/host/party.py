"""A table of three around a host, with a clock that the test moves."""

import itertools
import math

from ftd_voice import combiner
from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Style
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.host.policy.case import Case
from ftd_voice.host.policy.weighing import weigh
from ftd_voice.host.request import Request, Source
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent, Kind

LANGUAGES = ("no", "da", "en")
PLAYERS = ("Ola", "Kari", "Per")
PLAIN, LIVELY = Manner(Style.PLAIN), Manner(Style.LIVELY)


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


def _intent(intent):
    if isinstance(intent, int):
        return Intent(Kind.GUESS, intent)
    return Intent(intent) if isinstance(intent, Kind) else intent


class Party:
    """Ola deals and Kari guesses first. An intent may be given as a rank, for a guess, or as a kind."""

    def __init__(self, deck="", language="en", players=PLAYERS, manner=PLAIN, **rules):
        game = Game(Setup(players, Rules(**rules)), Shuffle.new(1, parse_cards(deck)))
        self.host = Host(game, language, manner)
        self.now = 0.0
        self._tries = itertools.count()
        self.opening = self._reply(self.host.start(self.now))

    @property
    def status(self):
        return self.host.status

    @property
    def view(self):
        return self.status.view

    def say(self, intent, log_odds=9, after=3.0, **facts):
        """A clear word, so many seconds after the last. None is a call that is nearly a value."""
        if intent is None:
            intent = self.fresh_rank()
            log_odds = self.log_odds_for(intent, 0.15, after, **facts)
        return self.hear({_intent(intent): log_odds}, after, **facts)

    def fresh_rank(self):
        """One that fits the hint, and differs from the last few, so that it adds to no earlier try."""
        fitting = sorted(self.view.fitting, reverse=True)
        return fitting[next(self._tries) % len(fitting)]

    def mumble(self, intent, **details):
        """Likely enough to be read back, and no more."""
        return self.say(intent, self.log_odds_for(intent, 0.45, **details), **details)

    def log_odds_for(self, intent, probability, after=3.0, seconds=0.5, text="word", **facts):
        """Those by sound alone at which a word has this probability of having been said, as things stand."""
        start, talk = self.now + after, self.host._conversation
        utterance = Utterance((Hypothesis(text, _intent(intent), 0),), start, start + seconds, **facts)
        [meaning] = weigh(Case(utterance, talk.situation(start), talk._memory.after_move()))
        return math.log(probability / (1 - probability)) - combiner.log_odds(meaning.facts)

    def hear(self, log_odds, after=3.0, seconds=0.5, text="word", **facts):
        """An utterance with these log odds for each intent. The reply's `decision` is the policy's."""
        self.now += after + seconds
        hypotheses = tuple(Hypothesis(text, _intent(intent), odds) for intent, odds in log_odds.items())
        decision, said = self.host.hear(
            Utterance(hypotheses, self.now - seconds, self.now, **facts), self.now
        )
        reply = self._reply(said)
        reply.decision = decision
        return reply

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
        return self._reply(self.host.handle(Request(_intent(intent), source, **details), self.now))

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
