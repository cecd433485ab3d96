"""The open part of a game: turns, scores and used cards.

The table never sees the deck. It learns of a card only from a dealer's report, whether that dealer is a
person or the program, so nothing that it says or shows can leak one.
"""

from collections import Counter

from ftd_voice.game import events, moves
from ftd_voice.game.cards import COPIES, DECK_SIZE, RANKS, Direction, Hint
from ftd_voice.game.events import Event, Handover, Outcome, Revealed
from ftd_voice.game.moves import Slip, Step
from ftd_voice.game.names import find_name, renamed_in
from ftd_voice.game.odds import odds_of
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rule_changes import with_cap, with_dry, with_variant
from ftd_voice.game.rules import SPRINT_CARDS
from ftd_voice.game.score import Evening, Score, highest, totals_of
from ftd_voice.game.scoresheet import Scoresheet
from ftd_voice.game.seats import Seats
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import Phase, View


class Table:
    def __init__(self, setup: Setup, earlier: Evening | None = None) -> None:
        self.rules = self.next_rules = setup.rules
        self.seats = Seats(setup.players)
        self.dealer = setup.players[0]
        self.guesser: str | None = setup.players[1]
        self.hint: Hint | None = None
        self.pending: int | None = None  # the guess that the dealer is answering
        self.streak = 0
        self.left = Counter(dict.fromkeys(RANKS, COPIES))
        self.sheet = Scoresheet(earlier or Evening())
        self.steps: list[Step] = []
        self._called_wrong = False
        self._rules_open = True
        self._at_the_end: tuple[str, ...] = ()  # all who had a seat when the last card was shown

    @property
    def cards_left(self) -> int:
        return DECK_SIZE - len(self.sheet.turns)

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

    @property
    def answered(self) -> bool:
        """Whether the last thing that happened to the turn was a real dealer's answer."""
        steps = (
            s for s in reversed(self.steps) if isinstance(s, moves.Guess | moves.Report | moves.Interruption)
        )
        return self.rules.real_deck and isinstance(next(steps, None), moves.Report)

    @property
    def slip(self) -> Slip | None:
        """The skip or penalty that came after the last guess and answer, if one did."""
        for step in reversed(self.steps):
            if isinstance(step, moves.Guess | moves.Report):
                break
            if isinstance(step, moves.Skip | moves.Penalize):
                return Slip.SKIP if isinstance(step, moves.Skip) else Slip.PENALTY
        return None

    def view(self) -> View:
        blind, sheet = self.rules.blind, self.sheet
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
            scores=self._scores(),
            winners=self._winners(),
            last=sheet.history[-1] if sheet.history else None,
            history=() if blind else sheet.history,
            turns=sheet.turns,
            penalties=sheet.penalties,
            log=() if blind and self.cards_left else sheet.log,
            answered=self.answered,
            slip=self.slip,
            away=self.seats.away,
            rules_open=self._rules_open,
            next_rules=self.next_rules,
            earlier=sheet.earlier,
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
            case moves.Rename() | moves.Reseat() | moves.Penalize():
                happened = [self._settle(step)]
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
        first = (odds_of(self.hint.guess, self.rules, self.left, None),) if self.hint else ()
        guesses = (*first, odds_of(guess, self.rules, self.left, self.hint))
        self.left[card] -= 1
        drinkers = self.seats.playing if self.rules.social and not self.left[card] else ()
        self.sheet.add_turn(revealed, guesses, drinkers, self.rules)
        self._clear_turn()
        social = [events.Social(card, drinkers, self.sheet.turns[-1].dry)] if drinkers else []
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
        away, known, player = self.seats.away, self.seats.everyone, self.seats.add(name)
        happened: list[Event] = [events.CameBack(player) if player in away else events.Joined(player)]
        if player not in known and find_name(player, self.sheet.earlier.dry):
            happened.append(self._change_rules(moves.SetDry(player)))
        if self.phase is not Phase.PLAYERS:
            return happened
        self._pass_turn(self.dealer)
        return [*happened, self.whats_next()]

    def _settle(self, step: moves.Rename | moves.Reseat | moves.Penalize) -> Event:
        """The table's own affairs, none of which touches the turn."""
        player = self.seats.find(step.name)
        match step:
            case moves.Rename():
                return self._rename(player, step.new_name)
            case moves.Reseat():
                beside = self.seats.find(step.beside)
                self.seats.move(player, beside, step.place)
                return events.Reseated(player, beside, step.place, self.seats.players)
            case moves.Penalize():
                if not self.cards_left:
                    raise Refused(Reason.GAME_OVER)
                return self.sheet.add_penalty(player, step.amount, self.rules, self.seats.everyone)

    def _rename(self, former: str, name: str) -> Event:
        player = self.seats.rename(former, name)
        self.sheet.rename(former, player)
        self.rules, self.next_rules = renamed_in((self.rules, self.next_rules), former, player)
        self.dealer = player if self.dealer == former else self.dealer
        self.guesser = player if self.guesser == former else self.guesser
        self._at_the_end = tuple(player if each == former else each for each in self._at_the_end)
        return events.Renamed(player, former)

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

    def _scores(self) -> dict[str, Score]:
        return self.sheet.scores(self._at_the_end or self.seats.everyone)

    def _totals(self) -> dict[str, int]:
        return totals_of(self._scores(), points=self.rules.points)

    def _winners(self) -> tuple[str, ...]:
        return highest(self._totals()) if self.rules.points and not self.cards_left else ()
