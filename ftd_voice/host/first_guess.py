"""The policy without a game, for `hear`, `teach`, `doctor` and the benchmarks."""

from dataclasses import replace

from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.table import Table
from ftd_voice.host.policy import THRESHOLDS, Memory, Thresholds, decide, tried_ranks
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Decision, Utterance

_SITUATION = Situation(Table(Setup(("A", "B"), Rules())).view())


class FirstGuess:
    """A dealer who always awaits a turn's first guess, and remembers only what it did not play."""

    def __init__(self, limits: Thresholds = THRESHOLDS) -> None:
        self._limits = limits
        self._memory = Memory()

    def decide(self, utterance: Utterance) -> Decision:
        situation = replace(_SITUATION, tried=tried_ranks(self._memory, utterance.start, self._limits))
        decision, memory = decide(utterance, situation, self._memory, self._limits)
        self._memory = memory.after_move() if decision.action is Action.PLAY else memory
        return decision
