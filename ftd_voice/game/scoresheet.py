"""All that has been scored in one deck, and the evening before it."""

from ftd_voice.game import events
from ftd_voice.game.events import Revealed
from ftd_voice.game.log import Log, LoggedTurn
from ftd_voice.game.names import renamed_in
from ftd_voice.game.odds import Odds
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rules import FIGURES, Rules
from ftd_voice.game.score import Evening, Penalty, Score, Turn, scores_of


class Scoresheet:
    def __init__(self, earlier: Evening) -> None:
        self.earlier = earlier
        self.history: tuple[Revealed, ...] = ()
        self.turns: tuple[Turn, ...] = ()
        self.log: Log = ()
        self.penalties: tuple[Penalty, ...] = ()

    def scores(self, names: tuple[str, ...]) -> dict[str, Score]:
        return scores_of(self.turns, self.penalties, names)

    def add_turn(
        self, shown: Revealed, guesses: tuple[Odds, ...], social: tuple[str, ...], rules: Rules
    ) -> None:
        player, dealer, unit = shown.player, shown.dealer, rules.unit(shown.to)
        dry = tuple(name for name in social if name in rules.dry)
        distance = rules.distance(shown.guess, shown.card)
        self.history += (shown,)
        self.turns += (
            Turn(player, dealer, shown.outcome, shown.to, shown.amount, social, unit, dry, shown.streak),
        )
        self.log += (
            LoggedTurn(
                self.earlier.decks + 1, len(self.turns), player, dealer, guesses, shown.card, distance
            ),
        )

    def add_penalty(self, player: str, amount: int, rules: Rules, names: tuple[str, ...]) -> events.Penalized:
        """Points are taken off as far as there are any."""
        if amount not in FIGURES:
            raise Refused(Reason.BAD_PENALTY)
        if rules.points:
            amount = -min(amount, self.scores(names)[player].points)
            if not amount:
                raise Refused(Reason.NO_POINTS, name=player)
        self.penalties += (Penalty(player, amount, rules.unit(player), after=len(self.turns)),)
        return events.Penalized(player, amount, rules.unit(player))

    def rename(self, name: str, new_name: str) -> None:
        self.earlier = self.earlier.renamed(name, new_name)
        self.history = renamed_in(self.history, name, new_name)
        self.turns = renamed_in(self.turns, name, new_name)
        self.log = renamed_in(self.log, name, new_name)
        self.penalties = renamed_in(self.penalties, name, new_name)
