"""Values that are no guesses: shouts at a result, and counting."""

from enum import Enum, auto

from ftd_voice.host.policy.case import Case
from ftd_voice.host.policy.weighing import Weighed
from ftd_voice.host.utterance import Action
from ftd_voice.language.intents import Doubt, Kind


class Reaction(Enum):
    SHOUT = auto()  # the card or a cheer, just after a result
    MAY_COUNT = auto()  # a number that may open a run, or be a guess
    COUNTS = auto()  # the next number of a run


def reaction(case: Case, weighed: Weighed) -> Reaction | None:
    """What else than a guess a bare value may be. A guessing phrase is no reaction."""
    intent, result = weighed.intent, case.situation.result
    is_bare = len(set(weighed.hypothesis.text.split())) <= 2  # "fire!", "en tier!"
    if not (intent and intent.kind is Kind.GUESS and intent.rank and is_bare):
        return None
    if weighed.confidence < case.limits.not_caught:
        return None
    if _continues_run(case, intent.rank):
        return Reaction.COUNTS
    if intent.doubt is Doubt.EVERYDAY:  # a bare "one" is the first sip, unless it is said again
        first_sip = _sipping(case) and not any(trace.counting for trace in case.before)
        return Reaction.COUNTS if first_sip else Reaction.MAY_COUNT
    if _may_open_run(case, intent.rank):
        return Reaction.MAY_COUNT
    shouted = result and is_fresh(case) and (intent.rank == result.card or intent.doubt is Doubt.CHEER)
    return Reaction.SHOUT if shouted else None


def is_fresh(case: Case) -> bool:
    """Whether a result is so fresh that the table may still be shouting at it."""
    same_breath = case.before and case.is_stale(Kind.YES)  # begun before the dealer's reply was heard
    began = (case.before[-1] if same_breath else case).utterance.start
    fresh = began - case.situation.guess_told <= case.limits.reaction_seconds
    return fresh and case.situation.result is not None


def _sipping(case: Case) -> bool:
    result, limits = case.situation.result, case.limits
    seconds = case.since_guess - limits.reaction_seconds
    return result is not None and seconds <= result.amount * limits.sip_seconds


def _continues_run(case: Case, rank: int) -> bool:
    # What the dealer has answered since then was no part of the run.
    last = next((t for t in reversed(case.before) if t.counting or t.action is not Action.IGNORE), None)
    if not (last and last.counting and last.intent and last.intent.rank):
        return False
    pause = case.utterance.start - max(case.before[-1].utterance.end, case.situation.line_end)
    longest_step = 1 if last is case.before[-1] else 2  # a number between them was not made out
    return pause <= case.limits.run_seconds and 0 < abs(rank - last.intent.rank) <= longest_step


def _may_open_run(case: Case, rank: int) -> bool:
    result, hint = case.situation.result, case.situation.view.hint
    if result is None:  # the run began with the guess itself
        hasty = case.since_guess <= case.limits.hasty_seconds
        return hasty and hint is not None and abs(rank - hint.guess) == 1
    if rank == result.amount and is_fresh(case):
        return True
    # The run's first number may not have been made out.
    last = case.before[-1] if case.before else None
    goes_on = last is not None and case.utterance.start - last.utterance.end <= case.limits.run_seconds
    return goes_on and rank <= result.amount and _sipping(case)
