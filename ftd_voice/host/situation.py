"""Where the conversation stands, and what words mean there. It holds public facts only."""

import math
from dataclasses import dataclass, field, replace

from ftd_voice.game.events import Revealed
from ftd_voice.game.view import View
from ftd_voice.host import real_deck
from ftd_voice.host.prompts import Prompts
from ftd_voice.host.read_backs import VALUES, ReadBack
from ftd_voice.host.request import Source
from ftd_voice.language.intents import Detail, Intent, Kind

SECONDS_TO_CHANGE_MIND = 8.0  # of silence after a guess, in which "no, nine" replaces it
SECONDS_TO_TYPE_CHANGE = 20.0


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

    def meaning(self, intent: Intent, source: Source, at: float) -> Intent:
        """What an intent that was begun at this time asks for."""
        view = self.view
        if intent.kind is Kind.REMATCH:
            return replace(intent, kind=Kind.NEW_GAME)
        if intent.kind is Kind.SKIP:
            return replace(intent, name=intent.name or view.guesser)
        if intent.detail is Detail.INSTEAD:
            window = SECONDS_TO_CHANGE_MIND if source is Source.VOICE else SECONDS_TO_TYPE_CHANGE
            intent = replace(intent, kind=Kind.CORRECT if at - self.guess_told <= window else Kind.GUESS)
        if self.read_back:
            intent = self.read_back.as_answer(intent, source)
        else:
            intent = replace(intent, kind=real_deck.as_verdict(intent.kind, view))
        if intent.kind is Kind.GUESS or (intent.kind is Kind.CORRECT and self._is_new_try(intent, source)):
            return replace(intent, kind=real_deck.kind_of_value(view))
        return intent

    def _is_new_try(self, intent: Intent, source: Source) -> bool:
        """Whether "I said nine" is about a value that did not get through, and not about the last move."""
        waiting = self.read_back is not None and self.read_back.intent.kind in VALUES
        first = source is Source.VOICE and not self.correctable
        return (
            first or waiting or self.turned_down or intent.rank in self.tried
        ) and not real_deck.awaits_hint(self.view)
