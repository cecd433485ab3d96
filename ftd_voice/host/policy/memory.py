"""What the dealer has heard in the last seconds. It is immutable, so that the policy stays pure."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.intents import Intent

SECONDS_KEPT = 12.0


@dataclass(frozen=True)
class Trace:
    """An utterance and what came of it."""

    utterance: Utterance
    action: Action
    intent: Intent | None  # its likeliest meaning, whether or not it was acted on
    values: Mapping[int, float] = field(default_factory=dict)  # as a try: the probability of each rank
    counting: bool = False  # it may be one of a run of numbers


@dataclass(frozen=True)
class Memory:
    traces: tuple[Trace, ...] = ()  # oldest first
    denied: frozenset[int] = frozenset()  # ranks whose read-back got a no since the last move
    asked_again: int = 0  # times that the dealer has said "not caught" since the last move

    def recent(self, now: float, seconds: float = SECONDS_KEPT) -> list[Trace]:
        return [trace for trace in self.traces if now - trace.utterance.end <= seconds]

    def adding(self, trace: Trace) -> "Memory":
        return replace(
            self,
            traces=(*self.recent(trace.utterance.start), trace),
            asked_again=self.asked_again + (trace.action is Action.NOT_CAUGHT),
        )

    def denying(self, rank: int) -> "Memory":
        return replace(self, denied=self.denied | {rank})

    def after_move(self) -> "Memory":
        """Tries at the last prompt say nothing of the next guess. Who has been talking still matters."""
        return Memory(
            tuple(replace(t, values={}, intent=t.intent if t.counting else None) for t in self.traces)
        )
