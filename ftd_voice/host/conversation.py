"""The conversation's logic: requests in, events out."""

from dataclasses import replace

from ftd_voice.game import events, moves
from ftd_voice.game.game import Game
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.view import Phase
from ftd_voice.host import real_deck
from ftd_voice.host.delivery import Delivery, is_about_delivery
from ftd_voice.host.failures import Failures
from ftd_voice.host.floor import Floor
from ftd_voice.host.moving import MOVES, leaves_the_turn_alone
from ftd_voice.host.policy import Memory, decide, tried_ranks
from ftd_voice.host.prompts import Prompts
from ftd_voice.host.questions import QUESTIONS, standing_hint, whats_awaited
from ftd_voice.host.read_backs import FINAL, SECONDS_TO_ANSWER, VALUES, ReadBack, always_needs_a_yes
from ftd_voice.host.repeating import repeat
from ftd_voice.host.request import Request, Source
from ftd_voice.host.situation import Situation
from ftd_voice.host.slots import filled_in, is_complete
from ftd_voice.host.utterance import Action, Decision, Utterance
from ftd_voice.language import replies
from ftd_voice.language.intents import Detail, Intent, Kind
from ftd_voice.language.replies import Event

SECONDS_BEFORE_REMINDER = 30.0

_TURN_TAKING = real_deck.REPORTS | {Kind.GUESS}


class Conversation:
    def __init__(self, game: Game, floor: Floor, delivery: Delivery) -> None:
        self.game = game
        self.read_back: ReadBack | None = None
        self.finished = False
        self.on_a_break = False
        self.holding = False  # a brief pause, which any move ends
        self.prompts = Prompts()
        self._memory = Memory()
        self._floor = floor
        self._delivery = delivery
        self._failures = Failures()
        self._reminded = False
        self._tried = False  # a likely value has gone unplayed since the last move
        self._value_unplayed = False  # the last value was heard but turned down, so "I said" is a new try

    @property
    def paused(self) -> bool:
        return self.on_a_break or self.game.view.phase is Phase.PLAYERS

    @property
    def may_call(self) -> bool:
        """Whether the dealer may speak up by itself to the player who is awaited."""
        return not (self.paused or self.holding or self.finished or self.read_back or self.game.finished)

    def begin(self, game: Game, *, resumed: bool = False, paused: bool = False) -> list[Event]:
        """Open a game, in place of any other."""
        self.game = game
        self._failures = Failures()
        self.on_a_break = paused and not game.finished
        self._move_on()
        view = game.view
        start = replies.Start(view.dealer, view.guesser, resumed)
        if not resumed:
            return [start, game.setup.remark] if game.setup.remark else [start]
        if game.finished:
            return [start, events.Ended(view.totals, view.winners)]
        return [start, *([replies.Paused()] if paused else whats_awaited(view))]

    def expire(self) -> list[Event]:
        """Let go of what has waited too long for an answer."""
        if self._floor.silence > SECONDS_TO_ANSWER:
            self._value_unplayed = False
        if self.read_back is None or self._floor.silence <= self.read_back.patience:
            return []
        return self._drop_read_back()

    def remind(self) -> list[Event]:
        """One reminder for each move that is long in coming."""
        view = self.game.view
        if self._reminded or not self.may_call or view.guesser is None:
            return []
        if self._floor.silence < SECONDS_BEFORE_REMINDER:
            return []
        self._reminded, tried = True, self._tried
        if view.pending is not None:
            return [replies.Reminder(view.dealer, tried), *whats_awaited(view)]
        return [replies.Reminder(view.guesser, tried), *standing_hint(view)]

    def hear(self, utterance: Utterance) -> tuple[Decision, list[Event]]:
        """Let the policy decide, and do as it says."""
        if self.finished:
            return Decision(), []
        decision, self._memory = decide(utterance, self._situation(utterance.start), self._memory)
        self._tried |= bool(tried_ranks(self._memory, utterance.end))
        if decision.action is Action.IGNORE:
            counted = self._memory.traces[-1].counting and self.read_back and self.read_back.request.spoken
            return decision, self._drop_read_back() if counted else []
        if decision.intent is None:
            return decision, [replies.NotCaught(), *self._failures.fail()]
        request = Request(decision.intent, Source.VOICE, sure=decision.action is Action.PLAY)
        return decision, self._act(decision.intent, request)

    def handle(self, request: Request) -> list[Event]:
        """Do what was typed or tapped."""
        if self.finished:
            return []
        if request.intent is None:
            return self._not_understood()
        intent = self._situation(self._floor.now).meaning(request.intent, request.source, self._floor.now)
        if any(self.prompts.is_stale(each.kind, request.prompt) for each in (request.intent, intent)):
            return []
        return self._act(intent, request)

    # Understanding

    def _situation(self, now: float) -> Situation:
        floor = self._floor
        return Situation(
            view=self.game.view,
            paused=self.paused,
            holding=self.holding,
            read_back=self.read_back,
            prompts=self.prompts,
            turned_down=self._value_unplayed,
            tried=tried_ranks(self._memory, now),
            correctable=any(isinstance(move, moves.Guess) for move in self.game.moves),
            line_end=floor.line_end,
            guess_told=floor.guess_told,
            result=floor.result,
        )

    def _not_understood(self) -> list[Event]:
        return [replies.NotUnderstood(), *self._failures.fail(unreadable=True)]

    def _act(self, intent: Intent, request: Request) -> list[Event]:
        intent = filled_in(intent, self.game.view)
        if not is_complete(intent):
            return [] if request.spoken else self._not_understood()
        try:
            return self._respond(intent, request)
        except Refused as refused:
            return self._explain(refused, intent, request)

    def _respond(self, intent: Intent, request: Request) -> list[Event]:
        view, kind = self.game.view, intent.kind
        if kind in QUESTIONS:
            self._failures.understood()
            return QUESTIONS[kind](intent, view)
        if kind is Kind.REPEAT:
            asked = self.read_back
            return [asked.question(view)] if asked else repeat(intent, self._floor.repeatable, view)
        if kind in (Kind.YES, Kind.NO):
            return self._answer(kind is Kind.YES, request)
        if kind in _TURN_TAKING and (out_of_turn := self._out_of_turn(intent, request)) is not None:
            return out_of_turn
        if not request.sure or always_needs_a_yes(intent, view):
            return self._ask(intent, request)
        return self._do(intent, request)

    def _out_of_turn(self, intent: Intent, request: Request) -> list[Event] | None:
        """The reply to a guess or report that is not to be played now. None if it may be."""
        view = self.game.view
        if self.on_a_break:
            return [replies.StillPaused()]
        if request.source is Source.TAPPED and real_deck.is_the_guess_again(intent, view):
            return whats_awaited(view)  # as the dealer's card, a second tap would score a hit
        if intent.kind is not Kind.GUESS:
            return None if view.rules.real_deck else self._not_understood()
        if view.phase is Phase.VERDICT:
            return whats_awaited(view)
        if request.spoken and view.hint and intent.rank == view.hint.guess:
            self._set_read_back(None)
            return standing_hint(view)
        return None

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
        if waiting.intent.rank is not None:
            self._memory = self._memory.denying(waiting.intent.rank)
        suggestion = [] if waiting.intent.kind in FINAL else self._failures.fail()
        awaited = [] if self.paused or self.game.finished else whats_awaited(self.game.view)
        return [replies.Cancelled(), *suggestion, *awaited]

    def _do_confirmed(self, waiting: ReadBack) -> list[Event]:
        try:
            return self._do(waiting.intent, waiting.request)
        except Refused as refused:
            return self._explain(refused, waiting.intent, waiting.request)

    def _drop_read_back(self) -> list[Event]:
        self._set_read_back(None)
        return [replies.Expired()]

    def _set_read_back(self, read_back: ReadBack | None) -> None:
        if read_back is not self.read_back:
            self.read_back = read_back
            self.prompts.read_back_changed()

    # Doing

    def _do(self, intent: Intent, request: Request) -> list[Event]:
        if is_about_delivery(intent):
            if self.read_back and is_about_delivery(self.read_back.intent):
                self._set_read_back(None)
            return self._delivery.adjust(intent, self.game.view)
        match intent.kind:
            case Kind.PAUSE if intent.detail is Detail.BRIEF and not self.paused:
                self.holding = True
                return [replies.Paused(brief=True)]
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
            case _:
                return self._play(intent, request)

    def _play(self, intent: Intent, request: Request) -> list[Event]:
        move = MOVES[intent.kind](intent)
        happened: list[Event] = [*self.game.play(move)]
        if not all(map(leaves_the_turn_alone, happened)):
            happened = self._end_hold() + happened
            self._move_on()
        elif self.read_back and self.read_back.intent.kind not in VALUES:
            self._set_read_back(None)
        if isinstance(move, moves.Correct):
            return [*happened, *self._failures.corrected()]
        if isinstance(move, moves.Undo):
            return [*happened, *self._failures.undone(spoken=request.spoken)]
        self._failures.moved()
        return happened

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
        self.on_a_break = True
        self._move_on()
        return [replies.Paused()]

    def _resume(self) -> list[Event]:
        if self.holding:
            return self._end_hold() + whats_awaited(self.game.view)
        was_paused, self.on_a_break = self.on_a_break, False
        if was_paused:
            self._move_on()
        resumed = [replies.Resumed()] if was_paused and not self.paused else []
        return [*resumed, *whats_awaited(self.game.view)]

    def _end_hold(self) -> list[Event]:
        held, self.holding = self.holding, False
        return [replies.Resumed(brief=True)] if held else []

    def _move_on(self) -> None:
        """Whatever was asked or half said belongs to the past."""
        self.read_back = None
        self._reminded = self._tried = self._value_unplayed = self.holding = False
        self._memory = self._memory.after_move()
        self.prompts.game_moved()
