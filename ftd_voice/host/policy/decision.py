"""Takes the action of least expected cost, among those that the rules leave open."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from ftd_voice.game.view import Phase
from ftd_voice.host import real_deck
from ftd_voice.host.policy.case import ANSWERS, SECONDS_TO_CHANGE, WITH_A_VALUE, Case, changes_mind, value_of
from ftd_voice.host.policy.costs import Odds, expected_costs
from ftd_voice.host.policy.memory import SECONDS_KEPT, Memory, Trace
from ftd_voice.host.policy.reactions import run
from ftd_voice.host.policy.weighing import by_value, likeliest, weigh
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.host.read_backs import FINAL, always_needs_a_yes
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Decision, Meaning, Reason, Utterance
from ftd_voice.language.intents import Detail, Doubt, Intent, Kind

_MOST_QUESTIONS = 2  # "not caught" for one move, or read-backs of one intent in a row

_ONLY_ASKING = frozenset({*QUESTIONS, Kind.RECORDS, Kind.REPEAT})
_NOT_WORTH_A_YES = frozenset({Kind.RESUME, Kind.LOUDER, Kind.QUIETER, Kind.SLOWER, Kind.FASTER})
_NOR_AFTER_THE_END = frozenset({Kind.SKIP, Kind.PAUSE, Kind.CAP})


def decide(utterance: Utterance, situation: Situation, memory: Memory) -> tuple[Decision, Memory]:
    """What to do about an utterance, and the memory with that utterance in it."""
    case = Case(utterance, situation, memory)
    decision = _choose(case, meanings := weigh(case))
    best = likeliest(meanings)[0].intent if meanings else None
    alone = weigh(Case(utterance, situation, replace(memory.after_move(), denied=memory.denied)))
    meant = {} if case.is_stale(Kind.GUESS) else by_value(alone, lambda each: each.meant)
    unmeant = by_value(alone, lambda each: each.said - each.meant)
    counting = decision.reason is Reason.REACTION and run(case, value_of(best)) > 0
    return decision, memory.adding(Trace(utterance, decision.action, best, meant, unmeant, counting))


def _choose(case: Case, meanings: Sequence[Meaning]) -> Decision:
    is_held = case.utterance.addressed
    if not meanings:
        reason = Reason.TOO_LONG if case.utterance.too_long else Reason.TALK
        return Decision(Action.NOT_CAUGHT if is_held else Action.IGNORE, reason=reason)
    best, right = likeliest(meanings)
    open_ = [each for each in meanings if each.intent and _why_closed(case, each.intent) is None]
    odds = Odds(
        right,
        rival=sum(each.meant for each in open_ if _is_rival(case, each.intent, best.intent)),
        guess=sum(each.meant for each in open_ if value_of(each.intent)),
        meant=sum(each.meant for each in open_),
        reaction=sum(each.said - each.meant for each in open_),
    )
    may_ask = _may_ask_again(case)
    costs = expected_costs(odds, case.din if may_ask else inf, changes_nothing=_only_asks(case, best.intent))
    allowed = _acts(case, best) if best.intent and best in open_ else []
    allowed += [Action.NOT_CAUGHT] if is_held else [Action.IGNORE] + [Action.NOT_CAUGHT] * may_ask
    action = min(allowed, key=lambda each: costs[each])
    if action is Action.READ_BACK and _is_insisted_on(case, best):
        action = Action.PLAY
    decision = Decision(action, best.intent, best.hypothesis.text, right, meanings=meanings)
    if case.situation.warm_up:
        decision = _in_warm_up(case, decision, case.situation.warm_up.rank)
    if decision.action in (Action.PLAY, Action.READ_BACK):
        return decision
    reason = _why_not(case, meanings, best, action)
    return replace(decision, intent=None, text="" if reason is Reason.TALK else decision.text, reason=reason)


def _in_warm_up(case: Case, decision: Decision, asked: int) -> Decision:
    """The takes that are heard worst teach the most. So a second call is the value, however it sounds."""
    is_call = decision.action is Action.NOT_CAUGHT or value_of(decision.intent)
    if decision.action is Action.IGNORE or not is_call or case.utterance.take is None:
        return decision
    is_second = any(trace.meant and trace.action is not Action.IGNORE for trace in case.before)
    if is_second or value_of(decision.intent) == asked:
        return replace(decision, action=Action.PLAY, intent=Intent(Kind.GUESS, asked))
    return replace(decision, action=Action.NOT_CAUGHT)


def _why_closed(case: Case, intent: Intent) -> Reason | None:
    """Why the dealer would not act on this now, even if it were sure of it."""
    situation, kind, waiting = case.situation, intent.kind, case.situation.read_back
    # A change of mind comes in the same breath as the guess, so it never answers the latest prompt.
    is_being_asked = waiting is not None and waiting.intent == intent and case.is_stale(Kind.YES)
    if is_being_asked or (case.is_stale(kind) and kind is not Kind.CORRECT):
        return Reason.STALE
    if not situation.is_open(intent) or (kind in ANSWERS and not (waiting or situation.warm_up)):
        return Reason.NOT_OPEN
    # "Hæ?" and "vent litt" are mostly said to friends, unless the dealer has just had a part.
    is_everyday = intent.doubt is Doubt.EVERYDAY and kind not in WITH_A_VALUE | FINAL | ANSWERS
    has_a_part = situation.holding or situation.paused or situation.tried or case.since_line <= SECONDS_KEPT
    return Reason.NOT_OPEN if is_everyday and not (has_a_part or case.utterance.addressed) else None


def _is_rival(case: Case, other: Intent | None, best: Intent | None) -> bool:
    """Just after a guess, "I said nine" and "I say nine" are different moves. Later they are the same."""
    if not (other and other.rank and best) or other == best:
        return False
    return other.rank != best.rank or (bool(value_of(other)) and case.since_guess <= SECONDS_TO_CHANGE)


def _acts(case: Case, best: Meaning) -> list[Action]:
    """The ways to act on an intent that is open."""
    intent, view, waiting = best.intent, case.situation.view, case.situation.read_back
    assert intent is not None
    if intent.kind is Kind.YES and waiting is not None and waiting.intent.kind in FINAL:
        return [Action.PLAY, Action.READ_BACK]
    if _only_asks(case, intent) or intent.kind in ANSWERS:
        return [Action.PLAY]
    # Asking about these would be a greater nuisance than ignoring them.
    is_minor = (
        intent.kind in _NOT_WORTH_A_YES
        or (intent.kind in _NOR_AFTER_THE_END and view.phase is Phase.OVER)
        or (intent.doubt is Doubt.EVERYDAY and intent.kind not in WITH_A_VALUE | FINAL)
        or intent.detail in (Detail.BRIEF, Detail.NEXT)
        or (intent.kind is Kind.VARIANT and not view.rules_open)
        or (intent.kind is Kind.GUESS and view.phase is Phase.VERDICT)
    )
    needs_a_yes = _never_plays(case, intent) or (
        _is_doubtful(case, best) and not _read_backs_of(case, intent)
    )
    return [Action.PLAY] * (not needs_a_yes) + [Action.READ_BACK] * (not is_minor)


def _only_asks(case: Case, intent: Intent | None) -> bool:
    """The first guess, said again, only replays the hint."""
    hint = case.situation.view.hint
    return intent is not None and (
        intent.kind in _ONLY_ASKING or intent == (hint and Intent(Kind.GUESS, hint.guess))
    )


def _may_ask_again(case: Case) -> bool:
    situation = case.situation
    may_ask = situation.warm_up or (
        situation.view.phase in (Phase.GUESS, Phase.CARD)
        and not (situation.paused or situation.holding)
        and case.memory.asked_again < _MOST_QUESTIONS
    )
    return bool(may_ask) and not case.is_stale(Kind.GUESS)


def _never_plays(case: Case, intent: Intent) -> bool:
    is_one = intent.kind in WITH_A_VALUE and intent.doubt is Doubt.EVERYDAY and not case.utterance.addressed
    return is_one or always_needs_a_yes(intent, case.situation.view)


def _is_doubtful(case: Case, best: Meaning) -> bool:
    """Whether a clear intent needs a yes all the same, unless it is said again."""
    intent, view = best.intent, case.situation.view
    assert intent is not None
    return (
        best.hypothesis.spotted
        or case.utterance.damaged  # part of a word can be another: thirteen and ten
        or (intent.kind is Kind.GUESS and intent.rank not in view.fitting)
        or value_of(intent) in case.memory.denied  # a word that was misheard once tends to be again
        or real_deck.may_be_the_guesser_again(best.hypothesis.intent, view)
        or (changes_mind(intent) and case.since_guess > SECONDS_TO_CHANGE)
    )


def _is_insisted_on(case: Case, best: Meaning) -> bool:
    if best.intent is None or _never_plays(case, best.intent) or best.intent.kind is Kind.YES:
        return False
    return _read_backs_of(case, best.intent) >= _MOST_QUESTIONS


def _read_backs_of(case: Case, intent: Intent) -> int:
    """How many times in a row this intent has just been read back, with no answer but itself."""
    count = 0
    for trace in reversed(case.before):
        if trace.action is Action.READ_BACK and trace.intent == intent:
            count += 1
        elif trace.action in (Action.PLAY, Action.READ_BACK):
            break
    return count


def _why_not(case: Case, meanings: Sequence[Meaning], best: Meaning, action: Action) -> Reason:
    """The likeliest account of an utterance that is neither played nor read back."""
    said, meant = (sum(shares) for shares in zip(*((m.said, m.meant) for m in meanings), strict=True))
    in_passing = sum(each.said for each in meanings if each.intent is None and each.hypothesis.intent is None)
    accounts = {
        Reason.TALK: 1 - said + in_passing,
        Reason.REACTION: said - meant - in_passing,
        (best.intent and _why_closed(case, best.intent)) or Reason.UNSURE: meant,
    }
    return Reason.UNSURE if action is Action.NOT_CAUGHT else max(accounts, key=lambda each: accounts[each])
