"""The one place that decides what an utterance leads to: play, read back, "not caught", or nothing.

It is pure. `play`, `hear` and the benchmarks all call `decide`, whichever engine has scored the sound.
"""

from collections import Counter
from dataclasses import dataclass
from math import log1p

from ftd_voice.game.view import Phase
from ftd_voice.host import real_deck
from ftd_voice.host.memory import Memory, Trace
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.host.read_backs import FINAL, always_needs_a_yes
from ftd_voice.host.request import Source
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Decision, Utterance
from ftd_voice.language.hypothesis import Hypothesis, posteriors
from ftd_voice.language.intents import Detail, Doubt, Intent, Kind


@dataclass(frozen=True)
class Thresholds:
    # Probabilities
    play: float = 0.6
    answer: float = 0.5  # a question is answered, and a command read back
    read_back: float = 0.3  # a value is read back
    rival: float = 0.1  # another value forces a read-back: a wrong play costs far more
    not_caught: float = 0.05  # all values together
    # Log odds that the situation adds. They tilt, and never rule out.
    awaited: float = 1.5
    command: float = -1.0  # far rarer than a guess, and more annoying when made up
    stray: float = -2.0  # a yes or no that answers nothing
    unlikely_value: float = -2.5  # against the hint, or already denied
    after_talk: float = -2.6
    # A value's odds grow by this times the probability that an earlier try was the same value.
    repeat_gain: float = 100.0
    # Seconds
    try_seconds: float = 8.0  # tries add up for this long
    reaction_seconds: float = 2.0  # after a result, while the table shouts at it
    sip_seconds: float = 1.5  # for each sip, while the table may be counting
    run_seconds: float = 1.8  # between two counted numbers
    hasty_seconds: float = 0.7  # after a hint, in which the next number is no considered guess
    change_seconds: float = 3.0  # after a guess, beyond which "no, nine" may be the next guess
    talk_seconds: float = 1.0  # this much sound is talk
    talk_pause_seconds: float = 0.8
    call_seconds: float = 1.2  # the longest call that can draw "not caught"
    # Decibels
    same_voice_db: float = 6.0  # a level this near another may be the same person going on
    stands_out_db: float = 15.0  # above the noise floor
    # Counts
    most_not_caught: int = 2  # for one move
    most_chatter: int = 2  # as loud, unplayed utterances in memory, beyond which the table is talking


THRESHOLDS = Thresholds()

_VALUES = frozenset({Kind.GUESS, Kind.CORRECT, Kind.CARD})
_ANSWERS = frozenset({Kind.YES, Kind.NO})
_VERDICTS = real_deck.REPORTS - {Kind.CARD}
_FREE = frozenset({*QUESTIONS, Kind.REPEAT, *_ANSWERS})  # done on a likelihood, and never read back
_TRIFLES = frozenset({Kind.RESUME, Kind.LOUDER, Kind.QUIETER, Kind.SLOWER, Kind.FASTER})  # not worth a yes
_TRIFLES_AFTER_THE_END = _TRIFLES | {Kind.SKIP, Kind.PAUSE, Kind.CAP}


def decide(
    utterance: Utterance, situation: Situation, memory: Memory, limits: Thresholds = THRESHOLDS
) -> tuple[Decision, Memory]:
    """What to do about an utterance, and the memory with that utterance in it."""
    case = _Case(utterance, situation, memory, limits)
    if not utterance.hypotheses:
        return Decision(), memory.adding(Trace(utterance, Action.IGNORE, None))
    shares = case.shares(with_tries=True)
    intent = max(shares, key=lambda intent: shares[intent])
    best, intent = max((pair for pair in case.meanings if pair[1] == intent), key=lambda p: p[0].log_odds)
    confidence = shares[intent]
    counting = intent is not None and confidence >= limits.not_caught and case.may_count(best, intent)
    action = case.action(best, intent, shares, counting=counting)
    acted = action in (Action.PLAY, Action.READ_BACK)
    text = best.text if confidence >= limits.read_back else ""
    a_try = action is not Action.PLAY and not counting and case.is_try
    trace = Trace(utterance, action, intent, _ranks(case.shares(with_tries=False)) if a_try else {}, counting)
    return Decision(action, intent if acted else None, text, confidence), memory.adding(trace)


def tried_ranks(memory: Memory, now: float, limits: Thresholds = THRESHOLDS) -> frozenset[int]:
    """The values that may just have been guessed in vain."""
    tries = [
        t for t in memory.recent(now, limits.try_seconds) if not (t.intent and t.intent.kind is Kind.CORRECT)
    ]
    return frozenset(rank for trace in tries for rank, p in trace.values.items() if p >= limits.not_caught)


def _ranks(shares: dict[Intent | None, float]) -> dict[int, float]:
    ranks: dict[int, float] = {}
    for intent, share in shares.items():
        if intent and intent.kind in _VALUES and intent.rank:
            ranks[intent.rank] = ranks.get(intent.rank, 0.0) + share
    return ranks


class _Case:
    """One utterance in its situation."""

    def __init__(self, utterance: Utterance, situation: Situation, memory: Memory, limits: Thresholds):
        self.utterance, self.situation, self.memory, self.limits = utterance, situation, memory, limits
        self.view = situation.view
        self.meanings = [
            (each, each.intent and situation.meaning(each.intent, Source.VOICE, utterance.start))
            for each in utterance.hypotheses
        ]
        # Far fainter sounds are the crowd, and say nothing about this speaker.
        self.before = [
            trace
            for trace in memory.recent(utterance.start)
            if trace.utterance.level_db > utterance.level_db - limits.same_voice_db
        ]
        self.follows_talk = self._talk_seconds() >= limits.talk_seconds
        self.since_guess = utterance.start - situation.guess_told
        self.is_try = not self.follows_talk and not situation.prompts.is_stale(Kind.GUESS, utterance.prompt)

    # Weighing

    def shares(self, *, with_tries: bool) -> dict[Intent | None, float]:
        """The probability of each meaning."""
        tried = Counter[int]()
        for trace in self.memory.recent(self.utterance.start, self.limits.try_seconds) if with_tries else ():
            tried.update({rank: p for rank, p in trace.values.items() if rank not in self.memory.denied})
        log_odds = [
            hypothesis.log_odds
            + self._prior(intent)
            + self.limits.after_talk * self.follows_talk
            + log1p(
                self.limits.repeat_gain * tried[intent.rank or 0] * (intent.kind in _VALUES) if intent else 0
            )
            for hypothesis, intent in self.meanings
        ]
        shares: dict[Intent | None, float] = {}
        for (_, intent), share in zip(self.meanings, posteriors(log_odds), strict=True):
            shares[intent] = shares.get(intent, 0.0) + share
        return shares

    def _prior(self, intent: Intent | None) -> float:
        limits, view = self.limits, self.view
        if intent is None:
            return limits.command
        if intent.kind in _ANSWERS:
            return limits.awaited if self.situation.read_back else limits.stray
        if intent.kind is Kind.CORRECT:
            return 0.0 if self.since_guess <= limits.try_seconds or intent.detail is None else limits.command
        if intent.kind in _VALUES:
            likely = intent.rank in view.fitting and intent.rank not in self.memory.denied
            return 0.0 if likely else limits.unlikely_value
        verdict = intent.kind in _VERDICTS and view.phase is Phase.VERDICT
        return (
            limits.awaited
            if verdict or (intent.kind is Kind.RESUME and self.situation.paused)
            else limits.command
        )

    def _talk_seconds(self) -> float:
        """The length of the ignored talk that this utterance goes on from. Halting talk comes in pieces."""
        start, end = self.utterance.start, None
        for trace in reversed(self.before):
            if (
                trace.action is not Action.IGNORE
                or start - trace.utterance.end > self.limits.talk_pause_seconds
            ):
                break
            start, end = trace.utterance.start, end or trace.utterance.end
        return end - start if end else 0.0

    # Reactions

    def may_count(self, best: Hypothesis, intent: Intent) -> bool:
        """Whether a number may open a run, or go on with one."""
        if intent.kind is not Kind.GUESS or intent.rank is None or not _is_bare(best):
            return False
        return intent.doubt is Doubt.EVERYDAY or self._in_run(intent) or self._may_be_sips(intent.rank)

    def _in_run(self, intent: Intent) -> bool:
        """One number may have been missed on the way."""
        last = next((trace for trace in reversed(self.before) if trace.counting), None)
        if not (last and last.intent and last.intent.rank and intent.rank):
            return False
        heard_until = max(self.before[-1].utterance.end, self.situation.line_end)
        steps = 1 + (last is not self.before[-1])
        close = self.utterance.start - heard_until <= self.limits.run_seconds
        return close and 0 < abs(intent.rank - last.intent.rank) <= steps

    def _may_be_sips(self, rank: int) -> bool:
        result, hint, limits = self.situation.result, self.view.hint, self.limits
        if result is None:
            return (
                hint is not None and abs(rank - hint.guess) == 1 and self.since_guess <= limits.hasty_seconds
            )
        if rank == result.amount and self.since_guess <= limits.reaction_seconds:
            return True
        last = self.before[-1] if self.before and self.before[-1].action is not Action.PLAY else None
        goes_on = last is not None and self.utterance.start - last.utterance.end <= limits.run_seconds
        return rank <= result.amount and goes_on and self._sipping

    @property
    def _sipping(self) -> bool:
        result, limits = self.situation.result, self.limits
        return bool(
            result and self.since_guess <= limits.reaction_seconds + result.amount * limits.sip_seconds
        )

    def _is_reaction(self, best: Hypothesis, intent: Intent) -> bool:
        result = self.situation.result
        if result is None or self.since_guess > self.limits.reaction_seconds or intent.kind is not Kind.GUESS:
            return False
        return _is_bare(best) and (intent.rank == result.card or intent.doubt is Doubt.CHEER)

    # Choosing

    def action(
        self, best: Hypothesis, intent: Intent | None, shares: dict[Intent | None, float], *, counting: bool
    ) -> Action:
        limits = self.limits
        if intent is None or not self._is_open(intent):
            return Action.IGNORE
        if counting and (self._in_run(intent) or (intent.doubt is Doubt.EVERYDAY and self._opens_count)):
            return Action.IGNORE
        confidence = shares[intent]
        if confidence < (limits.read_back if intent.kind in _VALUES else limits.answer):
            return Action.NOT_CAUGHT if not counting and self._is_likely_guess(shares) else Action.IGNORE
        if intent.kind in _FREE:
            waiting = self.situation.read_back
            final = intent.kind is Kind.YES and waiting is not None and waiting.intent.kind in FINAL
            return Action.READ_BACK if final and confidence < limits.play else Action.PLAY
        if self._is_sure(best, intent, shares, counting=counting):
            return Action.PLAY
        trifles = _TRIFLES_AFTER_THE_END if self.view.phase is Phase.OVER else _TRIFLES
        out_of_turn = intent.kind is Kind.GUESS and self.view.phase is Phase.VERDICT
        return (
            Action.IGNORE
            if intent.kind in trifles or intent.detail is Detail.BRIEF or out_of_turn
            else Action.READ_BACK
        )

    def _is_open(self, intent: Intent) -> bool:
        """Whether the dealer would act on this now, if it were sure of it."""
        situation, kind = self.situation, intent.kind
        if situation.paused:
            return kind is Kind.RESUME or (kind is Kind.JOIN and self.view.phase is Phase.PLAYERS)
        # A change of mind comes in the same breath as the guess, so it never answers the latest prompt.
        if situation.prompts.is_stale(kind, self.utterance.prompt) and kind is not Kind.CORRECT:
            return False
        if kind in _ANSWERS:
            return situation.read_back is not None
        if kind in real_deck.REPORTS:
            return self.view.pending is not None
        if kind is Kind.GUESS:
            return self.view.phase is not Phase.OVER
        if intent.doubt is Doubt.EVERYDAY and kind not in {*_VALUES, *FINAL}:  # "hæ?" is mostly for friends
            spoke = self.utterance.start - situation.line_end <= self.limits.try_seconds
            return not self.follows_talk and (spoke or bool(situation.tried))
        return True

    @property
    def _opens_count(self) -> bool:
        """Whether a bare "one" is the first sip. Said again, it is read back."""
        return self._sipping and not any(trace.counting for trace in self.before)

    def _is_sure(
        self, best: Hypothesis, intent: Intent, shares: dict[Intent | None, float], *, counting: bool
    ) -> bool:
        view, limits = self.view, self.limits
        if intent.kind is Kind.GUESS and view.hint and intent.rank == view.hint.guess:
            return True  # it only replays the hint
        if always_needs_a_yes(intent, view) or (intent.kind in _VALUES and intent.doubt is Doubt.EVERYDAY):
            return False
        read_backs = self._read_backs_of(intent)
        if read_backs >= 2:
            return True
        rival = any(rank != intent.rank and p >= limits.rival for rank, p in _ranks(shares).items())
        if shares[intent] < limits.play or (intent.kind in _VALUES and rival):
            return False
        if self._is_reaction(best, intent) or (counting and not read_backs):
            return False
        return read_backs > 0 or not self._is_suspect(best, intent)

    def _is_suspect(self, best: Hypothesis, intent: Intent) -> bool:
        """Whether a clear intent needs a yes all the same, unless it is insisted on."""
        view = self.view
        return (
            best.spotted
            or self.utterance.damaged  # part of a word can be another: thirteen and ten
            or (intent.kind is Kind.GUESS and intent.rank not in view.fitting)
            or real_deck.may_be_the_guesser_again(best.intent, view)
            or (
                intent.kind is Kind.CORRECT
                and intent.detail is Detail.INSTEAD
                and self.since_guess > self.limits.change_seconds
            )
        )

    def _read_backs_of(self, intent: Intent) -> int:
        """How many times in a row this intent has just been read back, with no answer but itself."""
        count = 0
        for trace in reversed(self.memory.recent(self.utterance.start)):
            if trace.action is Action.READ_BACK and trace.intent == intent:
                count += 1
            elif trace.action in (Action.PLAY, Action.READ_BACK):
                break
        return count

    def _is_likely_guess(self, shares: dict[Intent | None, float]) -> bool:
        """Whether a lone call that stands out is near enough to a value to ask for it again."""
        utterance, limits = self.utterance, self.limits
        awaited = self.view.phase in (Phase.GUESS, Phase.CARD) and not self.situation.read_back
        reacting = self.situation.result is not None and self.since_guess <= limits.reaction_seconds
        chatter = sum(trace.action is Action.IGNORE for trace in self.before)
        return (
            awaited
            and self.is_try
            and not reacting
            and sum(_ranks(shares).values()) >= limits.not_caught
            and utterance.rise_db >= limits.stands_out_db
            and utterance.end - utterance.start <= limits.call_seconds
            and chatter <= limits.most_chatter
            and self.memory.asked_again < limits.most_not_caught
        )


def _is_bare(hypothesis: Hypothesis) -> bool:
    """Whether it is a value as people shout it: "fire!", "en tier!". A guessing phrase is no reaction."""
    return len(set(hypothesis.text.split())) <= 2
