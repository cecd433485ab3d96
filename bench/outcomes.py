"""Plays a take to the live path, names what came of it, and words the counts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from scipy.stats import binomtest

from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Action, Decision
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.runtime import listener
from ftd_voice.runtime.listener import Heard
from ftd_voice.sound import Samples


class Outcome(StrEnum):
    RIGHT = "played right"
    READ_BACK = "read back right"
    READ_BACK_WRONG = "read back wrong"
    WRONG = "played wrong"
    MISSED = "missed"


class Decided(NamedTuple):
    heard: Heard
    decision: Decision


def recognizers(model: str | None, langs: Iterable[str]) -> Iterator[tuple[str, Recognizer]]:
    """Each language with its recognizer, loaded one at a time."""
    return ((lang, load_recognizer("whisper", model, lang)) for lang in langs)


def listen(recognizer: Recognizer, samples: Samples, expectation: Expectation | None = None) -> list[Decided]:
    """Each utterance, and what a dealer who learns nothing does about it while it awaits a first guess."""
    policy, utterances = FirstGuess(), listener.listen(recognizer, [samples], expectation)
    return [Decided(heard, policy.decide(heard.utterance)) for heard in utterances]


def answered(utterances: Sequence[Decided]) -> Decided | None:
    """What the dealer acts on: the first utterance that is played, or else the first that is read back."""
    actions = (Action.PLAY, Action.READ_BACK)
    return next((each for action in actions for each in utterances if each.decision.action is action), None)


def outcome(answer: Decided | None, meant: Intent | None) -> Outcome:
    """For talk, `meant` is None, and any move or command is a wrong play."""
    if answer is None:
        return Outcome.MISSED
    right = answer.decision.intent == meant
    if answer.decision.action is Action.PLAY:
        return Outcome.RIGHT if right else Outcome.WRONG
    return Outcome.READ_BACK if right else Outcome.READ_BACK_WRONG


def guess(rank: int | None) -> Intent:
    return Intent(Kind.GUESS, rank)


def share(counts: Counter[Outcome], *outcomes: Outcome) -> str:
    return percent(sum(counts[each] for each in outcomes), counts.total())


def percent(count: int, total: int) -> str:
    """With its 95% Wilson interval."""
    if not total:
        return "no takes"
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.0%} ({low * 100:.0f}–{high * 100:.0f})"


class Figures:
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
