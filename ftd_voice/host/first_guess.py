"""The policy without a game, for `hear`, `teach`, `doctor` and the benchmarks."""

from dataclasses import replace

from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.table import Table
from ftd_voice.host.lessons import Lessons
from ftd_voice.host.policy import Memory, decide, tried_ranks
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Decision, Utterance
from ftd_voice.language.intents import Expectation, Kind

_SITUATION = Situation(Table(Setup(("A", "B"), Rules())).view())


class FirstGuess:
    """A dealer who always awaits a turn's first guess, and learns from those that it plays."""

    def __init__(self) -> None:
        self._memory, self._lessons = Memory(), Lessons()

    @property
    def expectation(self) -> Expectation:
        return Expectation(lessons=self._lessons.standing)

    def decide(self, utterance: Utterance) -> Decision:
        situation = replace(_SITUATION, tried=tried_ranks(self._memory, utterance.start))
        decision, self._memory = decide(utterance, situation, self._memory)
        if decision.action is Action.PLAY and (intent := decision.intent):
            if intent.kind is Kind.GUESS and intent.rank:
                self._lessons.guessed(intent.rank, None, self._memory.traces)
                self._lessons.settle()
            self._memory = self._memory.after_move()
        return decision
