"""The two published rule sets, their variants, and the arithmetic that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from ftd_voice.errors import UserError
from ftd_voice.game.cards import ACE, KING, RANKS, Direction, Hint
from ftd_voice.game.units import Unit
from ftd_voice.translation import tr

FIGURES = range(1, 100)  # what sips, misses and the cap may be
KIND_MISSES = 2
SPRINT_CARDS = 5


class Preset(StrEnum):
    NORWEGIAN = auto()
    DANISH = auto()


class Variant(StrEnum):
    """What can be turned on or off until the first guess. All but the first are fields of `Rules`."""

    KIND_DEALER = auto()
    BLIND = auto()
    SPRINT = auto()
    POINTS = auto()
    SOCIAL = auto()


@dataclass(frozen=True)
class Rules:
    """Always playable: a figure that makes no sense raises UserError."""

    preset: Preset = Preset.NORWEGIAN
    ace_high: bool = False
    sips: tuple[int, int] = (5, 2)  # for a hit on the first guess, and on the second
    misses: int = 3  # missed turns in a row that pass the deck on
    cap: int | None = None  # the most that a miss costs
    blind: bool = False
    sprint: bool = False
    points: bool = False
    real_deck: bool = False
    social: bool = False  # everyone takes a sip when the fourth card of a rank is shown
    draw_dealer: bool = False  # the first dealer is drawn by lot
    dry: tuple[str, ...] = ()  # the players whose sips are told as points against them
    peek: bool = False  # the dealer may look at the hidden card

    def __post_init__(self) -> None:
        if wrong := _out_of_range(*self.sips):
            raise _bad_figure(tr("The dealer's sips cannot be {figure}.", figure=wrong[0]))
        if _out_of_range(self.misses):
            raise _bad_figure(tr("The number of misses cannot be {figure}.", figure=self.misses))
        if self.cap is not None and _out_of_range(self.cap):
            raise _bad_figure(tr("The cap cannot be {figure}.", figure=self.cap))
        if self.social and self.points:
            raise UserError(
                tr("A social is a sip for all, and a game for points has no sips. Leave one out.")
            )
        if self.peek and self.real_deck:
            raise UserError(tr("With a real deck the dealer already sees the card. Leave out peeking."))

    @staticmethod
    def of(
        preset: Preset | str,
        *,
        ace_high: bool | None = None,
        sips: tuple[int, int] | None = None,
        misses: int | None = None,
        cap: int | None = None,
        kind_dealer: bool = False,
        blind: bool = False,
        sprint: bool = False,
        points: bool = False,
        real_deck: bool = False,
        social: bool = False,
        draw_dealer: bool = False,
        dry: Sequence[str] = (),
        peek: bool = False,
    ) -> "Rules":
        """A preset with overrides and variants. None keeps the preset's own figure."""
        if preset not in tuple(Preset):
            raise UserError(
                tr("There are no rules called {name!r}. Choose norwegian or danish.", name=preset)
            )
        if kind_dealer and misses not in (None, KIND_MISSES):
            raise UserError(
                tr(
                    "A kind dealer changes after {kind} misses, not {misses}. Leave out one of the two.",
                    kind=KIND_MISSES,
                    misses=misses,
                )
            )
        figures: dict[str, Any] = {
            "ace_high": ace_high,
            "sips": sips,
            "misses": KIND_MISSES if kind_dealer else misses,
            "cap": cap,
        }
        overrides = {name: figure for name, figure in figures.items() if figure is not None}
        published = _SOURCES[Preset(preset)].rules
        return replace(
            published,
            blind=blind,
            sprint=sprint,
            points=points,
            real_deck=real_deck,
            social=social,
            draw_dealer=draw_dealer,
            dry=tuple(dry),
            peek=peek,
            **overrides,
        )

    @property
    def usual_players(self) -> tuple[int, int | None]:
        """The fewest and the most players that the preset was written for. None is no upper limit."""
        return _SOURCES[self.preset].players

    @property
    def suggested_cap(self) -> int:
        """The cap to offer at set-up."""
        return _SOURCES[self.preset].suggested_cap

    @property
    def order(self) -> tuple[int, ...]:
        """The ranks from lowest to highest."""
        return tuple(sorted(RANKS, key=self.height))

    def unit(self, player: str | None = None) -> Unit:
        """What the game's amounts are counted in, or one player's."""
        if self.points:
            return Unit.POINTS
        return Unit.PENALTIES if player in self.dry else Unit.SIPS

    def height(self, rank: int) -> int:
        """What a rank counts as: a high ace is 14."""
        return KING + 1 if self.ace_high and rank == ACE else rank

    def direction(self, guess: int, card: int) -> Direction | None:
        """Where the card lies from the guess, or None for a hit."""
        if card == guess:
            return None
        return Direction.HIGHER if self.height(card) > self.height(guess) else Direction.LOWER

    def fitting(self, hint: Hint | None) -> frozenset[int]:
        """The ranks that agree with a hint, used up or not. Without a hint, all of them."""
        if hint is None:
            return frozenset(RANKS)
        return frozenset(rank for rank in RANKS if self.direction(hint.guess, rank) == hint.direction)

    def sprinting(self, cards_left: int) -> bool:
        """Whether a first-guess hit counts double. `cards_left` includes the card being guessed."""
        return self.sprint and 0 < cards_left <= SPRINT_CARDS

    def hit_amount(self, cards_left: int, *, second: bool) -> int:
        """What a hit on the first or the `second` guess is worth, with so many cards left."""
        if second:
            return self.sips[1]
        return 2 * self.sips[0] if self.sprinting(cards_left) else self.sips[0]

    def distance(self, guess: int, card: int) -> int:
        return abs(self.height(guess) - self.height(card))

    def miss_cost(self, guess: int, card: int) -> int:
        difference = self.distance(guess, card)
        return difference if self.cap is None else min(difference, self.cap)


def parse_sips(text: str) -> tuple[int, int]:
    """Read "5,2" as the dealer's sips for a first and a second guess."""
    try:
        first, second = (int(item) for item in text.split(",") if item.strip())
    except ValueError:
        raise UserError(
            tr(
                "Cannot read {text!r} as sips. Give a whole number for each of the two guesses: 5,2.",
                text=text[:20],
            )
        ) from None
    return first, second


def _out_of_range(*figures: int) -> list[int]:
    return [figure for figure in figures if figure not in FIGURES]


def _bad_figure(cause: str) -> UserError:
    remedy = tr("Give a whole number from {least} to {most}.", least=FIGURES[0], most=FIGURES[-1])
    return UserError(f"{cause} {remedy}")


@dataclass(frozen=True)
class _Source:
    rules: Rules
    players: tuple[int, int | None]
    suggested_cap: int


_SOURCES = {
    # Its source has no cap. With five, no miss costs more than the dearest hit.
    Preset.NORWEGIAN: _Source(Rules(), players=(2, 8), suggested_cap=5),
    Preset.DANISH: _Source(
        Rules(Preset.DANISH, ace_high=True, sips=(2, 1)), players=(3, None), suggested_cap=3
    ),
}
