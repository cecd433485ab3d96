"""Random requests and clock jumps against twin hosts that differ only in what is hidden."""

import json
import random
import re
from collections import Counter

from hypothesis import Phase as Stage
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ftd_voice.game.cards import RANKS
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import Phase
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request, Source
from ftd_voice.host.slots import is_complete
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.catalog import read_part
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import TYPED_ONLY, Detail, Doubt, Intent, Kind
from tests.host.party import LANGUAGES, PLAYERS

sources = st.sampled_from(Source)
ranks = st.sampled_from(RANKS)
rules = st.builds(
    Rules,
    ace_high=st.booleans(),
    misses=st.integers(1, 4),
    blind=st.booleans(),
    sprint=st.booleans(),
    points=st.booleans(),
    real_deck=st.booleans(),
)
WITH_RANK = [
    Kind.GUESS,
    Kind.GUESS,
    Kind.CORRECT,
    Kind.CARD,
    Kind.COUNT_LEFT,
    Kind.COUNT_USED,
    Kind.COUNT_RANGE,
]
WITH_NAME = [Kind.JOIN, Kind.LEAVE, Kind.SKIP, Kind.HAND_DECK, Kind.SCORE, Kind.VARIANT, Kind.PRONOUNCE]
WITH_NAME += [Kind.RENAME, Kind.RESEAT, Kind.PENALTY]
DETAILS = {
    Kind.COUNT_RANGE: [Detail.ABOVE, Detail.BELOW],
    Kind.LAST_TURN: [None, Detail.DRINKER, Detail.LAST_CARD],
    Kind.REPEAT: [None, Detail.TURN, Detail.HINT],
    Kind.STREAK: [None, Detail.CHANGE],
    Kind.SCORE: [None, Detail.EVENING, Detail.WINNER, Detail.LOSER],
    Kind.UNDO: [None, None, Detail.ANSWER],
    Kind.CARD: [None, Detail.ANSWER],
    Kind.RESEAT: [None, Detail.BEFORE, Detail.SWAP],
    Kind.PAUSE: [None, Detail.BRIEF],
    Kind.SKIP: [None, Detail.AWAY],
    Kind.JOIN: [None, Detail.BACK],
    Kind.VARIANT: [Detail(name) for name in read_part("en", "lines")["variants"]],
}
NAMES = [*PLAYERS, "Liv", ""]
intents = st.one_of(
    st.builds(Intent, st.sampled_from(WITH_RANK), ranks, doubt=st.sampled_from([None, None, *Doubt])),
    st.builds(Intent, st.sampled_from(Kind)),
    st.builds(Intent, st.sampled_from([Kind.YES, Kind.NO, Kind.UNDO])),
    st.builds(Intent, st.sampled_from(WITH_NAME), name=st.sampled_from(NAMES)),
    st.builds(Intent, st.just(Kind.CAP), amount=st.integers(0, 120)),
    st.none(),
)


def hide_other_cards(game, chance):
    """Give the game another order for all that is not known, and another seed for later shuffles."""
    view, cards = game.view, list(game._deck)
    if cards and not view.rules.real_deck:
        chance.shuffle(cards)
        top = next(card for card in cards if card in view.fitting)
        cards.remove(top)
        game._deck = (top, *cards)
    game.shuffle = Shuffle.new(chance.getrandbits(32))


class Evening(RuleBasedStateMachine):
    """Before each step the twin gets other hidden cards, and it has the real ones back only to play a move.

    So the two have the same public history, and anything else that depends on a hidden card tells them apart.
    """

    @initialize(
        rules=rules,
        manner=st.builds(Manner, st.sampled_from(Style), st.sampled_from(Pace)),
        language=st.sampled_from(LANGUAGES),
        seed=st.integers(0, 99),
    )
    def sit_down(self, rules, manner, language, seed):
        self.chance = random.Random(seed)
        self.now = 0.0
        self.read_back = set()  # what is said again after its read-back is taken as meant
        self.host, self.twin = (
            Host(Game(Setup(PLAYERS, rules), Shuffle.new(seed)), language, manner) for _ in "ab"
        )
        self.both(lambda host: host.start(self.now))

    def both(self, act):
        game, twin = self.host.game, self.twin.game
        hide_other_cards(twin, self.chance)
        secrets, play = (game._deck, game.shuffle), twin.play

        def play_with_the_real_cards(move):
            twin._deck, twin.shuffle = secrets
            return play(move)

        twin.play = play_with_the_real_cards
        said, twin_said = act(self.host), act(self.twin)
        del twin.play
        if self.twin.game is not twin:
            self.twin.game._deck = self.host.game._deck
        assert said == twin_said
        for line in said:
            json.dumps(line.to_json())
            assert not re.search(r"\d|None", line.say)
        return said

    def send(self, intent, source=Source.TYPED, sure=True, prompt=None):
        if source is not Source.VOICE:
            return self.both(lambda host: host.handle(Request(intent, source, prompt=prompt), self.now))
        if intent is not None and (intent.kind in TYPED_ONLY or not is_complete(intent)):
            return []  # no spoken sentence of the grammar means that
        heard = (Hypothesis("word", intent, 9),)
        utterance = Utterance(heard, self.now, self.now, prompt=prompt, damaged=not sure)
        return self.both(lambda host: host.hear(utterance, self.now)[1])

    @rule(intent=intents, source=sources, sure=st.booleans(), age=st.sampled_from([0, 0, 0, 1, 3]))
    def anything(self, intent, source, sure, age):
        self.request(intent, source, sure, age)

    @rule()
    def banter(self):
        """Left to itself, hypothesis favours a few intents. These are drawn evenly, with more guesses."""
        draw = self.chance.choice
        kinds = [kind for kind in Kind if kind is not Kind.QUIT] + [Kind.GUESS] * 10 + [Kind.YES] * 3
        for _ in range(10):
            kind = draw(kinds)
            rank = draw(RANKS) if kind in WITH_RANK else None
            name, detail = draw(NAMES) if kind in WITH_NAME else None, draw(DETAILS.get(kind, [None]))
            amount = draw(RANKS) if kind is Kind.PENALTY else None
            intent = Intent(kind, rank, name, amount, draw(NAMES), draw(NAMES), detail=detail)
            self.now += draw([0, 1, 1, 15])
            self.request(intent, draw(list(Source)), sure=draw([True, True, False]), age=0)
            self.the_twins_show_the_same()

    def request(self, intent, source, sure, age):
        before, game, moves = self.host.status, self.host.game, self.host.game.moves
        spoken = source is Source.VOICE
        said = self.send(intent, source, sure=sure or not spoken, prompt=before.prompt - age)
        after = self.host.status
        moved = self.host.game is not game or game.moves != moves
        changed = moved or (after.paused, after.finished) != (before.paused, before.finished)
        names = Counter(line.name for line in said)
        assert names["hint"] + names["reveal"] <= moved
        assert not (before.view.rules.blind and {"count", "count_range", "overview", "advice"} & set(names))
        assert after.prompt >= before.prompt
        if spoken and not sure and before.pending is None and intent not in self.read_back:
            assert not changed
        if after.pending:
            self.read_back.add(after.pending)
        if spoken and before.paused and moved:  # only the player who is waited for gets through
            assert (before.view.phase, intent.kind) == (Phase.PLAYERS, Kind.JOIN)

    @rule(seconds=st.sampled_from([0.5, 3, 11, 45, 86400]), ticking=st.booleans(), speaking=st.booleans())
    def time_passes(self, seconds, ticking, speaking):
        view = self.host.status.view
        self.now += seconds
        if speaking:
            self.host.line_ended(self.now)
            self.twin.line_ended(self.now)
        if ticking:
            self.both(lambda host: host.tick(self.now))
            assert self.host.take_call(self.now) == self.twin.take_call(self.now)
        assert self.host.status.view == view

    @rule(cards=st.sampled_from([1, 1, 2, 52]))
    def play_on(self, cards):
        """From any state short of having quit, a few typed lines use up a card."""
        if self.host.status.finished:
            return
        self.send(Intent(Kind.NO))
        if self.host.status.view.phase is Phase.PLAYERS:
            self.send(Intent(Kind.JOIN, name="Newcomer"))
            self.send(Intent(Kind.JOIN, name="Stranger"))
        self.send(Intent(Kind.RESUME))
        goal = max(0, self.host.status.view.cards_left - cards)
        for _ in range(2 * cards + 2):
            if self.host.status.view.cards_left > goal:
                self.send(self.next_step())
        assert self.host.status.view.cards_left <= goal

    def next_step(self):
        view = self.host.status.view
        table = self.host.game._table
        possible = [rank for rank in sorted(view.fitting) if table.left[rank]]
        if view.phase is Phase.GUESS:
            return Intent(Kind.GUESS, possible[0])
        if view.pending in possible:
            return Intent(Kind.RIGHT)
        return (
            Intent(Kind.CARD, possible[0])
            if view.hint
            else Intent(Kind(view.rules.direction(view.pending, possible[0])))
        )

    @invariant()
    def the_twins_show_the_same(self):
        assert self.host.status == self.twin.status
        assert self.host.upcoming() == self.twin.upcoming()


# Shrinking a failed evening takes minutes, so it is reported as it was found.
Evening.TestCase.settings = settings(max_examples=30, stateful_step_count=40, phases=[Stage.generate])
test_random_evenings = Evening.TestCase
