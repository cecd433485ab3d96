"""The evidence that an utterance is a single word: its references, the table's takes, and the decoder.

No weight belongs to a single word, so one that nobody has recorded is treated like any other.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from ftd_voice.combiner import Evidence, named
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.references import NEAREST_DECOYS, Distance, log_distance
from ftd_voice.hearing.whisper.search.takes import Nearest
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent, Kind


class Candidate(NamedTuple):
    word: str
    intent: Intent | None
    opens: bool
    scores: Mapping[str, float]  # each stage has its own weights for these
    rest: Evidence

    def hypothesis(self, stage: str, **more: float) -> Hypothesis:
        evidence = {**named(stage, **self.scores, **more), **self.rest}
        return Hypothesis.weighed(self.word, self.intent, evidence, self.opens)


def candidates(
    lexicon: Lexicon,
    start: Position,
    distances: Mapping[str, Distance],
    burst: float,
    takes: Nearest,
) -> list[Candidate]:
    """Every word that is a sentence from `start`, or sounds like one."""
    far = {word: log_distance(*distance) for word, distance in distances.items()}
    intents = {w: intent for w in lexicon.lone if (intent := meaning(w, start)) or w in lexicon.near}
    least = min((far[word] for word in intents), default=0.0)
    # These are the same for every word. They tell whether one was said, not which.
    shared = {
        "constant": 1,
        "least_distance": least,
        "usual_distance": median(far.values()),
        "decoy": fmean(sorted(far[word] for word in lexicon.decoys)[:NEAREST_DECOYS]),
    }
    ranks = {word: each.rank for word, each in intents.items() if each and each.kind is Kind.GUESS}

    def candidate(word: str) -> Candidate:
        # A take counts only as far as it is nearer than the references, so an unsaid value loses nothing.
        rank = ranks.get(word)
        take = takes.get(rank, math.inf) if rank else math.inf
        scores = {"distance": far[word], "take": max(far[word] - take, 0), **shared}
        like_talk = max(min(least, take) - takes.get(None, math.inf), 0) if rank else 0
        rest = named("word", talk=like_talk, burst=burst**2, rare=word in lexicon.rare)
        return Candidate(word, intents[word], word in start.following, scores, rest)

    return [candidate(word) for word in intents]


def decoded(stage: str, nearest: Sequence[Candidate], log_probs: Mapping[str, float]) -> list[Hypothesis]:
    """With the decoder's evidence added."""
    any_log_prob = math.log(sum(map(math.exp, log_probs.values())))
    return [
        each.hypothesis(stage, log_prob=log_probs[each.word], any_log_prob=any_log_prob) for each in nearest
    ]


def meaning(word: str, start: Position) -> Intent | None:
    return start.following[word].intent if word in start.following else None
