"""One utterance in its situation, and the facts in that which the combiner weighs."""

from dataclasses import dataclass
from functools import cached_property
from math import exp, log, log1p, sqrt
from statistics import median

from ftd_voice.combiner import Evidence, named
from ftd_voice.game.cards import RANKS
from ftd_voice.game.view import Phase
from ftd_voice.host.policy.memory import SECONDS_KEPT, Memory, Trace
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.intents import REPORTS, Detail, Intent, Kind

WITH_A_VALUE = frozenset({Kind.GUESS, Kind.CORRECT, Kind.CARD})
ANSWERS = frozenset({Kind.YES, Kind.NO})
SECONDS_TO_CHANGE = 3.0  # after a guess, beyond which "no, nine" may be the next guess

# The units of the facts. The weights are fitted to them.
_MOMENT_SECONDS = 2.0
LEVEL_DB = 10.0
_TRY = 100.0


@dataclass(frozen=True)
class Case:
    utterance: Utterance
    situation: Situation
    memory: Memory

    @cached_property
    def before(self) -> list[Trace]:
        return self.memory.recent(self.utterance.start)

    @property
    def since_guess(self) -> float:
        """Seconds from the dealer's answer to the last guess. Negative while that answer was being said."""
        return self.utterance.start - self.situation.guess_told

    @property
    def since_line(self) -> float:
        return self.utterance.start - self.situation.line_end

    @property
    def din(self) -> float:
        """Seconds of all that is going on beside a short call: talk, more words than a guess, cheers."""
        return self._chatter + max(self.utterance.end - self.utterance.start - 1, 0) + self._cheering

    def is_stale(self, kind: Kind) -> bool:
        return self.situation.prompts.is_stale(kind, self.utterance.prompt)

    def as_a_call(self, intent: Intent | None) -> Evidence:
        """What makes a meaning likelier than table talk, apart from its sound."""
        if not (intent and (rank := value_of(intent))):
            return {**self.of_any_call, **self._base_rate(intent)}
        view, denied = self.situation.view, rank in self.memory.denied
        by_the_game = named(
            "said",
            against_hint=rank not in view.fitting and not self.situation.warm_up,
            narrowed=log(len(RANKS) / len(view.fitting)) if rank in view.fitting else 0,
            denied=denied,
            tried=log1p(_TRY * self._tried(rank) * (not denied)),
            after_result=self._cheering * (intent.kind is Kind.GUESS and not self.utterance.addressed),
        )
        return {**self.of_any_call, **self._base_rate(intent), **by_the_game}

    @cached_property
    def of_any_call(self) -> Evidence:
        utterance, guesses = self.utterance, self.memory.guesses_db
        if utterance.addressed:
            return named("said", held=1)
        return named(
            "said",
            constant=1,
            chatter=log1p(self._chatter),
            unbroken_talk=(self._chatter / SECONDS_KEPT) ** 2,
            just_talked=max((self.near(trace) for trace in self._talk), default=0),
            fainter=1 - _bell(max(median(guesses) - utterance.level_db, 0) / LEVEL_DB) if guesses else 0,
            in_noise=exp(-4 * max(utterance.rise_db / LEVEL_DB - 1, 0)),
        )

    @property
    def _cheering(self) -> float:
        return _bell(max(self.since_guess, 0)) if self.situation.result else 0

    @cached_property
    def _talk(self) -> list[Trace]:
        return [trace for trace in self.before if trace.action is Action.IGNORE]

    @cached_property
    def _chatter(self) -> float:
        """Seconds of talk just before, at this utterance's level."""
        return sum((t.utterance.end - t.utterance.start) * self._power(t) for t in self._talk)

    def _base_rate(self, intent: Intent | None) -> Evidence:
        if intent is None:
            return {}
        situation, kind = self.situation, intent.kind
        if kind in ANSWERS:
            return named("said", awaited=1) if situation.read_back else named("said", stray_answer=1)
        is_awaited = (kind is Kind.RESUME and (situation.paused or situation.holding)) or (
            kind in REPORTS - WITH_A_VALUE and situation.view.phase is Phase.VERDICT
        )
        is_asked = situation.warm_up and value_of(intent) == situation.warm_up.rank
        if is_awaited or is_asked or (changes_mind(intent) and self.since_guess <= SECONDS_TO_CHANGE):
            return named("said", awaited=1)
        is_late = kind is Kind.CORRECT and self.since_guess > SECONDS_KEPT
        return named("said", command=kind not in WITH_A_VALUE or is_late)

    def _tried(self, rank: int) -> float:
        return sum(trace.meant.get(rank, 0) for trace in self.before if trace.action is not Action.PLAY)

    def _power(self, trace: Trace) -> float:
        """Of an earlier sound against this one, up to 1. What is far fainter is the crowd."""
        return float(10 ** (min(trace.utterance.level_db - self.utterance.level_db, 0) / 10))

    def near(self, trace: Trace, words: int = 1) -> float:
        """Near 1 if this may be the same person, so many words on, in time and in level."""
        return _bell(self.pause(trace.utterance) / words / _MOMENT_SECONDS) * sqrt(self._power(trace))

    def pause(self, earlier: Utterance) -> float:
        return self.utterance.start - earlier.end


def value_of(intent: Intent | None) -> int:
    """The value that an intent would play, or 0."""
    return (intent.rank or 0) if intent and intent.kind in WITH_A_VALUE else 0


def changes_mind(intent: Intent) -> bool:
    """As "no, nine" does. "I said nine" claims an earlier guess instead."""
    return intent.kind is Kind.CORRECT and intent.detail is Detail.INSTEAD


def _bell(distance: float) -> float:
    return exp(-(distance**2))
