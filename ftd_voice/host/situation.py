"""Where the conversation stands, and what words mean there. It holds public facts only."""

import math
from dataclasses import dataclass, field, replace

from ftd_voice.game.events import Revealed
from ftd_voice.game.view import Phase, View
from ftd_voice.host import real_deck
from ftd_voice.host.prompts import Prompts
from ftd_voice.host.read_backs import NAMING_A_CARD, ReadBack
from ftd_voice.host.request import Source
from ftd_voice.language.intents import REPORTS, Awaiting, Detail, Doubt, Intent, Kind, is_open
from ftd_voice.language.replies import WarmUp

SECONDS_TO_CHANGE_MIND = 8.0  # of silence after a guess, in which "no, nine" replaces it
SECONDS_TO_TYPE_CHANGE = 20.0

_AWAITING = {
    Phase.GUESS: Awaiting.GUESS,
    Phase.VERDICT: Awaiting.VERDICT,
    Phase.CARD: Awaiting.CARD,
    Phase.PLAYERS: Awaiting.PLAYERS,
    Phase.OVER: Awaiting.NEW_GAME,
}


@dataclass(frozen=True)
class Situation:
    """Times are seconds on the host's clock. A line that is still being said has its expected end."""

    view: View
    paused: bool = False
    holding: bool = False  # the dealer has been asked to wait a moment
    read_back: ReadBack | None = None
    prompts: Prompts = field(default_factory=Prompts)
    turned_down: bool = False  # the last value got a no, or was refused
    tried: frozenset[int] = frozenset()  # ranks that may just have been guessed in vain
    correctable: bool = True  # there is a guess that "I said" could replace
    line_end: float = -math.inf  # of the dealer's last line
    guess_told: float = -math.inf  # the end of the line that answered the last guess, while that stands
    result: Revealed | None = None  # the result that this line told
    warm_up: WarmUp | None = None  # the value that a player is asked to say

    @property
    def awaiting(self) -> Awaiting:
        """What the dealer waits for, apart from any read-back."""
        if self.warm_up:
            return Awaiting.WARM_UP
        waiting = _AWAITING[self.view.phase]
        return Awaiting.RESUME if self.paused and waiting is not Awaiting.PLAYERS else waiting

    def is_open(self, intent: Intent) -> bool:
        """Whether the dealer would act on this meaning now, if it were spoken."""
        asked_aloud = self.read_back is not None and self.read_back.request.spoken
        return is_open(intent, self.awaiting) or (asked_aloud and intent.kind in (Kind.YES, Kind.NO))

    def meaning(self, intent: Intent, source: Source, at: float) -> Intent | None:
        """What an intent that was begun at this time asks for. None if it is only said in passing."""
        view = self.view
        if self.warm_up and intent.kind is Kind.GUESS:
            return Intent(Kind.GUESS, intent.rank)
        if self.warm_up and intent.kind is Kind.NO:
            return Intent(Kind.RESUME)
        if intent.kind is Kind.REMATCH:
            return replace(intent, kind=Kind.NEW_GAME)
        if intent.detail is Detail.NEXT:
            return Intent(Kind.WHOSE_TURN, doubt=intent.doubt)
        if intent.detail is Detail.SITTING_OUT:
            intent = replace(intent, detail=None if intent.name == view.guesser else Detail.AWAY)
        if intent.kind is Kind.SKIP:
            return replace(intent, name=intent.name or view.guesser)
        if intent.detail is Detail.ANSWER and intent.kind in REPORTS:
            return intent if real_deck.may_correct(intent.kind, view) else None
        if intent.detail is Detail.MISSPOKE:
            intent = replace(intent, detail=Detail.ANSWER if view.answered else None)
        return self._in_the_turn(intent, source, at)

    def _in_the_turn(self, intent: Intent, source: Source, at: float) -> Intent | None:
        """Values and answers, which mean what the turn and any read-back make of them."""
        view = self.view
        window = SECONDS_TO_CHANGE_MIND if source is Source.VOICE else SECONDS_TO_TYPE_CHANGE
        fresh = at - self.guess_told <= window
        if self._is_a_groan(intent, fresh=fresh):
            return None
        if intent.detail is Detail.INSTEAD:
            may_change = fresh and (view.hint is not None or view.pending is not None)
            late_groan = may_change and view.last is not None and intent.rank == view.last.card
            doubt = Doubt.AMID_TALK if late_groan else intent.doubt
            intent = replace(intent, kind=Kind.CORRECT if may_change else Kind.GUESS, doubt=doubt)
        if self.read_back:
            intent = self.read_back.as_answer(intent, source)
        else:
            intent = replace(intent, kind=real_deck.as_verdict(intent.kind, view))
        if intent.kind is Kind.GUESS or (intent.kind is Kind.CORRECT and self._is_new_try(intent, source)):
            return replace(intent, kind=real_deck.kind_of_value(view), name=None)
        return intent

    def _is_a_groan(self, intent: Intent, *, fresh: bool) -> bool:
        """Whether "no, a nine" or "damn, a nine" is about what was just told, with no new try under way."""
        view = self.view
        if view.pending or self.read_back or self.turned_down:
            return False
        told = view.last.card if view.last else None
        after_the_card = told is not None and view.hint is None
        if intent.detail is Detail.EXCLAIMED:
            cheers = after_the_card and fresh and intent.doubt is Doubt.CHEER
            return cheers or intent.rank in (told, view.hint and view.hint.guess)
        return intent.detail is Detail.INSTEAD and after_the_card and (fresh or intent.rank == told)

    def _is_new_try(self, intent: Intent, source: Source) -> bool:
        """Whether "I said nine" is about a value that did not get through, and not about the last move."""
        if intent.name and intent.name != self.view.guesser:
            return False
        waiting = self.read_back is not None and self.read_back.intent.kind in NAMING_A_CARD
        first = source is Source.VOICE and not self.correctable
        return (
            first or waiting or self.turned_down or intent.rank in self.tried
        ) and not real_deck.awaits_hint(self.view)
