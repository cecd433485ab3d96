"""A game: its set-up, its shuffle and its moves. Everything else follows from those three."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ftd_voice.game import events, moves
from ftd_voice.game.cards import RANKS, Cards
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Event, Handover, Outcome, Revealed
from ftd_voice.game.moves import Move
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.score import Evening
from ftd_voice.game.setup import MIN_PLAYERS, Setup
from ftd_voice.game.table import Step, Table
from ftd_voice.game.view import View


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
        self._table = Table(setup)
        self._deck = shuffle.cards
        self._moves: list[Move] = []
        for move in played:
            self._play(move)
        if setup.rules.draw_dealer and not played:
            self._play(moves.DrawDealer())

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def view(self) -> View:
        return self._table.view(self.earlier)

    @property
    def finished(self) -> bool:
        return not self._table.cards_left

    def play(self, move: Move) -> list[Event]:
        """Play a move and tell what happened, in order; or raise Refused and change nothing."""
        if isinstance(move, moves.Skip):
            self._check_skip(move.name)
        return self._play(move)

    def _check_skip(self, name: str | None) -> None:
        """Refuse a skip that gives the turn straight back. A replay does not: older saves hold such skips."""
        seats, guesser = self._table.seats, self._table.guesser
        if guesser and len(seats.playing) == MIN_PLAYERS and seats.find(name or guesser) == guesser:
            raise Refused(Reason.ONLY_GUESSER, name=guesser)

    def _play(self, move: Move) -> list[Event]:
        if isinstance(move, moves.Guess | moves.Correct | moves.ReportCard) and move.rank not in RANKS:
            raise ValueError(f"{move.rank} is not a rank")
        deck: Cards | None = None
        match move:
            case moves.Guess(rank):
                happened = self._guess(rank)
            case moves.Undo():
                happened, deck = self._undo(move.deck)
            case moves.Correct(rank):
                happened, deck = self._correct(rank, move.deck)
            case moves.DrawDealer(name):
                move = moves.DrawDealer(name or self.shuffle.lot(self._table.seats.playing, len(self._moves)))
                happened = self._table.apply(move)
            case moves.Leave() | moves.Skip() | moves.SitOut() | moves.HandDeck():
                happened = self._table.apply(replace(move, deck=None))
                if events.CardReturned() in happened:
                    deck = self._reshuffle(move.deck)
            case _:
                happened = self._table.apply(move)
        if isinstance(move, moves.Undo | moves.Correct | moves.Interruption):
            move = replace(move, deck=deck)
        self._moves.append(move)
        return happened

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
        view = self.view
        evening = self.earlier.after(view.turns, view.totals, points=view.rules.points)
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
        if table.history[-1].outcome is Outcome.FIRST:  # any other first guess would need a second
            return self._undo(recorded)
        return self._score_again(last, table.history[-1], rank), None

    def _score_again(self, last: _LastGuess, shown: Revealed, rank: int) -> list[Event]:
        dealer = self._table.dealer
        answer = max(index for index, step in enumerate(last.after) if isinstance(step, moves.Report))
        meanwhile = [step for step in last.after[:answer] if not isinstance(step, moves.Report)]
        turn: list[Step] = [moves.Guess(rank), *meanwhile, moves.ReportCard(shown.card)]
        self._table = self._table_after(last.before + turn)
        for step in last.after[answer + 1 :]:
            with suppress(Refused):  # a player who was skipped may no longer be the guesser
                self._table.apply(step)
        revealed = self._table.history[-1]
        cause = Handover.STREAK if revealed.outcome is Outcome.MISS else Handover.UNDONE
        return [events.Corrected(shown.player, last.rank, rank), revealed, *self._carry_on(dealer, cause)]

    def _take_back(self, last: _LastGuess) -> str:
        """Remove a guess but keep the later changes of players and rules. Returns who guessed."""
        self._table = self._table_after(last.before)
        player = self._table.guesser
        assert player is not None  # a guess was played from here
        for step in last.after:
            if not isinstance(step, moves.Report | moves.Skip):
                with suppress(Refused):  # such as a rule that was set for the rematch
                    self._table.apply(step)
        return player

    def _carry_on(self, former_dealer: str, cause: Handover) -> list[Event]:
        dealer = self._table.dealer
        changed = [events.DealerChanged(dealer, cause)] if dealer != former_dealer else []
        return [*changed, self._table.whats_next()]

    def _last_guess(self, otherwise: Reason) -> _LastGuess:
        steps = self._table.steps
        for index, step in reversed(list(enumerate(steps))):
            if isinstance(step, moves.Guess):
                return _LastGuess(steps[:index], step.rank, steps[index + 1 :])
        raise Refused(otherwise)

    def _table_after(self, steps: Iterable[Step]) -> Table:
        table = Table(self.setup)
        for step in steps:
            table.apply(step)
        return table
