"""What the dealer has heard in the last seconds. It is immutable, so that the policy stays pure."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.intents import Intent, Kind

SECONDS_KEPT = 12.0
_GUESSES_KEPT = 9
_POSSIBLE = 0.05


@dataclass(frozen=True)
class Trace:
    """An utterance and what came of it. Its probabilities are by rank, and leave out earlier tries."""

    utterance: Utterance
    action: Action
    intent: Intent | None = None  # its likeliest meaning, whether or not it was acted on
    meant: Mapping[int, float] = field(default_factory=dict)  # as a try at the move that is awaited
    unmeant: Mapping[int, float] = field(default_factory=dict)  # as a shout, or a number that is counted
    counting: bool = False  # it was ignored as the next number of a run


@dataclass(frozen=True)
class Memory:
    traces: tuple[Trace, ...] = ()  # oldest first
    denied: frozenset[int] = frozenset()  # ranks that were undone, or got a no, since the last move
    asked_again: int = 0  # times that the dealer has said "not caught" since the last move
    guesses_db: tuple[float, ...] = ()  # the levels of the latest guesses

    def recent(self, now: float) -> list[Trace]:
        return [trace for trace in self.traces if now - trace.utterance.end <= SECONDS_KEPT]

    def adding(self, trace: Trace) -> "Memory":
        played = trace.action is Action.PLAY and trace.intent is not None and trace.intent.kind is Kind.GUESS
        return replace(
            self,
            traces=(*self.recent(trace.utterance.start), trace),
            asked_again=self.asked_again + (trace.action is Action.NOT_CAUGHT),
            guesses_db=(self.guesses_db + (trace.utterance.level_db,) * played)[-_GUESSES_KEPT:],
        )

    def denying(self, rank: int) -> "Memory":
        """Its read-backs have had their answer, and no longer count toward playing it unasked."""
        traces = (replace(t, intent=None) if t.intent and t.intent.rank == rank else t for t in self.traces)
        return replace(self, traces=tuple(traces), denied=self.denied | {rank})

    def after_move(self) -> "Memory":
        """Tries at the last prompt say nothing of the next guess. Who has been talking still matters."""
        traces = tuple(replace(trace, intent=None, meant={}) for trace in self.traces)
        return Memory(traces, guesses_db=self.guesses_db)


def tried_ranks(memory: Memory, now: float) -> frozenset[int]:
    """The values that may just have been guessed in vain."""
    tries = (t.meant for t in memory.recent(now) if not (t.intent and t.intent.kind is Kind.CORRECT))
    return frozenset(rank for meant in tries for rank, share in meant.items() if share >= _POSSIBLE)
