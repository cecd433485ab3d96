"""A game: its set-up, its shuffle and its moves. Everything else follows from those three."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from types import UnionType

from ftd_voice.game import events, moves
from ftd_voice.game.cards import RANKS, Cards
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Event, Handover, Outcome, Revealed
from ftd_voice.game.log import Log
from ftd_voice.game.moves import Move, Report, Slip, Step
from ftd_voice.game.names import find_name
from ftd_voice.game.next_deck import carried_over
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.score import Evening
from ftd_voice.game.setup import MIN_PLAYERS, Setup
from ftd_voice.game.table import Table
from ftd_voice.game.view import View

_SLIPS: dict[Slip, type | UnionType] = {
    Slip.SKIP: moves.Skip,
    Slip.PENALTY: moves.Penalize,
    Slip.ANSWER: moves.Report,
}
_WITH_A_DECK = moves.Undo | moves.TakeBack | moves.Correct | moves.Interruption | moves.DrawDealer


@dataclass(frozen=True)
class _LastGuess:
    """The table's steps, cut at the last guess that stands."""

    before: list[Step]
    rank: int
    after: list[Step]


class Game:
    """Moves in, events out.

    `shuffle` and `moves` tell the order of the deck and are for saving only: show `view`.
    """

    def __init__(
        self, setup: Setup, shuffle: Shuffle, played: Sequence[Move] = (), earlier: Evening | None = None
    ) -> None:
        """Start a game, or resume one from its moves. Moves that do not fit raise Refused or ValueError."""
        self.setup = setup
        self.shuffle = shuffle
        self.earlier = earlier or Evening()
        self._table = Table(setup, self.earlier)
        self._deck = shuffle.cards
        self._moves: list[Move] = []
        for move in played:
            self._play(move)
        if setup.rules.draw_dealer and not played:
            self._play(
                moves.DrawDealer(deck=shuffle.cards if setup.rules.peek else None)
            )  # nobody has peeked

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def view(self) -> View:
        return self._table.view()

    @property
    def log(self) -> Log:
        """The whole evening's turns, also in a blind game."""
        return self._table.sheet.earlier.log + self._table.sheet.log

    @property
    def finished(self) -> bool:
        return not self._table.cards_left

    def play(self, move: Move) -> list[Event]:
        """Play a move and tell what happened, in order; or raise Refused and change nothing."""
        if isinstance(move, moves.Skip):
            self._check_skip(move.name)
        if isinstance(move, moves.Undo) and (slip := self._table.slip):
            move = moves.TakeBack(slip)
        return self._play(move)

    def check(self, step: Step) -> None:
        """Raise Refused if the step could not be played now. The game stays as it is."""
        self._table_after(self._table.steps).apply(step)

    def peek(self, player: str) -> int | None:
        """The hidden card, if the rules let this player look at it now. No other call tells it."""
        table = self._table
        allowed = table.rules.peek and table.guesser and find_name(player, [table.dealer])
        return self._deck[0] if allowed else None

    def correct_answer(self, report: Report) -> list[Event]:
        """Replace a real dealer's answers to the last guess with this one, or refuse and change nothing."""
        table, played = self._table, len(self._moves)
        try:
            taken_back, *_ = self._play(moves.TakeBack(Slip.ANSWER))
            while self._table.answered:  # "wrong" came before the card
                self._play(moves.TakeBack(Slip.ANSWER))
            happened = self._play(report)
            if self._table.view() == table.view():
                raise Refused(Reason.SAME_ANSWER)
        except Refused:
            self._table = table
            del self._moves[played:]
            raise
        told = [event for event in happened if not isinstance(event, events.DealerChanged)]
        if not any(isinstance(event, Revealed) for event in told):
            return [taken_back, *self._dealer_change(table.dealer, Handover.UNDONE), *told]
        return [taken_back, *told[:-1], *self._after_new_result(table.dealer)]

    def _check_skip(self, name: str | None) -> None:
        """Refuse a skip that gives the turn straight back. A replay does not: older saves hold such skips."""
        seats, guesser = self._table.seats, self._table.guesser
        if guesser and len(seats.playing) == MIN_PLAYERS and seats.find(name or guesser) == guesser:
            raise Refused(Reason.ONLY_GUESSER, name=guesser)

    def _play(self, move: Move) -> list[Event]:
        if isinstance(move, moves.Guess | moves.Correct | moves.ReportCard) and move.rank not in RANKS:
            raise ValueError(f"{move.rank} is not a rank")
        if isinstance(move, moves.DrawDealer) and move.name is None:
            move = replace(move, name=self.shuffle.lot(self._table.seats.playing, len(self._moves)))
        dealer = self._table.dealer
        happened, deck = self._make(move)
        if isinstance(move, _WITH_A_DECK):
            if deck is None and self.setup.rules.peek and self._table.dealer != dealer and not self.finished:
                deck = self._reshuffle(move.deck)  # the former dealer may have seen the card
            move = replace(move, deck=deck)
        self._moves.append(move)
        return happened

    def _make(self, move: Move) -> tuple[list[Event], Cards | None]:
        """What happened, and the deck's new order if a card was put back."""
        match move:
            case moves.Guess(rank):
                return self._guess(rank), None
            case moves.Undo():
                return self._undo(move.deck)
            case moves.TakeBack(what):
                return self._take_back_slip(what, move.deck)
            case moves.Correct(rank):
                return self._correct(rank, move.deck)
            case moves.Leave() | moves.Skip() | moves.SitOut() | moves.HandDeck():
                happened = self._table.apply(replace(move, deck=None))
                return happened, self._reshuffle(move.deck) if events.CardReturned() in happened else None
            case _:
                return self._table.apply(move), None

    def rematch(self) -> "Game":
        """A new game with the present players and rules, dealt by the player left of the last dealer."""
        seats, rules = self._table.seats, self._table.next_rules
        if len(seats.playing) < MIN_PLAYERS:
            raise Refused(Reason.TOO_FEW_PLAYERS)
        players = seats.after(self._table.dealer, with_away=True)
        dry = tuple(name for name in rules.dry if name in players)
        game = self.followed_by(Setup(players, replace(rules, draw_dealer=False, dry=dry)))
        for player in seats.away:
            game.play(moves.SitOut(player))
        return game

    def followed_by(self, setup: Setup) -> "Game":
        """The evening's next game, with a new deck. What was drunk or scored in this one is carried over."""
        setup, evening = carried_over(self.view, self._table.sheet.log, setup)
        return Game(setup, self.shuffle.following(), earlier=evening)

    # The built-in dealer

    def _guess(self, rank: int) -> list[Event]:
        table = self._table
        guessed = table.apply(moves.Guess(rank))
        if table.rules.real_deck:
            return guessed
        card = self._deck[0]
        direction = table.rules.direction(rank, card)
        if direction and not table.hint:
            return table.apply(moves.ReportHint(direction))
        self._deck = self._deck[1:]
        return table.apply(moves.ReportCard(card))

    def _reshuffle(self, recorded: Cards | None) -> Cards | None:
        """Put the present card back and draw one that fits the hint. Returns the order to record."""
        table = self._table
        if table.rules.real_deck:
            return None
        fitting = table.rules.fitting(table.hint)
        if recorded is not None and (Counter(recorded) != table.left or recorded[0] not in fitting):
            raise ValueError("the recorded deck does not fit the game")
        self._deck = recorded or self.shuffle.reshuffled(table.left, fitting, len(self._moves))
        return self._deck

    # Going back

    def _undo(self, recorded: Cards | None) -> tuple[list[Event], Cards | None]:
        last = self._last_guess(Reason.NOTHING_TO_UNDO)
        dealer = self._table.dealer
        player = self._take_back(last)
        undone = events.Undone(player, last.rank, self._table.hint)
        return [undone, *self._carry_on(dealer, Handover.UNDONE)], self._reshuffle(recorded)

    def _correct(self, rank: int, recorded: Cards | None) -> tuple[list[Event], Cards | None]:
        last = self._last_guess(Reason.NOTHING_TO_CORRECT)
        table = self._table
        revealed = table.cards_left < self._table_after(last.before).cards_left
        if not revealed and not table.mid_turn:  # the guesser has left or been skipped since
            raise Refused(Reason.NOTHING_TO_CORRECT)
        if rank == last.rank:
            raise Refused(Reason.SAME_GUESS, rank=rank)
        if not revealed:
            corrected = events.Corrected(self._take_back(last), last.rank, rank)
            deck = self._reshuffle(recorded)
            return [corrected, *self._guess(rank)], deck
        shown = table.sheet.history[-1]
        if shown.outcome is Outcome.FIRST:  # any other first guess would need a second
            return self._undo(recorded)
        return self._score_again(last, shown, rank), None

    def _score_again(self, last: _LastGuess, shown: Revealed, rank: int) -> list[Event]:
        dealer = self._table.dealer
        answer = max(index for index, step in enumerate(last.after) if isinstance(step, moves.Report))
        meanwhile = [step for step in last.after[:answer] if not isinstance(step, moves.Report)]
        turn: list[Step] = [moves.Guess(rank), *meanwhile, moves.ReportCard(shown.card)]
        self._table = self._table_after(last.before + turn)
        self._replay(last.after[answer + 1 :])
        corrected = events.Corrected(shown.player, last.rank, rank)
        return [corrected, self._table.sheet.history[-1], *self._after_new_result(dealer)]

    def _after_new_result(self, former_dealer: str) -> list[Event]:
        missed = self._table.sheet.history[-1].outcome is Outcome.MISS
        return self._carry_on(former_dealer, Handover.STREAK if missed else Handover.UNDONE)

    def _take_back_slip(self, what: Slip, recorded: Cards | None) -> tuple[list[Event], Cards | None]:
        table = self._table
        found = [index for index, step in enumerate(table.steps) if isinstance(step, _SLIPS[what])]
        if what is Slip.ANSWER and not table.answered:
            raise Refused(Reason.NO_ANSWER)
        if not found:
            raise Refused(Reason.NOTHING_TO_UNDO)
        self._table = self._table_after(table.steps[: found[-1]])
        if what is Slip.PENALTY:
            self._replay(table.steps[found[-1] + 1 :])
            return [events.TakenBack(what, table.sheet.penalties[-1].player)], None
        player = self._table.dealer if what is Slip.ANSWER else self._table.guesser
        assert player is not None  # someone was skipped from here
        taken_back = events.TakenBack(what, _name_after(self._replay(table.steps[found[-1] + 1 :]), player))
        if what is Slip.ANSWER:
            return [taken_back, *self._dealer_change(table.dealer, Handover.UNDONE)], None
        deck = self._reshuffle(recorded) if self._table.hint else None  # the card must fit the hint again
        return [taken_back, *self._carry_on(table.dealer, Handover.UNDONE)], deck

    def _take_back(self, last: _LastGuess) -> str:
        """Remove a guess but keep the later changes of players and rules. Returns who guessed."""
        self._table = self._table_after(last.before)
        player = self._table.guesser
        assert player is not None  # a guess was played from here
        kept = (step for step in last.after if not isinstance(step, moves.Report | moves.Skip))
        return _name_after(self._replay(kept), player)

    def _replay(self, steps: Iterable[Step]) -> list[Event]:
        """Play those of the steps that still fit. A rule for the rematch, or a skip, may no longer."""
        happened: list[Event] = []
        for step in steps:
            with suppress(Refused):
                happened += self._table.apply(step)
        return happened

    def _carry_on(self, former_dealer: str, cause: Handover) -> list[Event]:
        return [*self._dealer_change(former_dealer, cause), self._table.whats_next()]

    def _dealer_change(self, former_dealer: str, cause: Handover) -> list[Event]:
        dealer = self._table.dealer
        return [events.DealerChanged(dealer, cause)] if dealer != former_dealer else []

    def _last_guess(self, otherwise: Reason) -> _LastGuess:
        steps = self._table.steps
        for index, step in reversed(list(enumerate(steps))):
            if isinstance(step, moves.Guess):
                return _LastGuess(steps[:index], step.rank, steps[index + 1 :])
        raise Refused(otherwise)

    def _table_after(self, steps: Iterable[Step]) -> Table:
        table = Table(self.setup, self.earlier)
        for step in steps:
            table.apply(step)
        return table


def _name_after(happened: Iterable[Event], name: str) -> str:
    for event in happened:
        if isinstance(event, events.Renamed) and event.former == name:
            name = event.player
    return name
