"""Plays a take to the live path, names what came of it, and words the counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from scipy.stats import binomtest

from ftd_voice.hearing.recognizer import Decision, Recognizer
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.runtime.ear import Ear, Heard
from ftd_voice.sound import Samples


class Outcome(StrEnum):
    RIGHT = "played right"
    READ_BACK = "read back right"
    READ_BACK_WRONG = "read back wrong"
    WRONG = "played wrong"
    MISSED = "missed"


def listen(recognizer: Recognizer, samples: Samples, expectation: Expectation | None = None) -> list[Heard]:
    ear, expectation = Ear(recognizer), expectation or Expectation()
    return ear.feed(samples, expectation) + ear.flush(expectation)


def answered(utterances: Sequence[Heard]) -> Heard | None:
    """What the dealer acts on: the first utterance that is played, or else the first that is read back."""
    decisions = (Decision.ACCEPT, Decision.CONFIRM)
    return next((u for decision in decisions for u in utterances if u.recognition.decision is decision), None)


def outcome(heard: Heard | None, meant: Intent | None) -> Outcome:
    """For talk, `meant` is None, and any move or command is a wrong play."""
    if heard is None:
        return Outcome.MISSED
    right = heard.recognition.intent == meant
    if heard.recognition.decision is Decision.ACCEPT:
        return Outcome.RIGHT if right else Outcome.WRONG
    return Outcome.READ_BACK if right else Outcome.READ_BACK_WRONG


def guess(rank: int | None) -> Intent:
    return Intent(Kind.GUESS, rank)


def share(counts: Counter[Outcome], *outcomes: Outcome) -> str:
    """A percentage, its count, and its 95% Wilson interval."""
    count, total = sum(counts[each] for each in outcomes), counts.total()
    if not total:
        return "no takes"
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.0%} ({count}; {low * 100:.0f}–{high * 100:.0f})"


class Table:
    """A Markdown table, printed a row at a time."""

    def __init__(self, title: str, *columns: str) -> None:
        print(f"\n### {title}\n")
        self.row(*columns)
        self.row(*["---"] * len(columns))

    def row(self, *cells: object) -> None:
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def spread(items: Sequence, most: int) -> Iterable:
    """At most `most` of `items`, evenly spaced."""
    return items if len(items) <= most else [items[index * len(items) // most] for index in range(most)]
