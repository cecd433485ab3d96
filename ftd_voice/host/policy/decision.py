"""Chooses the action for a weighed utterance."""

from ftd_voice.game.view import Phase
from ftd_voice.host import real_deck
from ftd_voice.host.policy.case import Case
from ftd_voice.host.policy.memory import Memory, Trace
from ftd_voice.host.policy.reactions import Reaction, is_fresh, reaction
from ftd_voice.host.policy.thresholds import THRESHOLDS, Thresholds
from ftd_voice.host.policy.weighing import ANSWERS, VALUES, Weighed, weigh
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.host.read_backs import FINAL, always_needs_a_yes
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Decision, Utterance
from ftd_voice.language.intents import Detail, Doubt, Intent, Kind

_FREE = frozenset({*QUESTIONS, Kind.REPEAT, *ANSWERS})  # done on a likelihood, since nothing is spent
_TRIFLES = frozenset({Kind.RESUME, Kind.LOUDER, Kind.QUIETER, Kind.SLOWER, Kind.FASTER})  # not worth a yes
_TRIFLES_AFTER_THE_END = _TRIFLES | {Kind.SKIP, Kind.PAUSE, Kind.CAP}


def decide(
    utterance: Utterance, situation: Situation, memory: Memory, limits: Thresholds = THRESHOLDS
) -> tuple[Decision, Memory]:
    """What to do about an utterance, and the memory with that utterance in it."""
    if not utterance.hypotheses:
        return Decision(), memory.adding(Trace(utterance, Action.IGNORE, None))
    case = Case(utterance, situation, memory, limits)
    weighed = weigh(case, with_tries=True)
    reacts = reaction(case, weighed)
    action = _choose(case, weighed, reacts)
    is_try = action is not Action.PLAY and reacts is None and not case.is_stale(Kind.GUESS)
    values = weigh(case, with_tries=False).values if is_try else {}
    counting = reacts in (Reaction.MAY_COUNT, Reaction.COUNTS) and action is not Action.PLAY
    intent = weighed.intent if action in (Action.PLAY, Action.READ_BACK) else None
    text = weighed.hypothesis.text if weighed.confidence >= limits.read_back else ""
    trace = Trace(utterance, action, weighed.intent, values, counting)
    return Decision(action, intent, text, weighed.confidence), memory.adding(trace)


def _choose(case: Case, weighed: Weighed, reacts: Reaction | None) -> Action:
    intent, limits, waiting = weighed.intent, case.limits, case.situation.read_back
    if reacts is Reaction.COUNTS or (reacts and case.follows_result):
        return Action.IGNORE
    enough = limits.read_back if intent and intent.kind in VALUES else limits.answer
    if weighed.confidence < enough or intent is None or (intent.kind in ANSWERS and not waiting):
        return Action.NOT_CAUGHT if reacts is None and _is_likely_guess(case, weighed) else Action.IGNORE
    if not _is_open(case, intent):
        return Action.IGNORE
    if intent.kind in _FREE:
        final = intent.kind is Kind.YES and waiting is not None and waiting.intent.kind in FINAL
        return Action.READ_BACK if final and weighed.confidence < limits.play else Action.PLAY
    if _is_sure(case, weighed, intent, reacts):
        return Action.PLAY
    being_asked = waiting is not None and waiting.intent == intent and case.is_stale(Kind.YES)
    return Action.IGNORE if being_asked or _is_trifle(case, intent) else Action.READ_BACK


def _is_open(case: Case, intent: Intent) -> bool:
    """Whether the dealer would act on this now, if it were sure of it."""
    situation, kind = case.situation, intent.kind
    # A change of mind comes in the same breath as the guess, so it never answers the latest prompt.
    if case.is_stale(kind) and kind is not Kind.CORRECT:
        return False
    if not situation.is_open(intent):
        return False
    if intent.doubt is not Doubt.EVERYDAY or kind in VALUES | FINAL or situation.holding or situation.paused:
        return True
    # "Hæ?" and "vent litt" are mostly said to friends.
    just_spoke = case.utterance.start - situation.line_end <= case.limits.try_seconds
    return not case.amid_talk and (just_spoke or bool(situation.tried))


def _is_sure(case: Case, weighed: Weighed, intent: Intent, reacts: Reaction | None) -> bool:
    view, limits = case.situation.view, case.limits
    is_value = intent.kind in VALUES
    if always_needs_a_yes(intent, view) or (is_value and intent.doubt is Doubt.EVERYDAY):
        return False
    if intent.kind is Kind.GUESS and view.hint and intent.rank == view.hint.guess:
        return True  # it only replays the hint
    insisted = 0 if case.is_stale(Kind.YES) else _read_backs_of(case, intent)
    if insisted >= 2:
        return True
    if weighed.confidence < limits.play or (is_value and weighed.rival >= limits.rival):
        return False
    if reacts is not None:
        return insisted > 0 and not is_fresh(case)
    return insisted > 0 or not _is_suspect(case, weighed, intent)


def _is_suspect(case: Case, weighed: Weighed, intent: Intent) -> bool:
    """Whether a clear intent needs a yes all the same, unless it is insisted on."""
    view = case.situation.view
    changes_mind = intent.kind is Kind.CORRECT and intent.detail is Detail.INSTEAD
    return (
        weighed.hypothesis.spotted
        or case.utterance.damaged  # part of a word can be another: thirteen and ten
        or (intent.kind is Kind.GUESS and intent.rank not in view.fitting)
        or real_deck.may_be_the_guesser_again(weighed.hypothesis.intent, view)
        or (changes_mind and case.since_guess > case.limits.change_seconds)
    )


def _is_trifle(case: Case, intent: Intent) -> bool:
    """Whether asking would be a greater nuisance than ignoring."""
    view = case.situation.view
    return (
        intent.kind in (_TRIFLES_AFTER_THE_END if view.phase is Phase.OVER else _TRIFLES)
        or (intent.doubt is Doubt.EVERYDAY and intent.kind not in VALUES | FINAL)
        or intent.detail is Detail.BRIEF
        or (intent.kind is Kind.VARIANT and not view.rules_open)
        or (intent.kind is Kind.GUESS and view.phase is Phase.VERDICT)
    )


def _read_backs_of(case: Case, intent: Intent) -> int:
    """How many times in a row this intent has just been read back, with no answer but itself."""
    count = 0
    for trace in reversed(case.memory.recent(case.utterance.start)):
        if trace.action is Action.READ_BACK and trace.intent == intent:
            count += 1
        elif trace.action in (Action.PLAY, Action.READ_BACK):
            break
    return count


def _is_likely_guess(case: Case, weighed: Weighed) -> bool:
    """Whether a lone call that stands out is near enough to a value to ask for it again."""
    utterance, situation, limits = case.utterance, case.situation, case.limits
    return (
        situation.view.phase in (Phase.GUESS, Phase.CARD)
        and not (situation.paused or situation.holding or case.follows_result or case.is_stale(Kind.GUESS))
        and sum(weighed.values.values()) >= limits.not_caught
        and utterance.rise_db >= limits.stands_out_db
        and utterance.end - utterance.start <= limits.call_seconds
        and not case.amid_talk
        and case.memory.asked_again < limits.most_not_caught
    )
