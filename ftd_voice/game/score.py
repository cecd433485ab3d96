"""The score of a deck and of an evening. Each amount keeps the unit that it was scored in."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ftd_voice.game.events import Outcome
from ftd_voice.game.log import Log
from ftd_voice.game.names import find_name, renamed_in
from ftd_voice.game.units import Unit

SOCIAL_SIPS = 1


@dataclass(frozen=True)
class Turn:
    """How one card was scored, without the card or the guess."""

    player: str
    dealer: str
    outcome: Outcome
    to: str
    amount: int
    social: tuple[str, ...] = ()  # who also took a sip, because the card was the last of its rank
    unit: Unit = Unit.SIPS
    dry: tuple[str, ...] = ()  # those of `social` who got a penalty point instead
    streak: int = 0


@dataclass(frozen=True)
class Penalty:
    """Given by the table's own rule. In a game for points it takes some off, so `amount` is negative."""

    player: str
    amount: int
    unit: Unit
    after: int  # the cards that were used by then


@dataclass(frozen=True)
class Score:
    sips: int = 0
    points: int = 0
    penalties: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.sips + other.sips, self.points + other.points, self.penalties + other.penalties)

    def amount(self, unit: Unit) -> int:
        return int(getattr(self, unit))

    def total(self, *, points: bool) -> int:
        """What counts in a game for points, or in one for sips."""
        return self.points if points else self.sips + self.penalties


def scores_of(turns: Iterable[Turn], penalties: Iterable[Penalty], names: Iterable[str]) -> dict[str, Score]:
    """In the order of `names`."""
    amounts: dict[str, Counter[str]] = {name: Counter() for name in names}
    for turn in turns:
        amounts[turn.to][turn.unit] += turn.amount
        for name in turn.social:
            amounts[name][Unit.PENALTIES if name in turn.dry else Unit.SIPS] += SOCIAL_SIPS
    for penalty in penalties:
        amounts[penalty.player][penalty.unit] += penalty.amount
    return {name: Score(**each) for name, each in amounts.items()}


def totals_of(scores: Mapping[str, Score], *, points: bool) -> dict[str, int]:
    return {name: score.total(points=points) for name, score in scores.items()}


def highest(totals: Mapping[str, int]) -> tuple[str, ...]:
    """Those who share the highest total."""
    most = max(totals.values())
    return tuple(name for name, total in totals.items() if total == most)


def worst_miss(turns: Iterable[Turn]) -> int:
    """The most that one of the turns cost by a miss, or 0."""
    return max((turn.amount for turn in turns if turn.outcome is Outcome.MISS), default=0)


@dataclass(frozen=True)
class Evening:
    """The decks that are put away, also those that were broken off."""

    decks: int = 0
    sips: dict[str, int] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    worst_miss: int = 0  # the most that one miss has cost
    penalties: dict[str, int] = field(default_factory=dict)
    dry: tuple[str, ...] = ()  # the dry players who are not at the table, and are still dry if they return
    log: Log = ()

    def scores_with(self, scores: Mapping[str, Score]) -> dict[str, Score]:
        """A deck's scores added to the earlier ones. The deck's names come first."""
        added = dict(scores)
        for unit in Unit:
            for name, amount in getattr(self, unit).items():
                player = name if name in added else find_name(name, added) or name
                added[player] = added.get(player, Score()) + Score(**{unit: amount})
        return added

    def after(self, turns: Iterable[Turn], scores: Mapping[str, Score], log: Log) -> "Evening":
        """With one more deck put away. One of which no card was played adds only its penalties."""
        if not log and not any(score != Score() for score in scores.values()):
            return self
        return replace(
            self._with_scores(self.scores_with(scores)),
            decks=self.decks + bool(log),
            worst_miss=max(self.worst_miss, worst_miss(turns)),
            log=self.log + log,
        )

    def renamed(self, name: str, new_name: str) -> "Evening":
        """If the new name has a score of its own, it is the same person's, and the two are added."""
        scores: dict[str, Score] = {}
        for player, score in self.scores_with({}).items():
            now = new_name if find_name(player, (name, new_name)) else player
            scores[now] = scores.get(now, Score()) + score
        return replace(self._with_scores(scores), log=renamed_in(self.log, name, new_name))

    def _with_scores(self, scores: Mapping[str, Score]) -> "Evening":
        sips, points, penalties = (
            {name: each.amount(unit) for name, each in scores.items()} for unit in Unit
        )
        return replace(self, sips=sips, points=points, penalties=penalties)
