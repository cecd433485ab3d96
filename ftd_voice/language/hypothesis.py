"""What a recognizer makes of an utterance. It scores, and the host's policy decides."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from ftd_voice import combiner
from ftd_voice.combiner import Evidence, posteriors
from ftd_voice.language.intents import Intent

# Probabilities by sound alone, from which hearing does no more work on an utterance, or waits less
CLEAR = 0.9
LIKELY = 0.5


@dataclass(frozen=True)
class Hypothesis:
    text: str
    intent: Intent | None  # None for words that mean nothing by themselves, such as "eh"
    log_odds: float  # by sound alone: that this was said, against its being table talk
    opens: bool = False  # a sentence can go on from here
    spotted: bool = False  # found among words that form no sentence of the grammar
    evidence: Evidence = field(default_factory=dict, compare=False)  # that the log odds come from

    @classmethod
    def weighed(
        cls, text: str, intent: Intent | None, evidence: Evidence, opens: bool = False, spotted: bool = False
    ) -> Self:
        return cls(text, intent, combiner.log_odds(evidence), opens, spotted, evidence)

    def given(self, more: Evidence) -> Self:
        return self.weighed(self.text, self.intent, {**self.evidence, **more}, self.opens, self.spotted)


def likeliest(hypotheses: Sequence[Hypothesis]) -> tuple[Hypothesis | None, float]:
    """By sound alone: the best hypothesis of the likeliest intent, and that intent's probability."""
    pooled: dict[Intent | None, float] = {}
    for hypothesis, share in zip(hypotheses, posteriors([h.log_odds for h in hypotheses]), strict=True):
        pooled[hypothesis.intent] = pooled.get(hypothesis.intent, 0.0) + share
    best = max(hypotheses, key=lambda h: (pooled[h.intent], h.log_odds), default=None)
    return best, pooled[best.intent] if best else 0.0
