"""The order of the cards: the game's only secret."""

import random
import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ftd_voice.errors import UserError
from ftd_voice.game.cards import ACE, COPIES, JACK, KING, QUEEN, RANKS, Cards
from ftd_voice.translation import tr

_LABELS = {rank: str(rank) for rank in RANKS} | {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_RANK_BY_LABEL = {label: rank for rank, label in _LABELS.items()}
_FULL_DECK = Counter(dict.fromkeys(RANKS, COPIES))
_SEED_BITS = 128


@dataclass(frozen=True, repr=False)
class Shuffle:
    """A whole deck in the order it starts in, and the seed of every later shuffle."""

    cards: Cards
    seed: str
    repeatable: bool = False  # the host chose the seed, so the evening's later decks follow from it too

    def __post_init__(self) -> None:
        if Counter(self.cards) != _FULL_DECK:
            raise ValueError("a deck has four cards of each rank")

    @staticmethod
    def new(seed: int | None = None, top: Sequence[int] = ()) -> "Shuffle":
        """A deck that starts with the cards in `top`. Without a seed, the system picks one."""
        _check_copies(top)
        text = str(secrets.randbits(_SEED_BITS) if seed is None else seed)
        rest = sorted((_FULL_DECK - Counter(top)).elements())
        random.Random(text).shuffle(rest)
        return Shuffle((*top, *rest), text, repeatable=seed is not None)

    def following(self) -> "Shuffle":
        """The deck for the next game: a fresh one, unless a chosen seed is to repeat the whole evening."""
        if not self.repeatable:
            return Shuffle.new()
        return Shuffle.new(random.Random(f"{self.seed}/next").getrandbits(_SEED_BITS))

    def lot(self, names: Sequence[str], move_number: int) -> str:
        """One of the names, by a chance that has no bearing on the cards."""
        return random.Random(f"{self.seed}/lot/{move_number}").choice(names)

    def reshuffled(self, left: Counter[int], fitting: Collection[int], move_number: int) -> Cards:
        """The cards that are left in a new order, with a fitting one on top.

        The old order plays no part, so a card that was seen tells nothing about the new one.
        """
        chance = random.Random(f"{self.seed}/{move_number}")
        cards = sorted(left.elements())
        top = chance.choice([card for card in cards if card in fitting])
        cards.remove(top)
        chance.shuffle(cards)
        return (top, *cards)


def parse_cards(text: str) -> Cards:
    """Read "7,Q,a,10" as ranks. Raises UserError unless one deck holds them all."""
    labels = [label for item in text.split(",") if (label := item.strip())]
    for label in labels:
        if label.upper() not in _RANK_BY_LABEL:
            raise UserError(
                tr(
                    "{text!r} is not a card. Use A, 2 to 10, J, Q and K, with commas: 7,Q,A,10.",
                    text=label[:20],
                )
            )
    cards = tuple(_RANK_BY_LABEL[label.upper()] for label in labels)
    _check_copies(cards)
    return cards


def _check_copies(cards: Sequence[int]) -> None:
    for rank, count in Counter(cards).items():
        if count > COPIES:
            raise UserError(
                tr(
                    "The card {card} is listed {count} times, but a deck has four. List at most four.",
                    card=_LABELS[rank],
                    count=count,
                )
            )
