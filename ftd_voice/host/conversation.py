"""The conversation's logic: requests in, events out."""

from dataclasses import replace

from ftd_voice.game import events, moves
from ftd_voice.game.game import Game
from ftd_voice.game.names import find_name
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.view import Phase
from ftd_voice.host import moving, real_deck
from ftd_voice.host.delivery import Delivery, is_about_delivery
from ftd_voice.host.failures import Failures
from ftd_voice.host.honours import RecordBook
from ftd_voice.host.lessons import Lessons
from ftd_voice.host.policy import Memory, decide, tried_ranks
from ftd_voice.host.prompts import Prompts
from ftd_voice.host.questions import QUESTIONS, standing_hint, whats_awaited
from ftd_voice.host.read_backs import FINAL, NAMING_A_CARD, SECONDS_TO_ANSWER, ReadBack, always_needs_a_yes
from ftd_voice.host.repeating import repeat
from ftd_voice.host.request import Request, Source
from ftd_voice.host.situation import Situation
from ftd_voice.host.slots import filled_in, is_complete
from ftd_voice.host.timeline import Timeline
from ftd_voice.host.utterance import Action, Decision, Utterance
from ftd_voice.host.warm_up import WarmingUp
from ftd_voice.language import replies
from ftd_voice.language.exclamations import with_exclamation
from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.intents import OPEN, REPORTS, Awaiting, Detail, Intent, Kind
from ftd_voice.language.replies import Event

SECONDS_BEFORE_REMINDER = 30.0

_TURN_TAKING = REPORTS | {Kind.GUESS}


class Conversation:
    def __init__(
        self, game: Game, timeline: Timeline, delivery: Delivery, records: RecordBook, *, can_hear: bool
    ) -> None:
        self.game = game
        self.read_back: ReadBack | None = None
        self.finished = False
        self.on_a_break = False
        self.holding = False  # a brief pause, which any move ends
        self.prompts = Prompts()
        self.lessons = Lessons()
        self._memory = Memory()
        self._timeline = timeline
        self._delivery = delivery
        self._records = records
        self._can_hear = can_hear
        self._warming_up: WarmingUp | None = None
        self._failures = Failures()
        self._reminded = False
        self._tried = False  # a likely value has gone unplayed since the last move
        self._value_unplayed = False  # the last value was heard but turned down, so "I said" is a new try

    @property
    def paused(self) -> bool:
        return self.on_a_break or self.game.view.phase is Phase.PLAYERS

    @property
    def warm_up(self) -> replies.WarmUp | None:
        return self._warming_up.asking if self._warming_up else None

    @property
    def may_call(self) -> bool:
        """Whether the dealer may speak up by itself to the player who is awaited."""
        busy = self.read_back or self._warming_up
        return not (self.paused or self.holding or self.finished or busy or self.game.finished)

    def begin(self, game: Game, *, resumed: bool = False, paused: bool = False) -> list[Event]:
        """Open a game, in place of any other."""
        ended = self._end_warm_up() + self._end_hold() + ([replies.Resumed()] if self.on_a_break else [])
        self.game = game
        self.lessons.settle()
        self._failures = Failures()
        self.on_a_break = paused and not game.finished
        self._move_on()
        view = game.view
        start = replies.Start(view.dealer, view.guesser, resumed)
        if not resumed:
            remark = [game.setup.remark] if game.setup.remark else []
            return [*ended, start, *remark, *([] if view.guesser else whats_awaited(view))]
        if game.finished:
            return [start, events.Ended(view.totals, view.winners)]
        return [start, *([replies.Paused()] if paused else whats_awaited(view))]

    def expire(self) -> list[Event]:
        """Let go of what has waited too long for an answer."""
        if self._warming_up and self._warming_up.is_overdue(self._timeline.now, self._timeline.silence):
            return self._end_warm_up() + self._call_the_turn()
        if self._timeline.silence > SECONDS_TO_ANSWER:
            self._value_unplayed = False
        if self.read_back is None or self._timeline.silence <= self.read_back.patience:
            return []
        return self._drop_read_back()

    def remind(self) -> list[Event]:
        """One reminder for each move that is long in coming."""
        view = self.game.view
        if self._reminded or not self.may_call or view.guesser is None:
            return []
        if self._timeline.silence < SECONDS_BEFORE_REMINDER:
            return []
        self._reminded, tried = True, self._tried
        if view.pending is not None:
            return [replies.Reminder(view.dealer, tried), *whats_awaited(view)]
        return [replies.Reminder(view.guesser, tried), *standing_hint(view)]

    def hear(self, utterance: Utterance) -> tuple[Decision, list[Event]]:
        """Let the policy decide, and do as it says."""
        if self.finished:
            return Decision(), []
        utterance = self._with_exclamations(utterance)
        decision, self._memory = decide(utterance, self.situation(utterance.start), self._memory)
        self._tried |= bool(tried_ranks(self._memory, utterance.end))
        if decision.action is Action.IGNORE:
            counted = self._memory.traces[-1].counting and self.read_back and self.read_back.request.spoken
            return decision, self._drop_read_back() if counted else []
        if self._warming_up:
            return decision, self._warm_up_step(self._warming_up, decision.intent)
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
        now = self._timeline.now
        intent = self.situation(now).meaning(request.intent, request.source, now)
        if any(
            each and self.prompts.is_stale(each.kind, request.prompt) for each in (request.intent, intent)
        ):
            return []
        if intent is None:
            return self._call_the_turn()
        ended = self._end_warm_up()
        stops = request.source is Source.TYPED and intent.kind in OPEN[Awaiting.WARM_UP]
        if ended and (stops or intent.kind is Kind.GUESS):  # a value that is not spoken teaches nothing
            return ended + self._call_the_turn()
        return ended + self._act(intent, request)

    # Understanding

    def situation(self, now: float) -> Situation:
        timeline = self._timeline
        return Situation(
            view=self.game.view,
            paused=self.paused,
            holding=self.holding,
            read_back=self.read_back,
            prompts=self.prompts,
            turned_down=self._value_unplayed,
            tried=tried_ranks(self._memory, now),
            correctable=any(isinstance(move, moves.Guess) for move in self.game.moves),
            line_end=timeline.line_end,
            guess_told=timeline.guess_told,
            result=timeline.result,
            warm_up=self.warm_up,
        )

    def _with_exclamations(self, utterance: Utterance) -> Utterance:
        templates = load_grammar(self._delivery.language).sentences
        marked = (
            replace(each, intent=with_exclamation(each.intent, spoken_words(each.text), templates))
            for each in utterance.hypotheses
        )
        return replace(utterance, hypotheses=tuple(marked))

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
        if kind is Kind.RECORDS:
            return [replies.RecordsTold(self._records.standing(self.game))]
        if kind is Kind.REPEAT:
            asked = self.read_back
            return [asked.question(view)] if asked else repeat(intent, self._timeline.repeatable, view)
        if kind in (Kind.YES, Kind.NO):
            return self._answer(kind is Kind.YES, request)
        if kind in _TURN_TAKING and (out_of_turn := self._out_of_turn(intent, request)) is not None:
            return out_of_turn
        if not request.sure or always_needs_a_yes(intent, view):
            moving.check(intent, self.game)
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
        second_try = self.read_back is not None and {self.read_back.intent.kind, intent.kind} <= NAMING_A_CARD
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
        self._value_unplayed = waiting.intent.kind in NAMING_A_CARD
        if waiting.intent.rank is not None:
            self._memory = self._memory.denying(waiting.intent.rank)
        suggestion = [] if waiting.intent.kind in FINAL else self._failures.fail()
        return [replies.Cancelled(), *suggestion, *self._call_the_turn()]

    def _call_the_turn(self) -> list[Event]:
        return [] if self.paused or self.game.finished else whats_awaited(self.game.view)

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

    # The warm-up

    def _begin_warm_up(self, name: str | None) -> list[Event]:
        if not self._can_hear:
            raise Refused(Reason.CANNOT_HEAR)
        if self.paused:
            return [replies.StillPaused()] if self.on_a_break else whats_awaited(self.game.view)
        player = name and find_name(name, self.game.view.players)
        if not player:
            raise Refused(Reason.UNKNOWN_PLAYER if name else Reason.WHOSE_VOICE)
        held = self._end_hold()
        self._move_on()
        self._warming_up = WarmingUp(player, self._timeline.now)
        return [*held, replies.WarmUpBegan(player), self._warming_up.asking]

    def _warm_up_step(self, warming_up: WarmingUp, intent: Intent | None) -> list[Event]:
        """Whatever is open beside a value stops it, but for asking to hear the value again."""
        if intent and intent.kind is Kind.REPEAT:
            return [warming_up.asking]
        if intent is None or intent.kind is Kind.GUESS:
            asked = warming_up.asking
            if intent and intent.rank == asked.rank:
                self.lessons.told(asked.rank, asked.player, self._memory.traces[-1])
            step = warming_up.heard(intent.rank if intent else None)
            if isinstance(step, replies.WarmUp):
                if step != asked:
                    self._move_on()
                return [step]
        return self._end_warm_up() + self._call_the_turn()

    def _end_warm_up(self) -> list[Event]:
        warming_up, self._warming_up = self._warming_up, None
        if warming_up is None:
            return []
        self._move_on()
        return [warming_up.ended]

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
            case Kind.WARM_UP:
                return self._begin_warm_up(intent.name)
            case Kind.NEW_GAME:
                return self.begin(self.game.rematch())
            case Kind.QUIT:
                self.finished = True
                self._move_on()
                return [replies.Quit(self.game.view.totals)]
            case _:
                return self._play(intent, request)

    def _play(self, intent: Intent, request: Request) -> list[Event]:
        guesser = self.game.view.guesser
        happened: list[Event] = [*moving.play(intent, self.game)]
        self.lessons.follow(intent, happened, guesser, self._memory.recent(self._timeline.now))
        if not all(map(moving.leaves_the_turn_alone, happened)):
            happened = self._end_hold() + happened
            self._move_on()
        elif self.read_back and self.read_back.intent.kind not in NAMING_A_CARD:
            self._set_read_back(None)
        if intent.detail is Detail.ANSWER and (self.game.view.hint or self.game.view.pending):
            happened += self._call_the_turn()
        if intent.kind is Kind.CORRECT:
            return [*happened, *self._failures.corrected()]
        if undone := [event for event in happened if isinstance(event, events.Undone)]:
            self._memory = self._memory.denying(undone[-1].guess)
            return [*happened, *self._failures.undone(spoken=request.spoken)]
        self._failures.moved()
        return happened

    def _explain(self, refused: Refused, intent: Intent, request: Request) -> list[Event]:
        view = self.game.view
        if refused.reason is Reason.NOTHING_TO_CORRECT and view.phase is Phase.GUESS and not self.paused:
            return self._ask(Intent(Kind.GUESS, intent.rank), request)  # the guess was never heard
        if refused.reason is Reason.HINT_AWAITED and intent.detail is Detail.ANSWER and not view.hint:
            return self._play(Intent(Kind.UNDO, detail=Detail.ANSWER), request)  # it was no hit after all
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
        resumed = [replies.Resumed()] if was_paused else []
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
