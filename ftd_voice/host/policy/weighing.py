"""From the recognizer's log odds to probabilities, given the state of the game and the earlier tries."""

from collections.abc import Iterable, Mapping
from math import log1p
from typing import NamedTuple

from ftd_voice.game.view import Phase
from ftd_voice.host.policy.case import Case
from ftd_voice.host.policy.memory import Memory
from ftd_voice.host.policy.thresholds import THRESHOLDS, Thresholds
from ftd_voice.host.request import Source
from ftd_voice.language.hypothesis import Hypothesis, posteriors
from ftd_voice.language.intents import REPORTS, Intent, Kind

VALUES = frozenset({Kind.GUESS, Kind.CORRECT, Kind.CARD})
ANSWERS = frozenset({Kind.YES, Kind.NO})


class Weighed(NamedTuple):
    """The likeliest meaning of an utterance."""

    hypothesis: Hypothesis  # its best wording
    intent: Intent | None  # what that asks for just now
    confidence: float
    rival: float  # the probability of the likeliest other move with a value
    values: Mapping[int, float]  # the probability of each rank, whatever is likeliest


def weigh(case: Case, *, with_tries: bool) -> Weighed:
    """The case must have a hypothesis."""
    utterance, limits = case.utterance, case.limits
    hypotheses = utterance.hypotheses
    intents = [
        h.intent and case.situation.meaning(h.intent, Source.VOICE, utterance.start) for h in hypotheses
    ]
    tries = case.memory.recent(utterance.start, limits.try_seconds) if with_tries else []
    tried = _summed(
        pair for trace in tries for pair in trace.values.items() if pair[0] not in case.memory.denied
    )
    for_chatter = limits.chatter * case.chatter / (case.chatter + limits.talk_seconds)
    # A second try either repeats the first, which makes the first one's values likelier, or is unrelated.
    shares = posteriors(
        [
            hypothesis.log_odds
            + _prior(case, intent)
            + for_chatter
            + log1p(limits.repeat_gain * tried.get(_rank(intent), 0))
            for hypothesis, intent in zip(hypotheses, intents, strict=True)
        ]
    )
    pooled = [
        sum(share for other, share in zip(intents, shares, strict=True) if _same(intent, other))
        for intent in intents
    ]
    best = max(range(len(hypotheses)), key=lambda index: (pooled[index], shares[index]))
    values = _summed(
        (_rank(intent), share) for intent, share in zip(intents, shares, strict=True) if _rank(intent)
    )
    # Just after a guess, "I said nine" and "I say nine" are different moves. Later they are the same.
    by_kind = case.since_guess <= limits.change_seconds
    rivals = (
        share
        for intent, share in zip(intents, pooled, strict=True)
        if _rank(intent) and (intent != intents[best] if by_kind else _rank(intent) != _rank(intents[best]))
    )
    return Weighed(hypotheses[best], intents[best], pooled[best], max(rivals, default=0.0), values)


def tried_ranks(memory: Memory, now: float, limits: Thresholds = THRESHOLDS) -> frozenset[int]:
    """The values that may just have been guessed in vain."""
    recent = memory.recent(now, limits.try_seconds)
    tries = (trace.values for trace in recent if not (trace.intent and trace.intent.kind is Kind.CORRECT))
    return frozenset(rank for values in tries for rank, share in values.items() if share >= limits.not_caught)


def _prior(case: Case, intent: Intent | None) -> float:
    limits, situation = case.limits, case.situation
    if intent is None:
        return limits.command
    if intent.kind in ANSWERS:
        return limits.awaited if situation.read_back else limits.stray
    if intent.kind is Kind.CORRECT:
        return 0.0 if case.since_guess <= limits.try_seconds else limits.command
    if intent.kind in VALUES:
        likely = intent.rank in situation.view.fitting and intent.rank not in case.memory.denied
        return 0.0 if likely else limits.unlikely_value
    if intent.kind is Kind.RESUME and (situation.paused or situation.holding):
        return limits.awaited
    is_verdict = intent.kind in REPORTS and situation.view.phase is Phase.VERDICT
    return limits.awaited if is_verdict else limits.command


def _same(one: Intent | None, other: Intent | None) -> bool:
    """Two wordings of one intent support each other. Two variants are different wishes."""
    return one == other and not (one and other and one.kind is Kind.VARIANT and one.detail != other.detail)


def _rank(intent: Intent | None) -> int:
    """The value that an intent would play, or 0."""
    return (intent.rank or 0) if intent and intent.kind in VALUES else 0


def _summed(pairs: Iterable[tuple[int, float]]) -> dict[int, float]:
    sums: dict[int, float] = {}
    for rank, share in pairs:
        sums[rank] = sums.get(rank, 0.0) + share
    return sums
