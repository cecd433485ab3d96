"""What the table's own takes teach. A label comes from what happens next, and goes when that is undone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ftd_voice.game.events import Corrected, Renamed, Undone
from ftd_voice.host.policy.memory import Trace
from ftd_voice.host.utterance import Action
from ftd_voice.language.hypothesis import LIKELY, likeliest
from ftd_voice.language.intents import Detail, Intent, Kind, Lesson
from ftd_voice.language.replies import Event

# Newer takes replace a player's older ones, so that a wrong label fades and no one crowds out another.
_TAKES_OF_A_VALUE = 3
_TAKES_OF_TALK = 40
_LONG_SHOT = 0.02


class _Guess(NamedTuple):
    tries: Sequence[Trace]  # all that was heard while it was awaited
    lessons: list[Lesson]


class Lessons:
    def __init__(self) -> None:
        self._settled: tuple[Lesson, ...] = ()  # of earlier decks and of warm-ups
        self._guesses: list[_Guess] = []  # those of this deck that stand
        self._undone: Sequence[Trace] = ()
        self.standing: tuple[Lesson, ...] = ()

    def follow(
        self, intent: Intent, happened: Sequence[Event], guesser: str | None, heard: Sequence[Trace]
    ) -> None:
        """Take note of a move that has been played. `heard` is what came just before it."""
        if intent.kind is Kind.GUESS and intent.rank:
            self.guessed(intent.rank, guesser, heard)
        for event in happened:
            match event:
                case Undone() if self._guesses:  # its takes wait for the next guess to tell what they were
                    tries = self._guesses.pop().tries
                    self._update(
                        [replace(t, action=Action.READ_BACK) if t.action is Action.PLAY else t for t in tries]
                    )
                case Corrected() if self._guesses:
                    self._relabel(None if intent.detail is Detail.INSTEAD else event.guess)
                case Renamed(player, former):
                    self._rename(former, player)

    def guessed(self, rank: int, player: str | None, heard: Sequence[Trace]) -> None:
        """A guess was played, however it came. The tries before it were that value, or else talk."""
        tries = [*self._undone, *(t for t in heard if t.meant and _is_one_word(t))]
        lessons = [
            Lesson(trace.utterance.take, label, player if label else None)
            for trace, label in _labels(tries, rank)
        ]
        self._guesses.append(_Guess(tries, lessons))
        self._update()

    def told(self, rank: int, player: str, call: Trace) -> None:
        """The player was asked for this value, and called it."""
        if _is_one_word(call):
            self._settled += (Lesson(call.utterance.take, rank, player),)
        self._update()

    def settle(self) -> None:
        """No guess so far can be undone any more."""
        self._settled, self._guesses, self._undone = self.standing, [], ()

    def _relabel(self, rank: int | None) -> None:
        """After a change of mind the first value may have been heard right or not, so its takes go."""
        lessons = self._guesses[-1].lessons
        lessons[:] = [replace(each, rank=each.rank and rank) for each in lessons if rank or not each.rank]
        self._update()

    def _rename(self, former: str, player: str) -> None:
        def anew(lesson: Lesson) -> Lesson:
            return replace(lesson, player=player) if lesson.player == former else lesson

        self._settled = tuple(map(anew, self._settled))
        self._guesses = [_Guess(tries, list(map(anew, lessons))) for tries, lessons in self._guesses]
        self._update()

    def _update(self, undone: Sequence[Trace] = ()) -> None:
        self._undone = undone
        counts: Counter[tuple[int | None, str | None]] = Counter()
        kept = []
        for lesson in reversed(
            [*self._settled, *(each for guess in self._guesses for each in guess.lessons)]
        ):
            counts[whose := (lesson.rank, lesson.player)] += 1
            if counts[whose] <= (_TAKES_OF_A_VALUE if lesson.rank else _TAKES_OF_TALK):
                kept.append(lesson)
        self.standing = tuple(reversed(kept))


def _labels(tries: Sequence[Trace], rank: int) -> Iterator[tuple[Trace, int | None]]:
    """Each try that tells something, with its value, or None for talk."""
    answered = [trace for trace in tries if trace.action is not Action.IGNORE]
    was_heard = any(trace.action is Action.PLAY for trace in tries)
    for trace in tries:
        share, any_value = trace.meant.get(rank, 0), sum(trace.meant.values())
        # A player who gives up and types has just said that value, whatever it sounded like.
        if share >= _LONG_SHOT or (not was_heard and trace in answered[-1:]):
            yield trace, rank
        # A number that was shouted is still that number.
        elif (
            was_heard
            and any_value >= max(_LONG_SHOT, share / _LONG_SHOT)
            and sum(trace.unmeant.values()) < LIKELY
        ):
            yield trace, None


def _is_one_word(trace: Trace) -> bool:
    """A phrase is like another by most of its words, and so says nothing of its value."""
    best, _ = likeliest(trace.utterance.hypotheses)
    return trace.utterance.take is not None and best is not None and " " not in best.text
