"""The open part of a game: turns, scores and used cards.

The table never sees the deck. It learns of a card only from a dealer's report, whether that dealer is a
person or the program, so nothing that it says or shows can leak one.
"""

from collections import Counter

from ftd_voice.game import events, moves
from ftd_voice.game.cards import COPIES, DECK_SIZE, RANKS, Direction, Hint
from ftd_voice.game.events import Event, Handover, Outcome, Revealed
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rule_changes import with_cap, with_dry, with_variant
from ftd_voice.game.rules import SPRINT_CARDS
from ftd_voice.game.score import Evening, Turn, highest, totals_of
from ftd_voice.game.seats import Seats
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import Phase, View

Step = moves.Guess | moves.Report | moves.Join | moves.Interruption | moves.DrawDealer | moves.RuleChange
"""The moves that go forwards."""


class Table:
    def __init__(self, setup: Setup) -> None:
        self.rules = self.next_rules = setup.rules
        self.seats = Seats(setup.players)
        self.dealer = setup.players[0]
        self.guesser: str | None = setup.players[1]
        self.hint: Hint | None = None
        self.pending: int | None = None  # the guess that the dealer is answering
        self.streak = 0
        self.left = Counter(dict.fromkeys(RANKS, COPIES))
        self.history: list[Revealed] = []
        self.steps: list[Step] = []
        self._called_wrong = False
        self._turns: list[Turn] = []
        self._rules_open = True
        self._at_the_end: tuple[str, ...] = ()  # all who had a seat when the last card was shown

    @property
    def cards_left(self) -> int:
        return DECK_SIZE - len(self.history)

    @property
    def mid_turn(self) -> bool:
        """Whether the present card has been guessed at."""
        return self.hint is not None or self.pending is not None

    @property
    def phase(self) -> Phase:
        if self.guesser is None:
            return Phase.PLAYERS if self.cards_left else Phase.OVER
        if self.pending is None:
            return Phase.GUESS
        return Phase.CARD if self._called_wrong else Phase.VERDICT

    def view(self, earlier: Evening | None = None) -> View:
        blind = self.rules.blind
        return View(
            rules=self.rules,
            phase=self.phase,
            players=self.seats.players,
            dealer=self.dealer,
            guesser=self.guesser,
            hint=self.hint,
            pending=self.pending,
            streak=self.streak,
            cards_left=self.cards_left,
            used=None if blind else {rank: COPIES - self.left[rank] for rank in self.rules.order},
            totals=self._totals(),
            winners=self._winners(),
            last=self.history[-1] if self.history else None,
            history=() if blind else tuple(self.history),
            turns=tuple(self._turns),
            away=self.seats.away,
            rules_open=self._rules_open,
            next_rules=self.next_rules,
            earlier=earlier or Evening(),
        )

    def apply(self, step: Step) -> list[Event]:
        """Play a step, or raise Refused and change nothing."""
        match step:
            case moves.Guess(rank):
                happened = self._guess(rank)
            case moves.Join(name):
                happened = self._join(name)
            case moves.Leave(name):
                happened = self._carry_on_without(events.Left(self.seats.remove(name)), Handover.LEFT)
            case moves.SitOut(name):
                player = self.seats.sit_out(self._require_guesser() if name is None else name)
                happened = self._carry_on_without(events.SatOut(player), Handover.AWAY)
            case moves.Skip(name):
                happened = self._skip(name)
            case moves.HandDeck() | moves.DrawDealer():
                happened = self._hand_deck(step)
            case moves.SetCap() | moves.SetVariant() | moves.SetDry():
                happened = [self._change_rules(step)]
            case _:
                happened = self._report(step)
        self.steps.append(step)
        return happened

    def whats_next(self) -> Event:
        if self.guesser is not None:
            return events.TurnBegan(self.guesser)
        return events.TooFewPlayers() if self.cards_left else events.Ended(self._totals(), self._winners())

    # A turn

    def _guess(self, rank: int) -> list[Event]:
        player = self._require_guesser()
        if self.pending is not None:
            raise Refused(Reason.REPORT_AWAITED)
        self.pending, self._rules_open = rank, False
        return [events.Guessed(player, rank)]

    def _report(self, report: moves.Report) -> list[Event]:
        player, guess = self._require_guesser(), self.pending
        if guess is None:
            raise Refused(Reason.GUESS_AWAITED)
        match report:
            case moves.ReportRight():
                return self._reveal(player, guess, card=guess)
            case moves.ReportCard(card) if card == guess and self._called_wrong:
                raise Refused(Reason.CALLED_WRONG, rank=card)
            case moves.ReportCard(card) if card == guess or self.hint:
                return self._reveal(player, guess, card)
            case moves.ReportHint(direction) if not self.hint:
                return self._give_hint(player, guess, direction)
            case _ if not self.hint:
                raise Refused(Reason.HINT_AWAITED)
            case _:
                return self._call_wrong(guess)

    def _give_hint(self, player: str, guess: int, direction: Direction) -> list[Event]:
        hint = Hint(guess, direction)
        if not any(self.left[rank] for rank in self.rules.fitting(hint)):
            raise Refused(Reason.NO_CARD_FITS, rank=guess)
        self.hint, self.pending = hint, None
        return [events.Hinted(player, guess, direction)]

    def _call_wrong(self, guess: int) -> list[Event]:
        if not any(self.left[rank] for rank in self.rules.fitting(self.hint) - {guess}):
            raise Refused(Reason.NO_CARD_FITS, rank=guess)
        self._called_wrong = True
        return [events.CardAwaited(self.dealer)]

    def _reveal(self, player: str, guess: int, card: int) -> list[Event]:
        if not self.left[card]:
            raise Refused(Reason.USED_UP, rank=card)
        if card not in self.rules.fitting(self.hint):
            raise Refused(Reason.AGAINST_HINT, rank=card)
        outcome, amount = self._score(guess, card)
        missed = outcome is Outcome.MISS
        drinker, scorer = (player, self.dealer) if missed else (self.dealer, player)
        to = scorer if self.rules.points else drinker
        self.streak = self.streak + 1 if missed else 0
        revealed = Revealed(player, self.dealer, guess, card, outcome, to, amount, self.streak)
        self.history.append(revealed)
        self.left[card] -= 1
        drinkers = self.seats.playing if self.rules.social and not self.left[card] else ()
        self._turns.append(Turn(player, self.dealer, outcome, to, amount, drinkers))
        self._clear_turn()
        social = [events.Social(card, drinkers)] if drinkers else []
        return [revealed, *social, *self._move_on(player), self.whats_next()]

    def _score(self, guess: int, card: int) -> tuple[Outcome, int]:
        if card != guess:
            return Outcome.MISS, self.rules.miss_cost(guess, card)
        amount = self.rules.hit_amount(self.cards_left, second=self.hint is not None)
        return Outcome.SECOND if self.hint else Outcome.FIRST, amount

    def _move_on(self, player: str) -> list[Event]:
        happened: list[Event] = []
        if not self.cards_left:
            self.guesser, self._at_the_end = None, self.seats.everyone
        elif self.streak == self.rules.misses:
            happened.append(self._pass_deck(Handover.STREAK))
        else:
            self._pass_turn(player)
        if self.rules.sprint and self.cards_left == SPRINT_CARDS:
            happened.append(events.SprintBegan())
        return happened

    def _pass_turn(self, player: str) -> None:
        self.guesser = next((name for name in self.seats.after(player) if name != self.dealer), None)

    def _pass_deck(self, cause: Handover, to: str | None = None) -> Event:
        self.dealer = to or self.seats.after(self.dealer)[0]
        self.streak = 0
        self._pass_turn(self.dealer)
        return events.DealerChanged(self.dealer, cause)

    def _clear_turn(self) -> None:
        self.hint, self.pending, self._called_wrong = None, None, False

    def _require_guesser(self) -> str:
        if self.guesser is None:
            raise Refused(Reason.TOO_FEW_PLAYERS if self.cards_left else Reason.GAME_OVER)
        return self.guesser

    # Changes of players and rules

    def _join(self, name: str) -> list[Event]:
        away, player = self.seats.away, self.seats.add(name)
        joined = events.CameBack(player) if player in away else events.Joined(player)
        if self.phase is not Phase.PLAYERS:
            return [joined]
        self._pass_turn(self.dealer)
        return [joined, self.whats_next()]

    def _carry_on_without(self, gone: events.Left | events.SatOut, cause: Handover) -> list[Event]:
        player, guesser = gone.player, self.guesser
        happened: list[Event] = [gone]
        if player == guesser:
            self._pass_turn(player)
        elif player == self.dealer and self.cards_left:
            happened.append(self._pass_deck(cause))
        if self.guesser != guesser:
            happened += self._break_off_turn()
        return happened

    def _skip(self, name: str | None) -> list[Event]:
        player = self._require_guesser()
        if name is not None and (named := self.seats.find(name)) != player:
            raise Refused(Reason.NOT_THEIR_TURN, name=named)
        self._pass_turn(player)
        return [events.Skipped(player), *self._break_off_turn()]

    def _hand_deck(self, step: moves.HandDeck | moves.DrawDealer) -> list[Event]:
        guesser, drawn = self._require_guesser(), isinstance(step, moves.DrawDealer)
        player = None if step.name is None else self.seats.find_playing(step.name)
        if drawn and not self._rules_open:
            raise Refused(Reason.RULES_FIXED)
        if player == self.dealer and not drawn:
            raise Refused(Reason.ALREADY_DEALS, name=player)
        changed = self._pass_deck(Handover.DRAWN if drawn else Handover.HANDED, to=player)
        return [changed] if self.guesser == guesser and self.mid_turn else [changed, *self._break_off_turn()]

    def _break_off_turn(self) -> list[Event]:
        returned = [events.CardReturned()] if self.mid_turn else []
        self._clear_turn()
        return [*returned, self.whats_next()]

    def _change_rules(self, change: moves.RuleChange) -> Event:
        rules, fixed = self.next_rules, self.cards_left > 0 and not self._rules_open
        told: Event
        match change:
            case moves.SetCap(cap):
                rules, told = with_cap(rules, cap, fixed=fixed), events.CapSet(cap)
            case moves.SetVariant(variant, on):
                rules, told = with_variant(rules, variant, on=on, fixed=fixed), events.VariantSet(variant, on)
            case moves.SetDry(name, on):
                player = self.seats.find(name)
                rules, told = with_dry(rules, player, on=on), events.DrySet(player, on)
        self.next_rules = rules
        if self.cards_left:
            self.rules = rules
        return told

    # The score

    def _totals(self) -> dict[str, int]:
        return totals_of(self._turns, self._at_the_end or self.seats.everyone)

    def _winners(self) -> tuple[str, ...]:
        return highest(self._totals()) if self.rules.points and not self.cards_left else ()
