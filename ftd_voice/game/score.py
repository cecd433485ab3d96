"""The score of one deck, and of the decks that came before it in the evening."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ftd_voice.game.events import Outcome
from ftd_voice.game.names import find_name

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


def totals_of(turns: Iterable[Turn], names: Iterable[str]) -> dict[str, int]:
    """Each name's sips or points, in the order of `names`."""
    totals = dict.fromkeys(names, 0)
    for turn in turns:
        totals[turn.to] += turn.amount
        for name in turn.social:
            totals[name] += SOCIAL_SIPS
    return totals


def highest(totals: Mapping[str, int]) -> tuple[str, ...]:
    """Those who share the highest total."""
    most = max(totals.values())
    return tuple(name for name, total in totals.items() if total == most)


@dataclass(frozen=True)
class Evening:
    """The decks that are put away, also those that were broken off. Sips and points are kept apart."""

    decks: int = 0
    sips: dict[str, int] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    worst_miss: int = 0  # the most that one miss has cost

    def totals_with(self, totals: Mapping[str, int], *, points: bool) -> dict[str, int]:
        """A deck's totals added to the earlier ones in their unit. The deck's names come first."""
        added = dict(totals)
        for name, total in (self.points if points else self.sips).items():
            player = find_name(name, added) or name
            added[player] = added.get(player, 0) + total
        return added

    def after(self, turns: tuple[Turn, ...], totals: Mapping[str, int], *, points: bool) -> "Evening":
        """With one more deck put away. One of which no card was played does not count."""
        if not turns:
            return self
        added = self.totals_with(totals, points=points)
        scored = replace(self, points=added) if points else replace(self, sips=added)
        return replace(scored, decks=self.decks + 1, worst_miss=max(self.worst_miss, worst_miss(turns)))


def worst_miss(turns: Iterable[Turn]) -> int:
    """The most that one of the turns cost by a miss, or 0."""
    return max((turn.amount for turn in turns if turn.outcome is Outcome.MISS), default=0)
