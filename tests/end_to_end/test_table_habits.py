"""What a table does besides guessing, through the real recognizer, listener, policy and host.

The speech is synthetic: it shows the path, not accuracy.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pytest

from bench.simulation import Simulation
from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.host.host import Host
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.language.typed import parse
from tests.speech import decisions, room, word

pytestmark = pytest.mark.model


class Words(NamedTuple):
    code: str
    counting: str
    six: str
    no_nine: str
    not_four_six: str
    sixteen: str


LANGUAGES = [
    Words("no", "en to tre fire", "seks", "nei, ni", "ikke fire, seks", "seksten"),
    Words("da", "en to tre fire", "seks", "nej, ni", "ikke fire, seks", "seksten"),
    Words("en", "one two three four", "six", "no, nine", "not four, six", "sixteen"),
]


@pytest.fixture(scope="module", params=LANGUAGES, ids=lambda words: words.code)
def words(request):
    return request.param


@lru_cache(maxsize=1)
def recognizer(code):
    return load_recognizer("whisper", None, code)


class Table(Simulation):
    """A quiet room, where Kari guesses first."""

    def __init__(self, code, deck, *typed):
        game = Game(Setup(("Ola", "Kari", "Per"), Rules()), Shuffle.new(1, parse_cards(deck)))
        super().__init__(Host(game, code), recognizer(code), noise=room(5))
        self._code = code
        for rank in typed:
            self.type(Intent(Kind.GUESS, rank))
        self.let_dealer_finish()
        self.said.clear()

    def say(self, *parts):
        """Texts, and pauses in seconds. Returns the events that follow."""
        lines = len(self.said)
        for part in (*parts, 1.3):
            if isinstance(part, str):
                self.sound(0.5 * word(part, self._code))
            else:
                self.wait(part)
        return [line.name for line in self.said[lines:]]

    @property
    def guesses(self):
        """Those that have been announced, in order."""
        return [line.event.guess for line in self.said if line.name in ("hint", "reveal")]


def four(words):
    return words.counting.split()[-1]


@pytest.mark.parametrize("pause", [0.15, 0.5, 1.0])
@pytest.mark.parametrize("called", [False, True], ids=["in the breath", "after the call"])
def test_counting_the_sips_plays_nothing(words, pause, called):
    table = Table(words.code, "9,Q,Q", 2, 5)
    if called:
        table.let_dealer_call()
    table.say(0.5, *(part for number in words.counting.split() for part in (number, pause)))
    assert table.guesses == []
    table.let_dealer_call()
    table.say(3, words.six)
    assert table.guesses == [6]


@pytest.mark.parametrize(("seconds", "guesses"), [(1, []), (4, [4])])
def test_the_amount_is_a_shout_after_a_second_and_a_guess_after_a_few(words, seconds, guesses):
    table = Table(words.code, "9,Q,Q", 2, 5)
    table.let_dealer_call()
    table.say(seconds, four(words))
    assert table.guesses == guesses


@pytest.mark.parametrize("pause", [0.2, 0.35, 0.6, 0.9])
def test_a_change_of_mind_leaves_one_guess_standing(words, pause, request):
    if pause == 0.2 and words.code != "en":
        request.applymarker(
            pytest.mark.xfail(reason="espeak-ng's three words in one breath are only read back")
        )
    if pause in (0.35, 0.6) and words.code == "da":  # so near the threshold that rounding decides
        request.applymarker(pytest.mark.xfail(reason='"nej, ni" is near "nej, ti", and is read back'))
    table = Table(words.code, "Q")
    table.say(1, words.six, pause, words.no_nine)
    view = table.host.status.view
    assert (view.cards_left, view.hint.guess) == (52, 9)


@pytest.mark.parametrize("typed", [False, True], ids=["spoken", "typed"])
@pytest.mark.parametrize("earlier", [(), (2,)], ids=["hint", "result"])
def test_not_four_six_corrects_the_guess_until_the_card_is_told(words, earlier, typed):
    table = Table(words.code, "Q", *earlier)
    table.say(2, four(words))
    table.let_dealer_finish()
    if typed:
        table.type(parse(load_grammar(words.code), words.not_four_six, Expectation()))
    else:
        table.say(0.3, words.not_four_six)
    assert table.guesses == ([4] if earlier else [4, 6])
    assert table.host.status.view.cards_left == 52 - len(earlier)


def test_a_guess_that_is_not_played_gets_an_answer_and_counts_toward_the_next_try(words):
    """The word is drowned in ever more of another voice, until it is no longer played at once."""
    clean = 0.5 * word(four(words), words.code)
    other = np.resize(word("lalalalalala", words.code, "+m4")[2000:], len(clean))
    for level in 0.05 * 1.15 ** np.arange(25):
        table, first_try = Table(words.code, "Q"), (clean + level * other).astype(np.float32)
        table.sound(first_try)
        if (events := table.say()) != ["hint"]:
            break
    assert events in (["confirm"], ["not_caught"])
    table.let_dealer_finish()
    table.wait(0.5)
    table.sound(first_try)
    table.say()
    assert table.guesses == [4]


def test_sixteen_is_not_played_as_six(words):
    heard = decisions(recognizer(words.code), room(1, word(words.sixteen, words.code), 1))
    assert "accept" not in [decision.label for decision in heard]
