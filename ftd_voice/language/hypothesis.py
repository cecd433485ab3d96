"""What a recognizer makes of an utterance. It scores, and the host's policy decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from ftd_voice.language.intents import Intent


@dataclass(frozen=True)
class Hypothesis:
    text: str
    intent: Intent | None  # None for words that mean nothing by themselves, such as "eh"
    log_odds: float  # that this was said, against its being table talk
    opens: bool = False  # a sentence can go on from here
    spotted: bool = False  # found among words that form no sentence of the grammar


def posteriors(log_odds: Sequence[float]) -> list[float]:
    """The probability of each of several rival hypotheses. What they leave over is table talk's."""
    top = max([0.0, *log_odds])
    weights = [exp(each - top) for each in log_odds]
    total = sum(weights) + exp(-top)
    return [weight / total for weight in weights]


def likeliest(hypotheses: Sequence[Hypothesis]) -> tuple[Hypothesis | None, float]:
    """By sound alone: the best hypothesis of the likeliest intent, and that intent's probability."""
    pooled: dict[Intent | None, float] = {}
    for hypothesis, share in zip(hypotheses, posteriors([h.log_odds for h in hypotheses]), strict=True):
        pooled[hypothesis.intent] = pooled.get(hypothesis.intent, 0.0) + share
    best = max(hypotheses, key=lambda h: (pooled[h.intent], h.log_odds), default=None)
    return best, pooled[best.intent] if best else 0.0
