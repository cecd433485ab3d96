"""What the turns of a deck or an evening bear out. Sips play no part, so no award is won by drinking."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ftd_voice.game.log import Log, LoggedTurn

MOST_AWARDS = 3
_TURNS_TO_JUDGE = 3  # fewer tell nothing of a player's counting


class Feat(StrEnum):
    """The comments say what an award's `amount` is."""

    COUNTER = auto()  # a guess's chance in percent of the best guess's, on average
    LUCKY = auto()  # hits beyond what the odds gave, rounded
    RUN = auto()  # hits in a row, in the player's own turns of one deck
    STUCK = auto()  # cards dealt in a row
    MISS = auto()  # ranks between the second guess and the card


@dataclass(frozen=True)
class Award:
    topic: Feat
    player: str
    amount: int
    turn: LoggedTurn  # the one that earned it


class _Claim(NamedTuple):
    merit: tuple[Fraction | int, ...]  # the measure before rounding, then what breaks a tie
    player: str
    turn: LoggedTurn


def awards_for(log: Log) -> tuple[Award, ...]:
    """The best counter, and then the most remarkable feats, spread over as many players as they allow."""
    earned = [award for topic in Feat if (award := best_at(topic, log))]
    chosen = [award for award in earned if award.topic is Feat.COUNTER]
    while len(chosen) < min(MOST_AWARDS, len(earned)):
        named = {award.player for award in chosen}
        rest = (award for award in earned if award not in chosen)
        chosen.append(max(rest, key=lambda a: (a.player not in named, a.amount / _FEATS[a.topic].great)))
    return tuple(chosen)


def best_at(topic: Feat, log: Log) -> Award | None:
    """Who did best, or None if nobody did enough to speak of. Of equals it is whoever got there first."""
    feat = _FEATS[topic]
    claims = sorted(feat.claims(log), key=lambda claim: (claim.turn.deck, claim.turn.number))
    best = max(claims, key=lambda claim: claim.merit, default=None)
    if best is None or best.merit[0] < feat.least:
        return None
    # A hundred percent is kept for one who never guessed worse than the best.
    amount = int(best.merit[0]) if topic is Feat.COUNTER else round(best.merit[0])
    return Award(topic, best.player, amount, best.turn)


def _counting(log: Log) -> Iterator[_Claim]:
    def sharpness(turn: LoggedTurn) -> tuple[Fraction, bool, int]:
        return min(Fraction(odds.hits, odds.best) for odds in turn.guesses), turn.hit, turn.number

    for player, turns in _by_player(log).items():
        if len(turns) >= _TURNS_TO_JUDGE:
            shares = [Fraction(odds.hits, odds.best) for turn in turns for odds in turn.guesses]
            percent = 100 * sum(shares, Fraction()) / len(shares)
            yield _Claim((percent, len(shares)), player, max(turns, key=sharpness))


def _luck(log: Log) -> Iterator[_Claim]:
    def luck(turn: LoggedTurn) -> Fraction:
        return turn.hit - sum((Fraction(odds.at_once, odds.cards) for odds in turn.guesses), Fraction())

    for player, turns in _by_player(log).items():
        yield _Claim((sum(map(luck, turns)),), player, max(turns, key=luck))


def _runs(log: Log) -> Iterator[_Claim]:
    for player, turns in _by_player(log).items():
        for run in _stretches(turns, lambda turn: turn.hit):
            if run[0].hit:
                yield _Claim((len(run),), player, run[-1])


def _deals(log: Log) -> Iterator[_Claim]:
    for deal in _stretches(log, lambda turn: turn.dealer):
        yield _Claim((len(deal),), deal[-1].dealer, deal[-1])


def _misses(log: Log) -> Iterator[_Claim]:
    return (_Claim((turn.distance,), turn.player, turn) for turn in log)


def _by_player(log: Log) -> dict[str, list[LoggedTurn]]:
    turns = defaultdict(list)
    for turn in log:
        turns[turn.player].append(turn)
    return turns


def _stretches(turns: Sequence[LoggedTurn], key: Callable[[LoggedTurn], object]) -> list[list[LoggedTurn]]:
    """The turns, cut where `key` changes and where a deck ends."""
    return [list(alike) for _, alike in groupby(turns, lambda turn: (turn.deck, key(turn)))]


class _Measure(NamedTuple):
    claims: Callable[[Log], Iterator[_Claim]]
    least: int  # that is worth an award
    great: int  # about as rare for every feat, so that they can be compared


_FEATS = {
    Feat.COUNTER: _Measure(_counting, least=50, great=100),
    Feat.LUCKY: _Measure(_luck, least=1, great=4),
    Feat.RUN: _Measure(_runs, least=3, great=6),
    Feat.STUCK: _Measure(_deals, least=6, great=28),
    Feat.MISS: _Measure(_misses, least=4, great=10),
}
