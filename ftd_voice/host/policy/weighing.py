"""From a hypothesis's sound and the situation's facts to the probability that it was said, and meant."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ftd_voice.combiner import log_odds, posteriors, probability
from ftd_voice.host.policy.case import Case, value_of
from ftd_voice.host.request import Source
from ftd_voice.host.utterance import Meaning
from ftd_voice.language.intents import Detail, Intent, Kind

_TOLD_BY_DETAIL = frozenset({Kind.VARIANT, Kind.RESEAT})


def weigh(case: Case) -> list[Meaning]:
    """A meaning for each hypothesis. What they leave over is table talk's."""
    hypotheses, start = case.utterance.hypotheses, case.utterance.start
    intents = [h.intent and case.situation.meaning(h.intent, Source.VOICE, start) for h in hypotheses]
    facts = [case.that_it_was_said(intent) for intent in intents]
    shares = posteriors([h.log_odds + log_odds(each) for h, each in zip(hypotheses, facts, strict=True)])
    meanings = []
    for hypothesis, intent, that_said, said in zip(hypotheses, intents, facts, shares, strict=True):
        that_meant = case.that_it_was_meant(intent, hypothesis.text)
        meant = said * (probability(that_meant) if that_meant else intent is not None)
        meanings.append(Meaning(hypothesis, intent, said, meant, that_said, that_meant))
    return meanings


def likeliest(meanings: Sequence[Meaning]) -> tuple[Meaning, float]:
    """The best wording of the likeliest intent, and the probability that the intent is meant."""
    pooled = [sum(other.meant for other in meanings if _same(each.intent, other.intent)) for each in meanings]
    return max(zip(meanings, pooled, strict=True), key=lambda pair: (pair[1], pair[0].said))


def by_value(meanings: Sequence[Meaning], share: Callable[[Meaning], float]) -> dict[int, float]:
    sums: dict[int, float] = defaultdict(float)
    for meaning in meanings:
        if rank := value_of(meaning.intent):
            sums[rank] += share(meaning)
    return dict(sums)


def _same(one: Intent | None, other: Intent | None) -> bool:
    """Two wordings of one intent support each other, unless their details are different wishes."""
    if one is None or other is None or one.detail == other.detail:
        return one == other
    return (
        one == other and one.kind not in _TOLD_BY_DETAIL and Detail.ANSWER not in (one.detail, other.detail)
    )
