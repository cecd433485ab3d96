"""From a hypothesis's sound and the situation's facts to the probability that it was said, and meant."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice

from ftd_voice.combiner import log_odds, posteriors
from ftd_voice.host.policy.case import Case, value_of
from ftd_voice.host.policy.reactions import reactions
from ftd_voice.host.request import Source
from ftd_voice.host.utterance import Meaning
from ftd_voice.language.intents import Detail, Intent, Kind

_TOLD_BY_DETAIL = frozenset({Kind.VARIANT, Kind.RESEAT})


def weigh(case: Case) -> list[Meaning]:
    """A meaning for each hypothesis. What they leave over is table talk's.

    Calls and reactions are all rivals, so amid a count a number that sounds like "twelve" is still "two".
    """
    hypotheses, start = case.utterance.hypotheses, case.utterance.start
    intents = [h.intent and case.situation.meaning(h.intent, Source.VOICE, start) for h in hypotheses]
    facts = [case.as_a_call(intent) for intent in intents]
    ways = [reactions(case, intent, h.text) for h, intent in zip(hypotheses, intents, strict=True)]
    rivals = zip(hypotheses, facts, ways, strict=True)
    shares = iter(posteriors([h.log_odds + log_odds(e) for h, own, others in rivals for e in (own, *others)]))
    meanings = []
    for hypothesis, intent, own, others in zip(hypotheses, intents, facts, ways, strict=True):
        called, *reacted = islice(shares, 1 + len(others))
        meanings.append(
            Meaning(hypothesis, intent, called + sum(reacted), called if intent else 0, own, others)
        )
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
