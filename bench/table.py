"""A table that plays a deck against the real policy and host, out of a bank's takes.

The numbers here are assumptions about how people behave. The situation's weights are fitted to them.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bench.bank import Ear, Take, shifted
from bench.outcomes import guess
from bench.recordings import Recording
from ftd_voice.game.cards import RANKS
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Revealed
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Pace
from ftd_voice.game.moves import Guess
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import View
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.host.timeline import LETTERS_PER_SECOND
from ftd_voice.host.utterance import Action, Decision
from ftd_voice.language.intents import Intent, Kind, Lesson

_TRIES = 3
_PLAYERS = ("A", "B", "C", "D")
_MOST_COUNTED = 6
_STEP_SECONDS = 0.25
_PAUSE_SECONDS = 0.35  # from the end of an utterance until the host gets it
_TYPING_SECONDS = 3
# Shares of the turns
_AFTER_A_RESULT = {"shout": 0.25, "count": 0.15, "talk": 0.3, "word": 0.15, "chat": 0.08, "nothing": 0.07}
_STRAY_WORD, _COUNTDOWN, _EAGER, _SLOW, _SLIP = 0.2, 0.05, 0.1, 0.1, 0.05
_ALOUD = 0.15  # someone talks until just before the guess
_QUICK = 0.2  # the guess comes as the dealer's line ends, before anyone reacts
# In dB: how players differ, how one differs from call to call, and how far talk lies below a guess
_PLAYERS_DB, _CALLS_DB, _TALK_BELOW_DB = 4, 2, 3
_CHAT_TAKES = 10
_USED_UP = 0.4  # a value is guessed in proportion to how many are left, plus this
_HELD_BY_MISTAKE = 0.3  # of the stray words


class Heard(NamedTuple):
    """A decision, and the truth."""

    decision: Decision
    said: Intent | None
    meant: bool
    is_stray_word: bool
    goes_on: bool = False  # it is a count's second number, or a later one


class Table:
    """With `held`, every guess is made with the talk button held, and few other words are."""

    def __init__(
        self,
        ear: Ear,
        takes: Sequence[Take],
        talk: Sequence[Take],
        seed: int,
        weights: Callable[[Recording], AbstractContextManager[object]] = lambda clip: nullcontext(),
        *,
        learns: bool = True,
        held: bool = False,
    ) -> None:
        self._ear, self._talk, self._weights, self._learns, self._held = ear, talk, weights, learns, held
        self._random = draw = random.Random(seed)
        self._numbers = [take for take in takes if take.clip.kind == "card"]
        self._yeses = [take for take in takes if take.clip.text.lower() == "yes"]
        self._words = [take for take in takes if take.clip.kind != "card"]
        # Those who say the most values come first, so that a player mostly keeps one voice.
        says = Counter(speaker for speaker, _ in {(t.clip.speaker, t.clip.rank) for t in self._numbers})
        names = sorted(says)  # a set's order differs from run to run
        voices = sorted(names, key=lambda name: (-min(says[name], 6), draw.random()))
        self._voices = {player: voices[n % len(voices)] for n, player in enumerate(_PLAYERS)}
        self._levels = {player: draw.gauss(0, _PLAYERS_DB) for player in _PLAYERS}
        self._sources: dict[int, tuple[object, Recording]] = {}  # the clip behind what may be learned
        self._uses: Counter[Take] = Counter()
        game = Game(Setup(_PLAYERS, Rules()), Shuffle.new(seed))
        self.host = Host(game, ear.lang, Manner(pace=draw.choice(list(Pace))))
        self.now, self._line_end = 0.0, None
        self._call_by = 0.0  # when the held call of the next player has been made, unless it is replaced
        self.counts: Counter[str] = Counter()
        self.heard: list[Heard] = []
        self._answer(self.host.start(0))

    def play_deck(self) -> Counter[str]:
        draw, self.counts = self._random, Counter()
        if self.host.game.finished:
            self._type(Intent(Kind.REMATCH))
        before_the_guess = self._think
        while (view := self.host.status.view).cards_left:
            self._unmeant("word", before_the_guess)
            if rank := self._choose(view):
                self._guess(rank, view.guesser)
            else:
                self._type(guess(min(view.fitting)))  # nobody has recorded an ace
            after, before_the_guess = self.host.status.view, self._think
            if draw.random() < _QUICK:
                before_the_guess = partial(self._wait, draw.uniform(0, 0.8))
            elif 0 < after.cards_left < view.cards_left:
                self._react(after.last)
            elif after.hint and draw.random() < _COUNTDOWN:
                self._count_down(after.hint.guess)
        return self.counts

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return self.host.status.expectation.lessons

    def lessons_for(self, clip: Recording) -> tuple[Lesson, ...]:
        """A clip is never its own reference, in whatever noise.

        A speaker's only recording of a value is learned from the others. The speaker's own takes would all
        be of wrong values, as no real player's are.
        """
        own = {t.clip for t in self._numbers if (t.clip.speaker, t.clip.rank) == (clip.speaker, clip.rank)}
        sources = ((each, self._sources[id(each.take)][1]) for each in self.lessons)
        return tuple(
            each
            for each, source in sources
            if source != clip and (own != {clip} or source.speaker != clip.speaker)
        )

    # What people do

    def _think(self) -> None:
        draw = self._random
        while self.now < self._call_by and draw.random() > _EAGER * _STEP_SECONDS:
            self._wait(_STEP_SECONDS)
        self._let_dealer_finish()
        self._wait(draw.lognormvariate(0.5, 0.5) + (draw.random() < _SLOW) * draw.uniform(5, 25))
        if draw.random() < _STRAY_WORD:
            self._say(
                draw.choice(self._words),
                self._anyone_db() - _TALK_BELOW_DB,
                held=self._held and draw.random() < _HELD_BY_MISTAKE,
            )
            self._let_dealer_finish()
            self._wait(draw.lognormvariate(0.5, 0.7))
        elif draw.random() < _ALOUD:
            self._say(draw.choice(self._talk), self._anyone_db() - _TALK_BELOW_DB)
            self._let_dealer_finish()

    def _choose(self, view: View) -> int | None:
        """Among the values that have a recording. A first guess keeps to the middle."""
        wanted = view.fitting if view.hint and self._random.random() > _SLIP else RANKS
        ranks = sorted(
            {t.clip.rank for t in self._numbers} & set(wanted) - {1, view.hint and view.hint.guess}
        )
        weights = [(view.left[r] + _USED_UP) * (1 if view.hint else 0.7 ** abs(r - 7)) for r in ranks]
        return self._random.choices(ranks, weights)[0] if ranks else None

    def _guess(self, rank: int, player: str) -> None:
        host, db = self.host, self._levels[player]
        self.counts["guesses"] += 1
        for attempt in range(_TRIES):
            moves = len(host.game.moves)
            if self._yeses and host.status.pending == guess(rank):
                answered = self._say(
                    self._random.choice(self._yeses), db, Intent(Kind.YES), meant=True, held=self._held
                )
            else:
                answered = self._say(self._number(rank, player), db, guess(rank), meant=True, held=self._held)
            self.counts["silences"] += attempt == 0 and not answered
            if host.game.moves[moves:] == (Guess(rank),):
                self.counts["at once"] += attempt == 0
                self.counts["within two"] += attempt <= 1
                return
            self.counts["played wrong"] += attempt == 0 and len(host.game.moves) > moves
            self._let_dealer_finish()
            self._put_right("guess", moves, guess(rank))
            self._wait(self._random.uniform(0.3, 1.2) + 1.5 * (not answered))
        self.counts["typed"] += 1
        self._wait(_TYPING_SECONDS)
        self._type(guess(rank))

    def _react(self, result: Revealed) -> None:
        draw = self._random
        [kind] = draw.choices([*_AFTER_A_RESULT], [*_AFTER_A_RESULT.values()])

        def react() -> None:
            self._wait(draw.lognormvariate(-0.3, 0.5))
            if kind == "shout":
                self._count([draw.choice((result.card, result.amount))])
            elif kind == "count":
                self._count(
                    list(range(1, min(result.amount, _MOST_COUNTED) + 1))[:: draw.choice((1, 1, 1, -1))]
                )
            elif kind == "word":
                self._say(draw.choice(self._words), self._anyone_db())
            elif kind != "nothing":
                for take in draw.sample(self._talk, _CHAT_TAKES if kind == "chat" else 1):
                    self._say(take, self._anyone_db() - _TALK_BELOW_DB)

        self._unmeant(kind, react)

    def _count_down(self, guessed: int) -> None:
        """It goes on from the guess, over the dealer's hint."""
        moves = len(self.host.game.moves)
        self._wait(self._random.uniform(0, 1.1))
        self._count(range(guessed - 1, 0, -1)[:3])
        self._put_right("count", moves)

    def _count(self, numbers: Sequence[int]) -> None:
        player, pause = self._random.choice(_PLAYERS), self._random.uniform(0, 1.6)
        for index, number in enumerate(numbers):
            if take := self._number(number, player):
                # Without what the take has before and after it, which would stretch the rhythm
                self._say(
                    replace(take, segments=[take.own] if take.own else []),
                    self._levels[player],
                    guess(number),
                )
                if take.own:
                    self.heard[-1] = self.heard[-1]._replace(goes_on=index > 0)
                self._wait(pause)

    def _unmeant(self, cause: str, stretch: Callable[[], None]) -> None:
        """Once the dealer has finished, let a stretch pass in which nobody means to move."""
        moves = len(self.host.game.moves)
        self._let_dealer_finish()
        stretch()
        self._put_right(cause, moves)

    def _put_right(self, cause: str, moves: int, meant: Intent | None = None) -> None:
        """Take back whatever was played beyond so many moves, and turn down a wrong read-back."""
        host = self.host
        if host.status.pending not in (None, meant):
            self._let_dealer_finish()
            self._type(Intent(Kind.NO))
        wrong = host.game.moves[moves:]
        count = len(wrong) + (host.status.paused or host.status.warm_up is not None)
        self.counts.update({"wrong": count, f"wrong: {cause}": count})
        if count > len(wrong):
            self._type(Intent(Kind.RESUME))
        for _ in (move for move in wrong if isinstance(move, Guess)):
            self._type(Intent(Kind.UNDO))
        self._let_dealer_finish()

    def _number(self, rank: int, player: str) -> Take | None:
        """In that player's voice if possible. A second try is another take, as far as there are any."""
        takes = [take for take in self._numbers if take.clip.rank == rank]
        own = [take for take in takes if take.clip.speaker == self._voices[player]]
        take = min(own or takes, key=lambda each: (self._uses[each], self._random.random()), default=None)
        self._uses[take] += 1
        return take

    def _anyone_db(self) -> float:
        return self._levels[self._random.choice(_PLAYERS)]

    # The microphone and the clock

    def _say(
        self, take: Take, db: float, said: Intent | None = None, *, meant: bool = False, held: bool = False
    ) -> bool:
        """Returns whether the dealer answered."""
        first = min([0, *(segment.facts.start for segment in take.segments)])
        began, prompt, answered = self.now - first, self.host.status.prompt, False
        db += self._random.gauss(0, _CALLS_DB)
        for segment in take.segments:
            is_own = segment is take.own
            self._wait(began + segment.facts.end + _PAUSE_SECONDS - self.now)
            lessons = self.lessons_for(take.clip) if self._learns else ()
            expectation = replace(self.host.status.expectation, lessons=lessons, addressed=held and is_own)
            with self._weights(take.clip):
                utterance = shifted(self._ear.hear(segment, expectation), began, db)
                self._sources[id(utterance.take)] = utterance.take, take.clip
                utterance = replace(utterance, prompt=prompt, addressed=expectation.addressed)
                decision, announcements = self.host.hear(utterance, self.now)
            truth = (said, meant, not (said or held or take.is_talk)) if is_own else (None, False, False)
            self.heard.append(Heard(decision, *truth))
            self.counts["needless"] += not meant and decision.action in (Action.READ_BACK, Action.NOT_CAUGHT)
            answered |= decision.action is not Action.IGNORE
            self._answer(announcements)
        return answered

    def _type(self, intent: Intent) -> None:
        self._answer(self.host.handle(Request(intent), self.now))

    def _let_dealer_finish(self) -> None:
        while self._line_end is not None:
            self._wait(max(self._line_end - self.now, 0.01))

    def _wait(self, seconds: float) -> None:
        until = self.now + seconds
        while self.now < until:
            self.now = min(self.now + _STEP_SECONDS, until)
            if self._line_end is not None and self.now >= self._line_end:
                self.host.line_ended(self._line_end)
                self._line_end = None
            if call := self.host.take_call(self.now):
                self._speak(call)
                self._call_by = 0.0
        self._answer(self.host.tick(self.now))

    def _answer(self, announcements: list[Announcement]) -> None:
        self._speak([sentence for line in announcements if not line.held for sentence in line.sentences])
        for line in (line for line in announcements if line.held):
            self._call_by = (self._line_end or self.now) + line.breath + 1

    def _speak(self, sentences: Sequence[str]) -> None:
        if sentences:
            self._line_end = self.now + len(" ".join(sentences)) / LETTERS_PER_SECOND
