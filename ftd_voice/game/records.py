"""The table's best feats, which outlast the evening."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from ftd_voice.game.awards import Award, Feat, best_at
from ftd_voice.game.cards import DECK_SIZE
from ftd_voice.game.log import Log

Records = tuple[Award, ...]
"""At most one for each feat."""

_FEATS = (Feat.RUN, Feat.MISS, Feat.COUNTER)


def best_of(awards: Iterable[Award]) -> Records:
    """Give the oldest first: to equal a record is not to beat it."""
    awards = list(awards)
    rivals = ([award for award in awards if award.topic is topic] for topic in _FEATS)
    return tuple(max(each, key=lambda award: award.amount) for each in rivals if each)


def records_in(log: Log) -> Records:
    decks = (tuple(turns) for _, turns in groupby(log, lambda turn: turn.deck))
    return best_of(award for deck in decks for award in _best_in(deck))


@lru_cache  # the earlier decks are asked about after every card
def _best_in(deck: Log) -> Records:
    """Counting is judged on whole decks only, since the first cards are easy to count."""
    topics = (topic for topic in _FEATS if topic is not Feat.COUNTER or len(deck) == DECK_SIZE)
    return tuple(award for topic in topics if (award := best_at(topic, deck)))
