"""The conversation's logic: requests in, events out."""

from dataclasses import replace

from ftd_voice.game import events, moves
from ftd_voice.game.cards import RANKS
from ftd_voice.game.game import Game
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.view import Phase
from ftd_voice.host import real_deck
from ftd_voice.host.failures import Failures
from ftd_voice.host.floor import Floor, sentences_of
from ftd_voice.host.moving import MOVES
from ftd_voice.host.prompts import Prompts
from ftd_voice.host.questions import QUESTIONS, standing_hint, whats_awaited
from ftd_voice.host.read_backs import FINAL, SECONDS_TO_ANSWER, VALUES, ReadBack, needs_a_yes
from ftd_voice.host.request import Request
from ftd_voice.host.stood import StandingGuesses
from ftd_voice.language import replies
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.replies import Event

SECONDS_BEFORE_REMINDER = 30.0

_WITH_RANK = VALUES | {Kind.CORRECT, Kind.COUNT_LEFT, Kind.COUNT_USED}
_TURN_TAKING = real_deck.REPORTS | {Kind.GUESS}
_VOLUME_STEPS = {Kind.LOUDER: 1, Kind.QUIETER: -1}
_NOT_WORTH_A_READ_BACK = {Kind.RESUME, *_VOLUME_STEPS}
_NOT_WORTH_IT_AFTER_THE_END = {*_NOT_WORTH_A_READ_BACK, Kind.SKIP, Kind.PAUSE, Kind.CAP}
_LEAVING_THE_TURN_ALONE = (events.Joined, events.Left, events.CapSet)


class Conversation:
    def __init__(self, game: Game, floor: Floor) -> None:
        self.game = game
        self.read_back: ReadBack | None = None
        self.finished = False
        self.prompts = Prompts()
        self.guesses = StandingGuesses()
        self._floor = floor
        self._failures = Failures()
        self._on_a_break = False
        self._reminded = False
        self._value_unplayed = False  # the last value was heard but turned down, so "I said" is a new try

    @property
    def paused(self) -> bool:
        return self._on_a_break or self.game.view.phase is Phase.PLAYERS

    def begin(self, game: Game, *, resumed: bool = False) -> list[Event]:
        """Open a game, in place of any other."""
        self.game = game
        self.guesses.settle_all()
        self._failures = Failures()
        self._on_a_break = False
        self._move_on()
        view = game.view
        start = replies.Start(view.dealer, view.guesser, resumed)
        if not resumed:
            return [start, game.setup.remark] if game.setup.remark else [start]
        return [start, *([events.Ended(view.totals, view.winners)] if game.finished else whats_awaited(view))]

    def expire(self) -> list[Event]:
        """Let go of what has waited too long for an answer."""
        if self._floor.silence > SECONDS_TO_ANSWER:
            self._value_unplayed = False
        if self.read_back is None or self._floor.silence <= self.read_back.patience:
            return []
        self._set_read_back(None)
        return [replies.Expired()]

    def remind(self) -> list[Event]:
        """One reminder for each move that is long in coming."""
        view = self.game.view
        if self._reminded or self.paused or self.finished or self.read_back or view.guesser is None:
            return []
        if self._floor.silence < SECONDS_BEFORE_REMINDER:
            return []
        self._reminded = True
        if view.pending is not None:
            return [replies.Reminder(view.dealer), *whats_awaited(view)]
        return [replies.Reminder(view.guesser), *standing_hint(view)]

    def handle(self, request: Request) -> list[Event]:
        heard = request.intent
        if self.finished or (self.paused and request.spoken and request.kind is not Kind.RESUME):
            return []
        if heard is None or not _is_complete(heard):
            return self._not_understood(request)
        intent = self._in_context(heard, request)
        if self.prompts.is_stale(request) or self.prompts.is_stale(replace(request, intent=intent)):
            return []
        try:
            return self._respond(intent, request)
        except Refused as refused:
            return self._explain(refused, intent, request)

    # Understanding

    def _in_context(self, intent: Intent, request: Request) -> Intent:
        """What the words mean just now."""
        view, waiting = self.game.view, self.read_back
        if intent.kind is Kind.REMATCH:
            return replace(intent, kind=Kind.NEW_GAME)
        if intent.kind is Kind.SKIP:
            return replace(intent, name=intent.name or view.guesser)
        unplayed = self._value_unplayed or (waiting is not None and waiting.intent.kind in VALUES)
        new_try = unplayed and not real_deck.awaits_hint(view)
        if waiting:
            intent = waiting.as_answer(intent, request)
        else:
            intent = replace(intent, kind=real_deck.as_verdict(intent.kind, view))
        if intent.kind is Kind.GUESS or (intent.kind is Kind.CORRECT and new_try):
            return replace(intent, kind=real_deck.kind_of_value(view))
        return intent

    def _not_understood(self, request: Request) -> list[Event]:
        if not request.spoken:
            return [replies.NotUnderstood(), *self._failures.fail(unreadable=True)]
        return self._failures.fail() if self.game.view.phase is Phase.GUESS else []

    def _respond(self, intent: Intent, request: Request) -> list[Event]:
        view, kind = self.game.view, intent.kind
        if kind in QUESTIONS:
            self._failures.understood()
            return QUESTIONS[kind](intent, view)
        if kind is Kind.REPEAT:
            return self._repeat()
        if kind in (Kind.YES, Kind.NO):
            return self._answer(kind is Kind.YES, request)
        if kind in _TURN_TAKING and (out_of_turn := self._out_of_turn(intent, request)) is not None:
            return out_of_turn
        dropped = _NOT_WORTH_IT_AFTER_THE_END if self.game.finished else _NOT_WORTH_A_READ_BACK
        if kind in dropped and not request.sure:
            return []
        repeated = self.read_back is not None and self.read_back.intent == intent
        if needs_a_yes(intent, request, view, cheering=self._floor.cheering, repeated=repeated):
            return self._ask(intent, request)
        return self._do(intent, request)

    def _out_of_turn(self, intent: Intent, request: Request) -> list[Event] | None:
        """The reply to a guess or report that is not to be played now. None if it may be."""
        view = self.game.view
        if self._on_a_break:
            return [replies.StillPaused()]
        if intent.kind is not Kind.GUESS:
            if not view.rules.real_deck:
                return [] if request.spoken else self._not_understood(request)
            return [] if request.spoken and view.pending is None else None
        if view.phase is Phase.VERDICT:
            return whats_awaited(view) if request.sure else []
        if view.phase is Phase.OVER and request.spoken:
            return []
        if request.spoken and view.hint and intent.rank == view.hint.guess:
            self._set_read_back(None)
            return standing_hint(view)
        return None

    def _repeat(self) -> list[Event]:
        view, last = self.game.view, self._floor.repeatable
        if self.read_back:
            return [self.read_back.question(view)]
        if not last or any(isinstance(line.event, replies.Confirm | replies.ConfirmCommand) for line in last):
            return whats_awaited(view)  # an expired question must not be asked again
        said: list[Event] = [replies.Repeat(sentences_of(last))]
        hint_told = any(isinstance(line.event, events.Hinted | replies.HintRepeated) for line in last)
        return said if hint_told else said + standing_hint(view)

    # Read-backs

    def _ask(self, intent: Intent, request: Request) -> list[Event]:
        second_try = self.read_back is not None and {self.read_back.intent.kind, intent.kind} <= VALUES
        suggestion = self._failures.fail() if second_try else []
        read_back = ReadBack(intent, request)
        self._set_read_back(read_back)
        return [*suggestion, read_back.question(self.game.view)]

    def _answer(self, yes: bool, request: Request) -> list[Event]:
        waiting = self.read_back
        if waiting is None:
            return []
        if yes and not request.sure and waiting.intent.kind in FINAL:
            return [waiting.question(self.game.view)]
        self._set_read_back(None)
        if yes:
            return self._do_confirmed(waiting)
        self._value_unplayed = waiting.intent.kind in VALUES
        suggestion = [] if waiting.intent.kind in FINAL else self._failures.fail()
        awaited = [] if self.paused or self.game.finished else whats_awaited(self.game.view)
        return [replies.Cancelled(), *suggestion, *awaited]

    def _do_confirmed(self, waiting: ReadBack) -> list[Event]:
        try:
            return self._do(waiting.intent, waiting.request)
        except Refused as refused:
            return self._explain(refused, waiting.intent, waiting.request)

    def _set_read_back(self, read_back: ReadBack | None) -> None:
        if read_back is not self.read_back:
            self.read_back = read_back
            self.prompts.read_back_changed()

    # Doing

    def _do(self, intent: Intent, request: Request) -> list[Event]:
        match intent.kind:
            case Kind.PAUSE:
                return self._pause()
            case Kind.RESUME:
                return self._resume()
            case Kind.NEW_GAME:
                return self.begin(self.game.rematch())
            case Kind.QUIT:
                self.finished = True
                self._move_on()
                return [replies.Quit(self.game.view.totals)]
            case Kind.LOUDER | Kind.QUIETER:
                return [replies.Volume(_VOLUME_STEPS[intent.kind])]
            case _:
                return self._play(intent, request)

    def _tokens(self, intent: Intent, request: Request) -> list[object]:
        """The utterances that meant this guess: its own, and one read back that it repeats or puts right."""
        waiting, meant = self.read_back, [request]
        if waiting and (waiting.intent == intent or request.kind is Kind.CORRECT):
            meant.append(waiting.request)
        return [utterance.token for utterance in meant if utterance.kind is Kind.GUESS]

    def _play(self, intent: Intent, request: Request) -> list[Event]:
        move, tokens = MOVES[intent.kind](intent), self._tokens(intent, request)
        cards_left = self.game.view.cards_left
        happened = self.game.play(move)
        self.guesses.follow(move, happened, cards_left, tokens)
        self.guesses.settle(self.game.view.cards_left)
        if not all(isinstance(event, _LEAVING_THE_TURN_ALONE) for event in happened):
            self._move_on()
        elif self.read_back and self.read_back.intent.kind not in VALUES:
            self._set_read_back(None)
        if isinstance(move, moves.Correct):
            return [*happened, *self._failures.corrected()]
        if isinstance(move, moves.Undo):
            return [*happened, *self._failures.undone(spoken=request.spoken)]
        self._failures.moved()
        return [*happened]

    def _explain(self, refused: Refused, intent: Intent, request: Request) -> list[Event]:
        view = self.game.view
        if refused.reason is Reason.NOTHING_TO_CORRECT and view.phase is Phase.GUESS and not self.paused:
            return self._ask(replace(intent, kind=Kind.GUESS), request)  # the guess was never heard
        refusal = replies.Refusal(refused.reason, refused.rank, refused.name)
        if refused.reason is Reason.CALLED_WRONG:  # the verdict or the card was misheard
            return [refusal, *self._ask(Intent(Kind.RIGHT), request)]
        if intent.kind is Kind.CARD:
            self._set_read_back(None)
            self._value_unplayed = view.pending is not None
        return [refusal]

    def _pause(self) -> list[Event]:
        self._on_a_break = True
        self._move_on()
        return [replies.Paused()]

    def _resume(self) -> list[Event]:
        was_paused, self._on_a_break = self._on_a_break, False
        if was_paused:
            self._move_on()
        resumed = [replies.Resumed()] if was_paused and not self.paused else []
        return [*resumed, *whats_awaited(self.game.view)]

    def _move_on(self) -> None:
        """Whatever was asked or half said belongs to the past."""
        self.read_back = None
        self._reminded = self._value_unplayed = False
        self.prompts.game_moved()


def _is_complete(intent: Intent) -> bool:
    if intent.kind in _WITH_RANK:
        return intent.rank in RANKS
    if intent.kind in (Kind.JOIN, Kind.LEAVE):
        return intent.name is not None
    return intent.kind is not Kind.CAP or intent.amount is not None
