"""What is read back before it is done, and what the next words mean while it waits."""

from dataclasses import dataclass, replace

from ftd_voice.game.view import View
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Detail, Doubt, Intent, Kind
from ftd_voice.language.replies import Confirm, ConfirmCommand

SECONDS_TO_ANSWER = 10.0
SECONDS_TO_TYPE = 30.0

FINAL = frozenset({Kind.NEW_GAME, Kind.QUIT})
"""The commands that no undo takes back."""

NAMING_A_CARD = frozenset({Kind.GUESS, Kind.CARD})
_CHANGING_THE_SCORE = NAMING_A_CARD | {Kind.CORRECT, Kind.UNDO}

_ANSWERS = {Kind.RIGHT: Kind.YES, Kind.WRONG: Kind.NO}


@dataclass(frozen=True)
class ReadBack:
    """An intent that waits for a yes."""

    intent: Intent
    request: Request

    @property
    def patience(self) -> float:
        """The seconds of silence after which it expires."""
        return SECONDS_TO_ANSWER if self.request.spoken else SECONDS_TO_TYPE

    def question(self, view: View) -> Confirm | ConfirmCommand:
        intent = self.intent
        if intent.kind is Kind.GUESS and intent.rank is not None:
            return Confirm(intent.rank, against=None if intent.rank in view.fitting else view.hint)
        detail = None if intent.detail in (Detail.INSTEAD, Detail.EXCLAIMED) else intent.detail
        return ConfirmCommand(intent.kind, intent.rank, intent.name, intent.amount, detail, intent.other)

    def as_answer(self, intent: Intent, source: Source) -> Intent:
        """What an intent means as a reply to this read-back."""
        asked = self.intent.kind
        if intent.kind is Kind.UNDO and asked is not Kind.UNDO and source is not Source.TAPPED:
            return Intent(Kind.NO)  # "you misheard" is about the read-back, not about the move before it
        goes_on = intent.kind is Kind.RESUME or (intent.detail is Detail.GO_ON and asked is Kind.QUIT)
        if goes_on and asked in FINAL and source is not Source.TAPPED:
            return Intent(Kind.NO)
        if intent.kind is Kind.GUESS and asked is Kind.CORRECT and source is Source.VOICE:
            return replace(intent, kind=Kind.CORRECT)
        return replace(intent, kind=_ANSWERS.get(intent.kind, intent.kind))


def always_needs_a_yes(intent: Intent, view: View) -> bool:
    """Whether an intent is read back even when it is typed or tapped."""
    if intent.kind is Kind.PENALTY or (
        intent.doubt is Doubt.AMID_TALK and intent.kind in _CHANGING_THE_SCORE
    ):
        return True
    return intent.kind in FINAL and bool(view.cards_left or intent.doubt)
