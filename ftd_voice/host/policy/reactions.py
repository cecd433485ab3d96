"""The ways in which a table says a value without guessing it, and the facts that speak for each."""

from collections.abc import Iterator
from math import log

from ftd_voice.combiner import Evidence, named
from ftd_voice.game.events import Revealed
from ftd_voice.host.policy.case import LEVEL_DB, Case, value_of
from ftd_voice.host.policy.memory import SECONDS_KEPT
from ftd_voice.host.utterance import Action
from ftd_voice.language.hypothesis import likeliest
from ftd_voice.language.intents import Doubt, Intent, Kind

_FAINTEST_RUN = 0.01  # that is worth weighing


def reactions(case: Case, intent: Intent | None, text: str) -> list[Evidence]:
    """One for each way in which these words may be said in passing just now."""
    situation, waiting = case.situation, case.situation.read_back
    is_bare = len(set(text.split())) <= 2  # "fire!", "en tier!", but not a guessing phrase
    if not (intent and intent.kind is Kind.GUESS and intent.rank and is_bare):
        return []
    if case.utterance.addressed or situation.warm_up or (waiting and waiting.intent == intent):
        return []
    ways = list(_counting(case, intent.rank))
    if situation.result and case.since_guess < SECONDS_KEPT:
        ways += _at_a_result(case, situation.result, intent.rank, intent.doubt)
    return [{**case.of_any_call, **way} for way in ways]


def run(case: Case, rank: int) -> float:
    """How surely, and how lately, the number before was said and not meant. One may have been missed."""
    total, no_later_number = 0.0, 1.0
    for index, trace in enumerate(reversed(case.before)):
        for step in (1, 2) if index else (1,):
            neighbours = trace.unmeant.get(rank - step, 0) + trace.unmeant.get(rank + step, 0)
            total += no_later_number * case.near(trace, step) * neighbours
        no_later_number *= 1 - sum(trace.unmeant.values())
    return total


def _counting(case: Case, rank: int) -> Iterator[Evidence]:
    if (nearness := run(case, rank)) > _FAINTEST_RUN:
        yield named("reaction.run", constant=1, nearness=log(nearness))
    if (hint := case.situation.view.hint) and abs(rank - hint.guess) == 1:
        for trace in case.before:  # It goes on from the guess, and not from a real dealer's hint.
            best, _ = likeliest(trace.utterance.hypotheses)
            if trace.action is Action.PLAY and best and value_of(best.intent) == hint.guess:
                yield named("reaction.countdown", constant=1, pause=case.pause(trace.utterance) ** 2)


def _at_a_result(case: Case, result: Revealed, rank: int, doubt: Doubt | None) -> Iterator[Evidence]:
    seconds = max(case.since_guess, 0)
    if rank in (result.card, result.amount) or doubt is Doubt.CHEER:
        yield named("reaction.shout", constant=1, lateness=seconds**2)
    if doubt is Doubt.EVERYDAY:
        yield named("reaction.first_sip", constant=1, seconds=seconds)
    if rank <= result.amount and case.before and case.before[-1].action is not Action.PLAY:
        last = case.before[-1].utterance  # the number before, whatever it was heard as
        yield named(
            "reaction.further_sip",
            constant=1,
            lateness=(seconds / rank) ** 2,
            pause=case.pause(last) ** 2,
            length=last.end - last.start,
            other_voice=abs(case.utterance.level_db - last.level_db) / LEVEL_DB,
        )
